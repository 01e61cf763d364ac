#include "ui/training/hub_follower.h"

#include "ui/federation/operator_view.h"
#include "ui/shared/dialogs.h"

namespace fcm::ui {

HubFollower::HubFollower(Session& session, RunView* view)
    : QObject(view), session_(&session), view_(view), job_(session.make_job(this)), stopper_(session.make_job(this)) {
    connect(job_, &Job::running_changed, this, &HubFollower::following_changed);
}

void HubFollower::follow(std::int64_t run) {
    run_ = run;
    view_->show_run({}, true);
    HubLink::of(*session_).operate(
        job_,
        [this, run, post = job_->post_for_next()](Operator& hub, Project& project, const Progress& progress) {
            follow_run(
                hub, run, [&](const Operator::WatchedRun& watched) { post([=, this] { show_watched(watched); }); },
                progress);
            return fetch_remote_run(project.workspace(), hub, run).key;
        },
        [this](std::int64_t key) { Q_EMIT saved(key); });
}

void HubFollower::show_watched(Operator::WatchedRun watched) {
    view_->update_run(std::move(watched.result).value_or(RunResult()),
                      tr("The hub's run %1. %2").arg(watched.status.id).arg(run_news(watched.status)).trimmed());
}

void HubFollower::ask_to_stop() {
    confirm(view_, tr("Stop the run on every site?"),
            tr("The model so far is kept. Each site pays for what it has released."), tr("Stop"), [this] {
                HubLink::of(*session_).operate(
                    stopper_,
                    [run = run_](Operator& hub, Project&, const Progress&) {
                        hub.stop(run);
                        return run;
                    },
                    [](std::int64_t) {});
            });
}

} // namespace fcm::ui
