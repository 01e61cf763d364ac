#pragma once

#include <condition_variable>
#include <mutex>

namespace fcm {

/// False, and at once, if a stop is requested.
inline bool pause_for(double seconds, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::duration<double>(seconds), [] { return false; });
    return !stop.stop_requested();
}

} // namespace fcm
