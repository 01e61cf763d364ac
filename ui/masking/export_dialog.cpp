#include "ui/masking/export_dialog.h"

#include "core/masking/masking.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workspace/review_store.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

void export_to_chosen_file(Session& session, QWidget* parent, const ExportRequest& wanted) {
    pick_new_file(parent, Dialog::tr("Export masked notes"), QString("masked-level-%1").arg(wanted.level),
                  Dialog::tr("CSV (*.csv);;JSON Lines (*.jsonl);;Zip with a manifest (*.zip)"),
                  [&session, wanted](const std::filesystem::path& file) {
                      ExportRequest request = wanted;
                      request.file = file;
                      session.write(
                          [request](Project& project, const Progress& progress) {
                              return export_notes(project, request, progress);
                          },
                          [&session](const ExportReport& report) {
                              const auto causes = qt(describe_left_out(report));
                              Q_EMIT session.told(counted(report.exported, Dialog::tr("Exported 1 note."),
                                                          Dialog::tr("Exported %1 notes.")) +
                                                  (causes.isEmpty() ? "" : Dialog::tr(" Left out: %1.").arg(causes)));
                          });
                  });
}

} // namespace

void open_export_dialog(Session& session, QWidget* parent, int level) {
    auto* dialog = new Dialog(parent, "export", Dialog::tr("Export masked notes"), Dialog::tr("Choose a file…"));
    QComboBox* levels = make_combo("export_level", Dialog::tr("Level"));
    for (const auto [index, name] : std::views::enumerate(level_names)) {
        levels->addItem(QString("%1 · %2").arg(index).arg(from_core(name)));
    }
    levels->setCurrentIndex(level);
    QComboBox* hospital = make_combo("export_hospital", Dialog::tr("Hospital"), {Dialog::tr("All hospitals")});
    for (const auto& record : session.hospitals()) {
        hospital->addItem(qt(record.name), qt(record.name));
    }
    QComboBox* dates =
        make_combo("export_dates", Dialog::tr("Dates"),
                   {Dialog::tr("Remove them"), Dialog::tr("Shift them for each patient"),
                    Dialog::tr("Shift them; 03/04 is 3 April"), Dialog::tr("Shift them; 03/04 is March 4")});
    QComboBox* identifiers =
        make_combo("export_identifiers", Dialog::tr("Identifiers"),
                   {Dialog::tr("Placeholders, such as [NAME]"), Dialog::tr("Invented names, places and numbers")});
    identifiers->setToolTip(Dialog::tr("Among invented names, a name that was missed does not stand out."));
    auto* labels = new QCheckBox(Dialog::tr("Include labels, masked like the text"));
    labels->setChecked(true);
    auto* unapproved = new QCheckBox;
    unapproved->setObjectName("unapproved");
    QLabel* approved = make_paragraph({}, "muted");
    approved->setObjectName("approved_count");
    const auto show_counts = [=, &session] {
        const auto counts = count_for_export(session.project().workspace(), levels->currentIndex(),
                                             hospital->currentData().toString().toStdString());
        unapproved->setText(
            Dialog::tr("Also include notes that are not approved for this level: %1").arg(number(counts.others)));
        approved->setText(
            Dialog::tr("Approved for this level: %1. Identifiers go at every level, and every id becomes a pseudonym. "
                       "Notes that are held back, opted out or in another language never leave.")
                .arg(number(counts.approved)));
    };
    show_counts();
    for (QComboBox* combo : {levels, hospital}) {
        QObject::connect(combo, &QComboBox::currentIndexChanged, dialog,
                         [=, &session] { session.attempt(show_counts); });
    }
    auto* form = new QFormLayout;
    for (QComboBox* combo : {levels, hospital, identifiers, dates}) {
        form->addRow(combo->accessibleName(), combo);
    }
    dialog->body()->addLayout(form);
    dialog->body()->addWidget(labels);
    dialog->body()->addWidget(unapproved);
    dialog->body()->addWidget(approved);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &session] {
        export_to_chosen_file(session, parent,
                              {.level = levels->currentIndex(),
                               .includes_unapproved = unapproved->isChecked(),
                               .shifts_dates = dates->currentIndex() > 0,
                               .date_order = static_cast<DateOrder>(std::max(0, dates->currentIndex() - 1)),
                               .uses_surrogates = identifiers->currentIndex() == 1,
                               .keeps_labels = labels->isChecked(),
                               .hospital = hospital->currentData().toString().toStdString()});
    });
    dialog->open();
}

} // namespace fcm::ui
