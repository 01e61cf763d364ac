#include "ui/training/descriptions_dialog.h"

#include "core/federation/study/named_values.h"
#include "ui/shared/form_dialog.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

void open_descriptions(Session& session, QWidget* parent) {
    auto* dialog = new FormDialog(
        parent, "descriptions", FormDialog::tr("What the labels mean"),
        FormDialog::tr(
            "The model starts from the concepts that are near each label's name. Where a name says little, add "
            "a few terms, with semicolons between them. The sites see these, so write nothing of a patient."),
        FormDialog::tr("Use these"));
    auto labels = session.study().labels;
    if (labels.empty()) {
        labels.assign_range(session.study_labels() | std::views::take(most_labels) |
                            std::views::transform(&LabelRecord::name));
    }
    auto* form = new QFormLayout;
    std::vector<QLineEdit*> fields;
    for (const auto& label : labels) {
        QLineEdit* field =
            fields.emplace_back(new QLineEdit(qt(value_for(label, session.study().descriptions).value_or(""))));
        field->setObjectName(QString("description_%1").arg(fields.size()));
        field->setAccessibleName(qt(label));
        form->addRow(make_label(qt(label)), field);
    }
    dialog->form()->addRow(scrolling(form));
    dialog->on_accept([=, &session] {
        Study study = session.study();
        study.descriptions.clear();
        for (const auto [label, field] : std::views::zip(labels, fields)) {
            if (!text_in(field).empty()) {
                study.descriptions = with_value(study.descriptions, label, field->text().simplified().toStdString());
            }
        }
        session.set_study(study);
    });
    dialog->open();
}

} // namespace fcm::ui
