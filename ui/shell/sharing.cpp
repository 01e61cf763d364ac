#include "ui/shell/sharing.h"

#include "core/base/files.h"
#include "core/workflows/report/report.h"
#include "core/workflows/sharing/study_package.h"
#include "core/workspace/backup.h"
#include "core/workspace/runs.h"
#include "ui/privacy/confirmations.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/language.h"
#include "ui/training/run_view.h"

namespace fcm::ui {
namespace {

Card* make_settings_card(const Study& study) {
    QList<QStringList> rows{{Dialog::tr("Setting"), Dialog::tr("Value")}};
    for (const Setting& setting : study_settings()) {
        if (const auto value = setting.get(study); !value.empty() && setting.key != "real") {
            rows << QStringList{qt(setting.key), qt(value)};
        }
    }
    auto* table = new QTableWidget;
    style_table(table, "shared_settings", Dialog::tr("Settings"));
    fill_table(table, rows);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto* card = new Card;
    card->body()->addWidget(table);
    return card;
}

void show_shared_study(Session& session, QWidget* parent, const QString& name, const SharedStudy& shared) {
    auto* dialog = new Dialog(parent, "shared_study", name, session.is_open() ? Dialog::tr("Use these settings") : "");
    QStringList about{Dialog::tr("Shared on %1.").arg(local_time(shared.created))};
    if (shared.is_synthetic) {
        about << Dialog::tr("Synthetic data: every patient is invented.");
    }
    if (!shared.results) {
        about << Dialog::tr("It has no results: only those that ε covers are shared.");
    }
    dialog->body()->addWidget(make_paragraph(about.join(' '), "muted"));
    auto* columns = new QHBoxLayout;
    columns->addWidget(make_settings_card(shared.study), 1);
    if (shared.results) {
        auto* view = new RunView;
        view->show_run(*shared.results, false);
        columns->addWidget(view, 3);
    }
    dialog->body()->addLayout(columns, 1);
    QPushButton* report = dialog->buttons()->addButton(Dialog::tr("Save the report…"), QDialogButtonBox::ResetRole);
    report->setObjectName("save_shared_report");
    report->setAutoDefault(false);
    QObject::connect(report, &QPushButton::clicked, dialog, [&session, dialog, pdf = shared.report_pdf] {
        pick_new_file(dialog, Dialog::tr("Save the report"), "report-shareable", Dialog::tr("PDF (*.pdf)"),
                      [&session, pdf](const std::filesystem::path& file) {
                          session.attempt([&] { write_file(file, pdf, printed_report); });
                      });
    });
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, study = shared.study] {
        session.set_study(study);
        Q_EMIT session.page_requested("training");
    });
    dialog->resize(shared.results ? 1120 : 560, 660);
    dialog->open();
}

void open_sharing(Session& session, QWidget* parent) {
    QComboBox* subject = make_combo("subject", Dialog::tr("Subject"));
    auto* dialog = new Dialog(parent, "share", Dialog::tr("Share the study"), Dialog::tr("Save…"));
    dialog->body()->addWidget(make_paragraph(
        Dialog::tr("One zip with the settings, the shareable report, and the results and figures of a real run. It "
                   "holds no note, and no figure that the ledger was not charged for, so rehearsals are not offered."),
        "muted"));
    dialog->body()->addWidget(subject);
    for (const RunRecord& run : list_runs(session.project().workspace())) {
        if (study_from_toml(run.study, session.path().string()).real) {
            subject->addItem(Dialog::tr("Run %1 · %2").arg(run.key).arg(from_core(run.title)), qlonglong{run.key});
        }
    }
    subject->addItem(Dialog::tr("The study as it is set now, without results"));
    QObject::connect(dialog, &QDialog::accepted, parent, [&session, parent, subject] {
        const auto run = subject->currentData();
        const ShareRequest request{.run = run.isValid() ? std::optional(run.toLongLong()) : std::nullopt,
                                   .study = session.study()};
        pick_new_file(parent, Dialog::tr("Share the study"), "study.zip", Dialog::tr("Shared studies (*.zip)"),
                      [&session, request](const std::filesystem::path& file) {
                          session.write(
                              [=](Project& project, const Progress& progress) {
                                  share_study(project, request, file, progress);
                                  return Dialog::tr("Saved %1.").arg(qt(file.filename().string()));
                              },
                              [&session](const QString& message) { Q_EMIT session.told(message); });
                      });
    });
    dialog->open();
}

} // namespace

void ask_to_share_study(Session& session, QWidget* parent) {
    when_confirmed(session, parent, {}, [&session, parent] { open_sharing(session, parent); });
}

void ask_to_open_shared_study(Session& session, QWidget* parent) {
    pick_paths(parent, Dialog::tr("Open a shared study"), Pick::file, Dialog::tr("Shared studies (*.zip)"),
               [&session, parent](const Paths& paths) {
                   session.make_job(&session)->start(
                       [file = paths.front()](const Progress&) { return open_shared_study(file); },
                       [&session, parent, name = qt(paths.front().filename().string())](const SharedStudy& shared) {
                           show_shared_study(session, parent, name, shared);
                       });
               });
}

void ask_to_back_up(Session& session, QWidget* parent) {
    const auto suggested =
        QString("%1-%2.fcm").arg(qt(session.path().stem().string()), QDate::currentDate().toString(Qt::ISODate));
    pick_new_file(parent, Dialog::tr("Back up the workspace"), suggested, Dialog::tr("Workspaces (*.fcm)"),
                  [&session](const std::filesystem::path& file) {
                      session.save_study_in_workspace();
                      session.write(
                          [file](Project& project, const Progress& progress) {
                              back_up(project.workspace(), file, progress);
                              return (project.workspace().is_encrypted()
                                          ? Dialog::tr("Backed up to %1. It opens with today's passphrases.")
                                          : Dialog::tr("Backed up to %1. It holds the notes, and is not encrypted."))
                                  .arg(qt(file.filename().string()));
                          },
                          [&session](const QString& message) { Q_EMIT session.told(message); });
                  });
}

} // namespace fcm::ui
