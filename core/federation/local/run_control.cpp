#include "core/federation/local/run.h"

namespace fcm {

void RunControl::set_paused(bool paused) {
    const std::scoped_lock lock(mutex_);
    is_paused_ = paused;
    changed_.notify_all();
}

void RunControl::stop() {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
    changed_.notify_all();
}

bool RunControl::may_continue(const std::stop_token& cancel) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, cancel, [this] { return !is_paused_ || is_stopped_; });
    return !is_stopped_;
}

} // namespace fcm
