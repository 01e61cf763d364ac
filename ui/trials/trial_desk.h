#pragma once

#include "core/workflows/trials/candidates.h"
#include "ui/shared/session.h"

class QUndoStack;

namespace fcm::ui {

/// What the tabs of the Trials page share: the trial in hand, its screening, and the edits that can be undone.
class TrialDesk : public QObject {
    Q_OBJECT

public:
    TrialDesk(Session& session, QObject* parent);

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] QUndoStack* history() const { return history_; }
    /// 0 if there is no trial in hand.
    [[nodiscard]] TrialKey key() const { return key_; }
    [[nodiscard]] const Trial& trial() const { return trial_; }
    /// Empty while the notes are being screened.
    [[nodiscard]] const Screening& screening() const { return screening_; }
    [[nodiscard]] bool is_screening() const { return screen_job_->is_running(); }
    /// The saved run that has scored the patients, or 0.
    [[nodiscard]] std::int64_t model_run() const { return model_run_; }

    /// Reads the trial, and screens for it.
    void open(TrialKey key);
    /// Scores the patients with the latest run that predicts the trial, if that is a new one.
    void follow_model();

    /// Both save at once, and can be undone.
    void change_trial(const Trial& trial, const QString& description);
    void decide(std::size_t patient, const TrialDecision& decision);
    /// Nobody is new any more.
    void mark_seen();

Q_SIGNALS:
    void trial_changed();
    /// Other patients, or none.
    void screening_changed();
    void scores_changed();
    void choice_changed(std::size_t patient);

private:
    void screen();
    void save_decision_on(const PatientRecords& records, const TrialDecision& decision);
    void perform(const QString& description, const std::function<void()>& redo, const std::function<void()>& undo);

    Session* session_;
    Job* screen_job_;
    Job* model_job_;
    QUndoStack* history_;
    TrialKey key_ = 0;
    Trial trial_;
    Screening screening_;
    std::int64_t model_run_ = 0;
};

} // namespace fcm::ui
