#include "ui/privacy/report_dialog.h"

#include "core/workflows/report/report.h"
#include "core/workspace/runs.h"
#include "ui/federation/launch_dialog.h"
#include "ui/privacy/confirmations.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

#include <QCheckBox>

namespace fcm::ui {
namespace {

struct Reports {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::Reports)
};

/// An item's data is the key of a run, the hash of an offer, `true` for a study to be launched, or nothing.
QComboBox* make_subjects(Session& session) {
    Workspace& workspace = session.project().workspace();
    QComboBox* subjects =
        make_combo("subject", Reports::tr("Subject"), {Reports::tr("The study as it is set now, on this computer")});
    if (HubLink::of(session).is_operator()) {
        subjects->addItem(Reports::tr("The study as it is set now, on the federation's sites"), true);
    }
    for (const auto& run : list_runs(workspace)) {
        subjects->addItem(Reports::tr("Run %1 · %2").arg(run.key).arg(from_core(run.title)), qlonglong{run.key});
    }
    for (const OfferReview& review : list_offers(session.project())) {
        subjects->addItem(
            Reports::tr("Offered to this site on %1 · %2").arg(local_time(review.time), qt(review.offer.title())),
            qt(review.offer.hash));
    }
    for (const LaunchedOffer& launched : launched_offers(workspace)) {
        if (!fetched_run(workspace, launched.hash)) {
            subjects->addItem(Reports::tr("Offered to the sites on %1 · %2")
                                  .arg(local_time(launched.time), qt(read_offer(launched.text).title())),
                              qt(launched.hash));
        }
    }
    return subjects;
}

void write(Session& session, Job* job, const ReportRequest& request, bool is_for_the_sites,
           const std::filesystem::path& file) {
    session.read(
        job,
        [=](Project& project, const Progress& progress) {
            ReportRequest addressed = request;
            if (is_for_the_sites) {
                Operator hub(require_membership(project.workspace(), Role::run_operator), progress.stop_token());
                addressed.subject.draft =
                    hub.address(draft_offer(project, OfferKind::train, without_simulation(*request.subject.study)));
            }
            write_report(project, addressed, file, progress);
            return Reports::tr("Saved the report as %1.").arg(qt(file.filename().string()));
        },
        [&session](const QString& message) {
            Q_EMIT session.ledger_changed();
            Q_EMIT session.told(message);
        });
}

} // namespace

void ask_for_report(Session& session, QWidget* parent, Job* job) {
    QComboBox* subjects = make_subjects(session);
    auto* dialog = new Dialog(parent, "report_dialog", Reports::tr("Report for an ethics board"), Reports::tr("Save…"));
    QComboBox* edition = make_combo("edition", Reports::tr("Edition"),
                                    {Reports::tr("Internal: exact figures, which ε does not cover"),
                                     Reports::tr("Shareable: only figures that were paid for")});
    auto* audit = new QCheckBox(Reports::tr("Include an audit"));
    audit->setObjectName("with_audit");
    QObject::connect(edition, &QComboBox::currentIndexChanged, audit,
                     [audit](int index) { audit->setEnabled(index == 0); });
    auto* form = new QFormLayout;
    form->addRow(edition->accessibleName(), edition);
    form->addRow(subjects->accessibleName(), subjects);
    form->addRow(QString(), audit);
    dialog->body()->addLayout(form);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &session] {
        const QVariant chosen = subjects->currentData();
        ReportRequest request{static_cast<Edition>(edition->currentIndex()),
                              {.study = session.study()},
                              audit->isEnabled() && audit->isChecked()};
        if (chosen.typeId() == QMetaType::LongLong) {
            request.subject.run = chosen.toLongLong();
        } else if (chosen.typeId() == QMetaType::QString) {
            request.subject.offer = chosen.toString().toStdString();
        }
        const bool is_internal = request.edition == Edition::internal;
        const auto pick = [=, &session] {
            pick_new_file(parent, Reports::tr("Save the report"), is_internal ? "report-internal" : "report-shareable",
                          Reports::tr("PDF (*.pdf);;JSON (*.json)"), [=, &session](const std::filesystem::path& file) {
                              write(session, job, request, chosen.typeId() == QMetaType::Bool, file);
                          });
        };
        if (is_internal) {
            pick();
        } else {
            session.attempt([&] { when_confirmed(session, parent, {}, pick); });
        }
    });
    dialog->open();
}

} // namespace fcm::ui
