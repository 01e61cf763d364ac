#include "ui/notes/sources_dialog.h"

#include "core/records/side_tables.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/importing/side_lists.h"
#include "ui/notes/timeline_dialog.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/encodings.h"
#include "ui/shared/form_dialog.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

/// Changes the open workspace's notes in the background, and then shows them afresh.
void change_notes(Session& session, std::function<QString(Project&, const Progress&)> change) {
    session.open(session.path(), [change = std::move(change), path = session.path()](const Progress& progress) {
        Project project(path, progress);
        return change(project, progress);
    });
}

QTableWidget* add_table(Dialog* dialog, const char* name, const QString& heading) {
    auto* table = new QTableWidget;
    style_table(table, name, heading);
    auto* card = new Card(heading);
    card->body()->addWidget(table);
    dialog->body()->addWidget(card, 1);
    return table;
}

QString traces_of(const Erasure& erased) {
    QString traces;
    if (erased.mentions_left > 0) {
        traces += ' ' + Dialog::tr("Notes without a patient id that mention one of theirs, and were left: %1.")
                            .arg(number(erased.mentions_left));
    }
    if (!erased.unfinished.empty()) {
        traces += ' ' + Dialog::tr("Traces may remain until the file can be rewritten: %1").arg(qt(erased.unfinished));
    }
    return traces;
}

QString unmatched(std::int64_t rows, std::int64_t of) {
    return ' ' + Dialog::tr("Rows that matched nobody: %1 of %2.").arg(number(rows), number(of));
}

void ask_to_erase(Session& session, Dialog* dialog, const ImportRecord& record) {
    confirm(dialog, Dialog::tr("Erase this import?"),
            (record.holds_images ? Dialog::tr("The %1 images that “%2” added will be erased from this workspace. "
                                              "Privacy budget that was spent on them stays spent.")
                                 : Dialog::tr("The %1 notes that “%2” added will be erased from this workspace, with "
                                              "their decisions and approvals. "
                                              "Privacy budget that was spent on them stays spent."))
                    .arg(number(record.added), qt(record.source)) +
                (record.facts > 0 ? ' ' + Dialog::tr("So will its coded facts: %1.").arg(number(record.facts))
                                  : QString()) +
                ' ' + Dialog::tr("Every saved rehearsal goes too, since it may have learnt from them."),
            Dialog::tr("Erase"), [&session, dialog, record] {
                dialog->close();
                change_notes(session, [record](Project& project, const Progress& progress) {
                    const Erasure erased = erase_import(project, record.key, progress);
                    return (record.holds_images
                                ? counted(erased.images, Dialog::tr("Erased 1 image."), Dialog::tr("Erased %1 images."))
                                : counted(erased.notes, Dialog::tr("Erased 1 note."), Dialog::tr("Erased %1 notes."))) +
                           traces_of(erased);
                });
            });
}

void confirm_erasure(Session& session, QWidget* parent, std::string_view id, std::string_view hospital,
                     const std::function<Patient(Workspace&)>& find) {
    confirm(parent, Dialog::tr("Erase this patient for good?"),
            Dialog::tr("Everything of patient “%1” at %2 will be erased from this workspace, and so will every saved "
                       "rehearsal, which may have learnt from them. This cannot be undone. Backups, exports and real "
                       "runs are not changed.")
                .arg(qt(id), qt(hospital)),
            Dialog::tr("Erase"), [&session, find] {
                change_notes(session, [find](Project& project, const Progress& progress) {
                    const Erasure erased = erase_patient(project, find(project.workspace()), progress);
                    return Dialog::tr("Erased the patient. Notes: %1. Images: %2. Coded facts: %3.")
                               .arg(number(erased.notes), number(erased.images), number(erased.facts)) +
                           traces_of(erased);
                });
            });
}

} // namespace

void ask_for_patient(Session& session, QWidget* parent) {
    auto* dialog = new FormDialog(parent, "find_patient", Dialog::tr("Find a patient"),
                                  Dialog::tr("Give any of the patient's ids."), Dialog::tr("Go on"));
    QLineEdit* id = dialog->add_text("patient_id", Dialog::tr("Patient id"));
    QComboBox* hospital = dialog->add_choice("patient_hospital", Dialog::tr("Hospital"), {Dialog::tr("All hospitals")});
    for (const HospitalRecord& record : list_screened_hospitals(session.project().workspace())) {
        hospital->addItem(qt(record.name), qt(record.name));
    }
    QComboBox* purpose = dialog->add_choice("patient_purpose", Dialog::tr("Then"),
                                            {Dialog::tr("Show their timeline"), Dialog::tr("Erase them…")});
    const auto found = std::make_shared<Patient>();
    dialog->on_accept([=, &session] {
        *found =
            find_patient(session.project().workspace(), text_in(id), hospital->currentData().toString().toStdString());
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &session] {
        if (purpose->currentIndex() == 0) {
            open_timeline(session, parent, [found](Workspace&) { return PatientRecords{found->notes, found->charts}; });
        } else {
            confirm_erasure(session, parent, text_in(id), found->hospital, [found](Workspace&) { return *found; });
        }
    });
    dialog->open();
}

void open_sources_dialog(Session& session, QWidget* parent) {
    constexpr std::int64_t most_listed = 2000;
    const auto imports = list_imports(session.project().workspace());
    auto* dialog = new Dialog(parent, "sources", Dialog::tr("Sources"));
    QTableWidget* table = add_table(dialog, "imports", Dialog::tr("Imports"));
    QTableWidget* skipped =
        add_table(dialog, "skipped", Dialog::tr("What the selected import skipped (the first 2,000)"));
    QList<QStringList> rows{{Dialog::tr("Source"), Dialog::tr("When"), Dialog::tr("Added"), Dialog::tr("Already there"),
                             Dialog::tr("Skipped"), Dialog::tr("Coded facts")}};
    for (const auto& record : imports) {
        rows << QStringList{qt(record.source),       local_time(record.time), number(record.added),
                            number(record.repeated), number(record.skipped),  number(record.facts)};
    }
    fill_table(table, rows, 2);
    QObject::connect(table, &QTableWidget::currentCellChanged, dialog, [=, &session](int row) {
        session.attempt([&] {
            QList<QStringList> reasons{{Dialog::tr("Why"), Dialog::tr("Where")}};
            for (const auto& [origin, reason] :
                 list_skipped(session.project().workspace(), imports.at(row).key, most_listed)) {
                reasons << QStringList{qt(reason), qt(origin)};
            }
            fill_table(skipped, reasons, 2);
        });
    });
    QPushButton* erase = dialog->buttons()->addButton(Dialog::tr("Erase this import…"), QDialogButtonBox::ResetRole);
    erase->setObjectName("erase");
    erase->setAutoDefault(false);
    erase->setEnabled(!imports.empty());
    QObject::connect(erase, &QPushButton::clicked, dialog,
                     [=, &session] { ask_to_erase(session, dialog, imports.at(table->currentRow())); });
    table->setCurrentCell(table->rowCount() - 1, 0);
    dialog->resize(820, 560);
    dialog->open();
}

void ask_to_erase_patient(Session& session, QWidget* parent, NoteKey key) {
    const Note note = session.project().load(key).note;
    confirm_erasure(session, parent, note.person.is_known() ? note.person.name() : note.id(),
                    patient_of_note(session.project().workspace(), key).hospital,
                    [key](Workspace& workspace) { return patient_of_note(workspace, key); });
}

void ask_to_erase_patient_of_image(Session& session, QWidget* parent, std::int64_t key) {
    const StoredImage image = load_image(session.project().workspace(), key);
    confirm_erasure(session, parent, image.patient_id.empty() ? image.name : image.patient_id,
                    patient_of_image(session.project().workspace(), key).hospital,
                    [key](Workspace& workspace) { return patient_of_image(workspace, key); });
}

void ask_for_labels(Session& session, QWidget* parent, const QString& hospital) {
    pick_paths(parent, Dialog::tr("Labels, by note or patient"), Pick::file, {},
               [&session, parent, hospital](const Paths& paths) {
                   const auto read = [paths](Project&, const ReadOptions& options, const Progress&) {
                       read_label_table(paths.front(), options);
                   };
                   when_readable(session, parent, read, [=, &session](const ReadOptions& options) {
                       change_notes(session, [=](Project& project, const Progress&) {
                           const auto report =
                               attach_labels(project.workspace(), paths.front(), options, hospital.toStdString());
                           return counted(report.notes, Dialog::tr("Matched 1 note."),
                                          Dialog::tr("Matched %1 notes.")) +
                                  unmatched(report.unmatched_rows, report.rows);
                       });
                   });
               });
}

void ask_for_opt_outs(Session& session, QWidget* parent) {
    pick_paths(
        parent, Dialog::tr("Ids of patients who opted out"), Pick::file, {}, [&session, parent](const Paths& paths) {
            const auto read = [paths](Project&, const ReadOptions& options, const Progress&) {
                read_patient_list(paths.front(), options);
            };
            when_readable(session, parent, read, [=, &session](const ReadOptions& options) {
                change_notes(session, [=](Project& project, const Progress& progress) {
                    const auto report = change_opt_outs(project, read_patient_list(paths.front(), options),
                                                        Consent::opted_out, progress);
                    return Dialog::tr("Patients on the opt-out list: %1. Notes left out: %2.")
                               .arg(number(report.patients), number(report.notes)) +
                           (report.images > 0 ? ' ' + Dialog::tr("Images left out: %1.").arg(number(report.images))
                                              : QString()) +
                           unmatched(std::ssize(report.unmatched_rows), report.rows);
                });
            });
        });
}

} // namespace fcm::ui
