#include "ui/trials/trial_desk.h"

#include "core/workflows/trials/model_ranking.h"

#include <QUndoStack>

namespace fcm::ui {
namespace {

/// An edit that has been made already, so that one which fails never enters the history.
class MadeEdit : public QUndoCommand {
public:
    MadeEdit(const QString& text, Session& session, std::function<void()> redo, std::function<void()> undo)
        : QUndoCommand(text), session_(&session), redo_(std::move(redo)), undo_(std::move(undo)) {}

    void undo() override { session_->attempt(undo_); }
    void redo() override {
        if (!std::exchange(is_new_, false)) {
            session_->attempt(redo_);
        }
    }

private:
    Session* session_;
    std::function<void()> redo_;
    std::function<void()> undo_;
    bool is_new_ = true;
};

} // namespace

TrialDesk::TrialDesk(Session& session, QObject* parent)
    : QObject(parent), session_(&session), screen_job_(session.make_job(this)), model_job_(session.make_job(this)),
      history_(new QUndoStack(this)) {
    connect(&session, &Session::about_to_open, this, [this] { open(0); });
    connect(screen_job_, &Job::running_changed, this, &TrialDesk::screening_changed);
}

void TrialDesk::open(TrialKey key) {
    trial_ = key == 0 ? Trial() : load_trial(session_->project().workspace(), key);
    if (std::exchange(key_, key) != key) {
        history_->clear();
    }
    screen();
    Q_EMIT trial_changed();
}

void TrialDesk::screen() {
    screening_ = {};
    model_run_ = 0;
    Q_EMIT screening_changed();
    model_job_->abandon();
    if (key_ == 0) {
        screen_job_->abandon();
        return;
    }
    session_->read(
        screen_job_,
        [key = key_](Project& project, const Progress& progress) { return screen_trial(project, key, {}, progress); },
        [this](Screening screening) {
            screening_ = std::move(screening);
            Q_EMIT screening_changed();
            follow_model();
        });
}

void TrialDesk::follow_model() {
    if (screening_.patients.empty()) {
        return;
    }
    session_->read(
        model_job_,
        [scored = screening_, name = trial_.name, known = model_run_](Project& project,
                                                                      const Progress& progress) mutable {
            const auto run = latest_eligibility_run(project.workspace(), name).value_or(known);
            if (run != known) {
                score_with_model(project, run, name, scored, progress);
            }
            return std::pair(run, scored.patients | std::views::transform(&ScreenedPatient::model_score) |
                                      std::ranges::to<std::vector>());
        },
        [this](const auto& result) {
            if (std::exchange(model_run_, result.first) != result.first) {
                for (auto [patient, score] : std::views::zip(screening_.patients, result.second)) {
                    patient.model_score = score;
                }
                Q_EMIT scores_changed();
            }
        });
}

void TrialDesk::perform(const QString& description, const std::function<void()>& redo,
                        const std::function<void()>& undo) {
    redo();
    history_->push(new MadeEdit(description, *session_, redo, undo));
}

void TrialDesk::change_trial(const Trial& trial, const QString& description) {
    const auto saving = [this](const Trial& version) {
        return [this, version] {
            save_trial(session_->project().workspace(), key_, version);
            open(key_);
        };
    };
    if (trial != trial_) {
        perform(description, saving(trial), saving(trial_));
    }
}

void TrialDesk::decide(std::size_t patient, const TrialDecision& decision) {
    const ScreenedPatient& chosen = screening_.patients.at(patient);
    perform(
        tr("Decision on a patient"),
        [this, records = chosen.records, decision] { save_decision_on(records, decision); },
        [this, records = chosen.records, old = chosen.decision] { save_decision_on(records, old); });
}

void TrialDesk::mark_seen() {
    mark_list_seen(session_->project().workspace(), key_);
    for (ScreenedPatient& patient : screening_.patients) {
        patient.is_new = false;
    }
    Q_EMIT scores_changed();
}

void TrialDesk::save_decision_on(const PatientRecords& records, const TrialDecision& decision) {
    const TrialDecision saved = save_decision(session_->project().workspace(), key_, records, decision);
    const auto patient = std::ranges::find(screening_.patients, records, &ScreenedPatient::records);
    if (patient == screening_.patients.end()) {
        screen();
        return;
    }
    patient->decision = saved;
    patient->has_new_notes = false;
    Q_EMIT choice_changed(patient - screening_.patients.begin());
}

} // namespace fcm::ui
