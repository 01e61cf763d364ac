#include "ui/training/evidence_dialogs.h"

#include "core/workflows/remote/remote_evaluation.h"
#include "core/workflows/trials/feasibility.h"
#include "ui/federation/launch_dialog.h"
#include "ui/shared/language.h"
#include "ui/training/evidence_panel.h"
#include "ui/training/model_dialog.h"

namespace fcm::ui {
namespace {

/// Nearly as tall as the window, since the charts need the height.
QSize size_over(const QWidget* parent) { return {1200, std::max(690, parent->window()->height() - 30)}; }

enum class Measured : std::uint8_t { paid_for, held_out, everyone, files };

struct Measuring {
    ModelChoice model;
    Measured on = Measured::held_out;
    Paths files;

    ModelEvidence operator()(Project& project, const Progress& progress) const {
        if (on == Measured::paid_for) {
            return evidence_of_run(open_run(project.workspace(), model.run.value()), default_threshold);
        }
        if (on == Measured::files) {
            return evaluate_on_files(model.open(project), {.paths = files, .progress = progress}, project.choice(),
                                     default_threshold);
        }
        return evaluate_on_workspace(model.open(project), project, {.is_held_out = on == Measured::held_out}, progress);
    }
};

class EvaluationDialog final : public ModelDialog {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::EvaluationDialog)

public:
    EvaluationDialog(Session& session, QWidget* parent, std::optional<std::int64_t> run)
        : ModelDialog(session, parent, "evaluation", tr("How good is the model?"), run),
          panel_(new EvidencePanel(session)) {
        add_row(tr("Patients"), patients_, button("pick_notes", tr("Open new ones…"), [this] { pick_files(); }));
        status()->setObjectName("evaluation_status");
        body()->addWidget(panel_, 1);
        body()->addWidget(status());
        connect(patients_, &QComboBox::activated, this, [this] { measure(); });
        resize(size_over(parent));
        start();
    }

private:
    void offer(Measured on, const QString& words) { patients_->addItem(words, std::to_underlying(on)); }

    void start() override {
        patients_->clear();
        if (!files_.empty()) {
            offer(Measured::files, counted(std::ssize(files_), qt(files_.front().filename().string()), tr("%1 files")));
        }
        const auto run =
            choice().run.transform([this](auto key) { return open_run(session().project().workspace(), key); });
        if (run && run->is_covered() && !run->calibration.empty()) {
            offer(Measured::paid_for, tr("Those that the run held out, at all its sites (noised)"));
        }
        const QString held_out = tr("This workspace's that were held out");
        if (run) {
            offer(Measured::held_out, held_out);
        }
        offer(Measured::everyone, tr("All of this workspace's, which the model may have been trained on"));
        if (!run) {
            offer(Measured::held_out, held_out);
        }
        measure();
    }

    void pick_files() {
        pick_paths(this, tr("Open labelled notes or images"), Pick::files, tr("All files (*)"),
                   [this](const Paths& paths) {
                       files_ = paths;
                       start();
                   });
    }

    void measure() {
        panel_->set_evidence({});
        if (!say_if_chosen(tr("Measuring…"))) {
            return;
        }
        session().read(job(), Measuring{choice(), static_cast<Measured>(patients_->currentData().toInt()), files_},
                       [this](ModelEvidence evidence) {
                           status()->setText(
                               evidence.is_noised
                                   ? tr("These figures are from noised histograms, which the run paid for.")
                                   : tr("These figures are exact, so they stay at this hospital."));
                           panel_->set_evidence(std::move(evidence));
                       });
    }

    Paths files_;
    QComboBox* patients_ = make_combo("evaluated_patients", tr("Patients"));
    EvidencePanel* panel_;
};

} // namespace

void open_evaluation(Session& session, QWidget* parent, std::optional<std::int64_t> run) {
    (new EvaluationDialog(session, parent, run))->open();
}

void ask_to_evaluate_elsewhere(Session& session, QWidget* parent, Job* job, std::int64_t run) {
    const auto saved = std::make_shared<const RunResult>(open_run(session.project().workspace(), run));
    // What would refuse it shows before the dialog does.
    std::ignore = draft_evaluation(*saved, {});
    const auto sites = sites_to_evaluate(*saved, HubLink::of(session).status(), {});
    auto* dialog =
        new LaunchDialog(session, parent, EvidencePanel::tr("Evaluate at other sites"),
                         EvidencePanel::tr("The model goes to sites that did not train it. Each answers with "
                                           "noised histograms of its scores, and spends this ε."));
    dialog->offer_only(sites);
    QLineEdit* epsilon = dialog->add_text("evaluation_epsilon", "ε");
    epsilon->setText(decimal(default_question_epsilon));
    dialog->open_for(
        job,
        [=] {
            const Study terms = question_study(number_in(epsilon).value_or(default_question_epsilon));
            validate(terms);
            return [=](Project&) { return draft_evaluation(*saved, terms); };
        },
        [&session, parent](std::int64_t hub_run) { follow_evaluation(session, parent, hub_run); });
}

void follow_evaluation(Session& session, QWidget* parent, std::int64_t hub_run) {
    auto* dialog = new Dialog(parent, "remote_evaluation", EvidencePanel::tr("The model at other sites"));
    auto* panel = new EvidencePanel(session);
    QLabel* status = make_paragraph(
        EvidencePanel::tr("Waiting for the sites. If you close this, follow the run on the Federation page."), "muted");
    status->setObjectName("evaluation_status");
    dialog->body()->addWidget(panel, 1);
    dialog->body()->addWidget(status);
    dialog->resize(size_over(parent));
    Job* job = session.make_job(dialog);
    QObject::connect(job, &Job::failed, status, &QLabel::setText);
    HubLink::of(session).operate(
        job,
        [=](Operator& hub, Project& project, const Progress& progress) {
            const RunStatus ended = follow_run(hub, hub_run, [](const Operator::WatchedRun&) {}, progress).status;
            return read_remote_evaluation(project.workspace(), ended, default_threshold);
        },
        [=](ModelEvidence evidence) {
            status->setText(EvidencePanel::tr("These figures are from the sites' noised histograms."));
            panel->set_evidence(std::move(evidence));
        });
    dialog->open();
}

} // namespace fcm::ui
