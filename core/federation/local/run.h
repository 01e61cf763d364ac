#pragma once

#include "core/base/progress.h"
#include "core/federation/cohort.h"
#include "core/federation/run/run_result.h"
#include "core/privacy/ledger.h"

#include <condition_variable>
#include <mutex>

namespace fcm {

/// Pauses or ends a run from another thread.
class RunControl {
public:
    void set_paused(bool paused);
    /// The run ends soon, and returns the model so far. Progress's stop token breaks it off instead.
    void stop();

    /// For the run: waits while paused, unless `cancel` is requested. False once stopped.
    bool may_continue(const std::stop_token& cancel);

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    bool is_paused_ = false;
    bool is_stopped_ = false;
};

/// Live events, on the thread that called run_study. Each is optional.
struct RunObserver {
    /// Once, first: the labels, the plan, the sites' names, and each curve without points.
    std::function<void(const RunResult& outline)> started;
    /// `curve` is an index into RunResult::curves. The curves grow side by side.
    std::function<void(std::size_t curve, const CurvePoint& point)> evaluated;
    /// Of the federation, not of its baselines.
    std::function<void(const SiteUpdate& update)> updated;
};

/// How much of a rehearsal is scored. Its model is the same whichever it is.
enum class RunDetail : std::uint8_t {
    all,
    without_curves,
    only_scores, ///< Without those of groups, too
};

struct LoadedSites;

struct RunOptions {
    bool baselines = false;   ///< Also trains without privacy and at each site alone, and adapts the model at each. A
                              ///< real run refuses this.
    Ledger* ledger = nullptr; ///< A real run needs one. A rehearsal never touches it.
    Progress progress;
    RunControl* control = nullptr;
    RunObserver observer;
    /// Called before each message. It throws if a patient may no longer be used, and the run then ends.
    std::function<void()> check_patients;
    RunDetail detail = RunDetail::all;
    /// For rehearsals of one cohort that differ only in their privacy: the first fills it, and the others load nothing.
    LoadedSites* loaded = nullptr;
};

/// Runs the study on this computer, with the sites on worker threads. A rehearsal is repeatable from its seed. A
/// real run that breaks off after its first update returns the model so far, and is charged for what it released.
RunResult run_study(const Cohort& cohort, const Study& study, const RunOptions& options = {});

} // namespace fcm
