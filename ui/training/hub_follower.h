#pragma once

#include "ui/federation/hub_link.h"
#include "ui/training/run_view.h"

namespace fcm::ui {

/// Shows a run on the hub as it goes, and saves it in the workspace once it has ended.
class HubFollower : public QObject {
    Q_OBJECT
public:
    HubFollower(Session& session, RunView* view);

    void follow(std::int64_t run);
    [[nodiscard]] bool is_following() const { return job_->is_running(); }
    /// The run goes on without this window.
    void look_away() { job_->abandon(); }
    /// Stops the run itself, if the user confirms.
    void ask_to_stop();

Q_SIGNALS:
    void following_changed();
    void saved(std::int64_t key);

private:
    void show_watched(Operator::WatchedRun watched);

    Session* session_;
    RunView* view_;
    Job* job_;
    Job* stopper_;
    std::int64_t run_ = 0;
};

} // namespace fcm::ui
