#include "core/base/signals.h"

#include <atomic>
#include <csignal>
#include <thread>

namespace fcm {
namespace {

std::atomic<bool> was_signalled = false;

void note_signal(int /*number*/) {
    // A second signal does not wait for a long step. All that matters is on disk.
    if (was_signalled.exchange(true)) {
        std::_Exit(1);
    }
}

} // namespace

std::stop_token stop_on_signal() {
    std::signal(SIGINT, note_signal);
    std::signal(SIGTERM, note_signal);
    const std::stop_source source;
    // A handler may do no more than set a flag.
    std::thread([source] {
        while (!was_signalled) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        source.request_stop();
    }).detach();
    return source.get_token();
}

} // namespace fcm
