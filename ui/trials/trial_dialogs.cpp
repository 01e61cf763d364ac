#include "ui/trials/trial_dialogs.h"

#include "core/trials/criteria/criteria.h"
#include "core/workflows/trials/export_candidates.h"
#include "ui/shared/encodings.h"
#include "ui/shared/form_dialog.h"

namespace fcm::ui {
namespace {

void report(Session& session, const AddedTrials& result, const TrialAdded& added, const QStringList& skipped = {}) {
    Q_EMIT session.told(Dialog::tr("Trials added: %1. Already here: %2.")
                            .arg(number(std::ssize(result.keys) - result.repeated), number(result.repeated)));
    session.attempt([&] { added(result.keys.front()); });
    if (!skipped.isEmpty()) {
        Q_EMIT session.failed(Dialog::tr("Studies skipped: %1. %2").arg(number(skipped.size()), skipped.front()));
    }
}

} // namespace

QPlainTextEdit* make_text_box(const QString& name, const QString& accessible_name, const QString& text) {
    auto* box = new QPlainTextEdit(text);
    box->setObjectName(name);
    box->setAccessibleName(accessible_name);
    box->setProperty("role", "card");
    box->setTabChangesFocus(true);
    return box;
}

void ask_for_trial_files(Session& session, QWidget* parent, const TrialAdded& added) {
    pick_paths(
        parent, Dialog::tr("Add trials"), Pick::files,
        Dialog::tr("Criteria (*.json *.jsonl *.txt *.md *.docx *.odt *.pdf *.gz *.zip);;All files (*)"),
        [&session, parent, added](const Paths& paths) {
            using Found = std::pair<std::vector<Trial>, QStringList>;
            const auto found = std::make_shared<Found>();
            const auto read = [paths, found](Project& project, const ReadOptions& options, const Progress& progress) {
                found->second.clear();
                found->first = read_trial_files(paths, project.vocabulary(), options, progress,
                                                [&](const Skipped& skipped) { found->second << qt(skipped.reason); });
            };
            when_readable(session, parent, read, [=, &session](const ReadOptions&) {
                session.write(
                    [found](Project& project, const Progress&) {
                        return add_trials(project.workspace(), found->first);
                    },
                    [=, &session](const AddedTrials& result) { report(session, result, added, found->second); });
            });
        });
}

void ask_for_pasted_trial(Session& session, QWidget* parent, const TrialAdded& added) {
    auto* dialog = new FormDialog(
        parent, "paste_trial", Dialog::tr("Paste a trial's criteria"),
        Dialog::tr("A heading, and then one criterion on each line. A study's JSON will do too."), Dialog::tr("Add"));
    QLineEdit* name = dialog->add_text("trial_name", Dialog::tr("Name"),
                                       Dialog::tr("Short, such as its NCT number. JSON brings its own."));
    QPlainTextEdit* text = make_text_box("trial_text", Dialog::tr("Criteria"));
    text->setPlaceholderText("Inclusion Criteria:\n- Age 18 years or older\n- Type 2 diabetes with HbA1c above 7.5%\n\n"
                             "Exclusion Criteria:\n- Myocardial infarction within 6 months");
    dialog->form()->addRow(text->accessibleName(), text);

    // The job belongs to the page, so closing the dialog never waits for it.
    Job* job = session.make_job(parent);
    QObject::disconnect(job, &Job::failed, &session, nullptr);
    QObject::connect(job, &Job::failed, dialog, &FormDialog::show_fault);
    QObject::connect(dialog, &QDialog::finished, job, &Job::abandon);
    QObject::disconnect(dialog->buttons(), &QDialogButtonBox::accepted, dialog, nullptr);
    QObject::connect(dialog->buttons(), &QDialogButtonBox::accepted, dialog, [=, &session] {
        session.read(
            job,
            [name = name->text().toStdString(), text = text->toPlainText().toStdString()](Project& project,
                                                                                          const Progress& progress) {
                return read_trials(text, name, project.vocabulary(), progress);
            },
            [=, &session](const std::vector<Trial>& trials) {
                if (dialog->check([&] { report(session, add_trials(session.project().workspace(), trials), added); })) {
                    dialog->accept();
                }
            });
    });
    dialog->resize(760, 560);
    dialog->open();
}

void ask_to_rename_trial(TrialDesk& desk, QWidget* parent) {
    auto* dialog = new FormDialog(
        parent, "rename_trial", Dialog::tr("Rename trial"),
        Dialog::tr("A trained model knows its trial by name, so a new name needs a new model."), Dialog::tr("Rename"));
    QLineEdit* name = dialog->add_text("trial_name", Dialog::tr("Name"));
    QLineEdit* title = dialog->add_text("trial_title", Dialog::tr("Title"));
    name->setText(qt(desk.trial().name));
    title->setText(qt(desk.trial().title));
    dialog->on_accept([=, &desk] {
        desk.change_trial({text_in(name), text_in(title), desk.trial().criteria}, Dialog::tr("New name"));
    });
    dialog->setMinimumWidth(560);
    dialog->open();
}

void ask_why_rejected(const Trial& trial, const ScreenedPatient& patient, QWidget* parent,
                      const std::function<void(const std::string&)>& reject) {
    constexpr qsizetype longest_criterion_shown = 120;
    QStringList reasons;
    for (const Prospect worst : {Prospect::ruled_out, Prospect::undocumented, Prospect::possible, Prospect::likely}) {
        for (const auto [number, criterion, standing] :
             std::views::zip(std::views::iota(1), trial.criteria, patient.criteria)) {
            if (standing.prospect == worst) {
                reasons << Dialog::tr("Criterion %1: %2")
                               .arg(QString::number(number),
                                    qt(criterion.text).simplified().left(longest_criterion_shown));
            }
        }
    }
    reasons = QStringList{Dialog::tr("Declined to take part"), Dialog::tr("Could not be reached"),
                          Dialog::tr("Their doctor advises against it")} +
              reasons;
    auto* dialog = new FormDialog(parent, "rejection", Dialog::tr("Reject the patient"),
                                  Dialog::tr("The reason goes into the screening log. Choose one, or type your own."),
                                  Dialog::tr("Reject"));
    QComboBox* reason = dialog->add_choice("rejection_reason", Dialog::tr("Reason"), reasons);
    reason->setEditable(true);
    reason->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    reason->setMinimumContentsLength(50);
    reason->setCurrentIndex(-1);
    reason->setFocus();
    dialog->on_accept([=] {
        if (reason->currentText().trimmed().isEmpty()) {
            throw SettingError(Dialog::tr("Choose or type a reason.").toStdString());
        }
        reject(reason->currentText().toStdString());
    });
    dialog->open();
}

void ask_to_export_candidates(TrialDesk& desk, QWidget* parent, const std::string& hospital) {
    Session& session = desk.session();
    auto* dialog = new Dialog(parent, "export_candidates", Dialog::tr("Export the list"), Dialog::tr("Choose a file…"));
    QComboBox* whom = make_combo("export_whom", Dialog::tr("Patients"),
                                 {Dialog::tr("Confirmed, and candidates still to decide"), Dialog::tr("Confirmed only"),
                                  Dialog::tr("The screening log: everyone, and why they are out")});
    QComboBox* where = make_combo("export_hospital", Dialog::tr("Hospital"), {Dialog::tr("All hospitals")});
    for (const HospitalRecord& record : list_screened_hospitals(session.project().workspace())) {
        where->addItem(qt(record.name), qt(record.name));
    }
    where->setCurrentIndex(std::max(0, where->findData(qt(hospital))));
    QComboBox* ids = make_combo("export_ids", Dialog::tr("Shown as"),
                                {Dialog::tr("Pseudonyms, with no word of any note"),
                                 Dialog::tr("Ids and names, with reasons and evidence: for this hospital only")});
    auto* form = new QFormLayout;
    for (QComboBox* combo : {whom, where, ids}) {
        form->addRow(combo->accessibleName(), combo);
    }
    dialog->body()->addLayout(form);
    dialog->body()->addWidget(
        make_paragraph(Dialog::tr("Patients who opted out are never in it. It tells of each "
                                  "patient's health even under a pseudonym, and ε does not cover it."),
                       "muted"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &session, key = desk.key()] {
        const CandidateExport wanted{.is_confirmed_only = whom->currentIndex() == 1,
                                     .is_log = whom->currentIndex() == 2,
                                     .keeps_ids = ids->currentIndex() == 1,
                                     .hospital = where->currentData().toString().toStdString()};
        pick_new_file(parent, dialog->windowTitle(), "candidates", Dialog::tr("CSV (*.csv);;JSON Lines (*.jsonl)"),
                      [&session, key, wanted](const std::filesystem::path& file) {
                          CandidateExport request = wanted;
                          request.file = file;
                          session.write(
                              [key, request](Project& project, const Progress& progress) {
                                  return export_candidates(project, key, request, progress);
                              },
                              [&session](std::int64_t count) {
                                  Q_EMIT session.told(Dialog::tr("Patients exported: %1.").arg(number(count)));
                              });
                      });
    });
    dialog->open();
}

} // namespace fcm::ui
