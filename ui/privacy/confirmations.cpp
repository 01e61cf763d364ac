#include "ui/privacy/confirmations.h"

#include "core/base/text.h"
#include "ui/shared/form_dialog.h"
#include "ui/shared/widgets.h"

#include <QCheckBox>

namespace fcm::ui {
namespace {

class Confirmations : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::Confirmations)

public:
    Confirmations(Session& session, QWidget* parent)
        : FormDialog(parent, "confirmations", tr("Before anything is released"),
                     tr("The guarantee rests on things that only a person can know. What you confirm is logged."),
                     tr("Confirm")),
          workspace_(&session.project().workspace()) {}

    void add_records(Records records) {
        const auto sources = imports_without_ids(*workspace_, records);
        if (sources.empty()) {
            return;
        }
        const bool are_images = records == Records::images;
        add(are_images ? "each_image_a_patient" : "each_note_a_patient",
            (are_images ? tr("Some images from %1 have no patient id.") : tr("Some notes from %1 have no patient id."))
                    .arg(listed(sources)) +
                ' ' +
                tr("If one person can have several, ε would not protect them: erase that import, and import it again "
                   "with the column of patient ids."),
            tr("No two of them are of the same person"),
            [this, records] { confirm_a_patient_each(*workspace_, records); });
    }

    void add_names() {
        if (const auto names = unconfirmed_names(*workspace_); !names.empty()) {
            add("hospital_names",
                tr("Hospitals' names leave with the results. These came from the records of only a few patients: %1.")
                    .arg(listed(names)),
                tr("They are the names of hospitals"), [this] { confirm_names(*workspace_); });
        }
    }

    QComboBox* add_shared_ids() {
        QComboBox* choice = add_choice("shared_ids", tr("An id at several hospitals"),
                                       {tr("One person"), tr("Other people: each hospital has its own ids")});
        choice->setCurrentIndex(std::to_underlying(shared_ids(*workspace_)));
        return choice;
    }

    [[nodiscard]] bool has_questions() const { return !questions_.empty(); }

    /// It cannot be accepted until every box is ticked.
    void require_all() {
        const auto check = [this] {
            accept_button()->setEnabled(std::ranges::all_of(questions_ | std::views::keys, &QCheckBox::isChecked));
        };
        for (QCheckBox* box : questions_ | std::views::keys) {
            connect(box, &QCheckBox::toggled, this, check);
        }
        check();
    }

    void record() const {
        for (const auto& [box, confirm] : questions_) {
            if (box->isChecked()) {
                confirm();
            }
        }
    }

private:
    static QString listed(const std::vector<std::string>& names) {
        constexpr std::size_t most_listed = 20;
        return qt(join(names | std::views::take(most_listed), ", ")) + (names.size() > most_listed ? ", …" : "");
    }

    void add(const QString& name, const QString& explanation, const QString& statement, std::function<void()> confirm) {
        auto* box = new QCheckBox(statement);
        box->setObjectName(name);
        form()->addRow(make_paragraph(explanation, "muted"));
        form()->addRow(box);
        questions_.emplace_back(box, std::move(confirm));
    }

    Workspace* workspace_;
    std::vector<std::pair<QCheckBox*, std::function<void()>>> questions_;
};

} // namespace

void when_confirmed(Session& session, QWidget* parent, std::optional<Records> records,
                    const std::function<void()>& then) {
    auto* dialog = new Confirmations(session, parent);
    if (records) {
        dialog->add_records(*records);
    }
    dialog->add_names();
    if (!dialog->has_questions()) {
        delete dialog;
        then();
        return;
    }
    dialog->require_all();
    dialog->on_accept([dialog] { dialog->record(); });
    QObject::connect(dialog, &QDialog::accepted, parent, [&session, then] { session.attempt(then); });
    dialog->open();
}

void ask_to_confirm(Session& session, QWidget* parent) {
    auto* dialog = new Confirmations(session, parent);
    dialog->add_records(Records::notes);
    dialog->add_records(Records::images);
    dialog->add_names();
    QComboBox* choice = dialog->add_shared_ids();
    dialog->on_accept([=, &session] {
        Workspace& workspace = session.project().workspace();
        dialog->record();
        if (const auto meaning = static_cast<SharedIds>(choice->currentIndex());
            meaning != shared_ids(workspace) || !are_shared_ids_settled(workspace)) {
            confirm_shared_ids(workspace, meaning);
            session.open(session.path());
        }
        Q_EMIT session.ledger_changed();
    });
    dialog->open();
}

} // namespace fcm::ui
