#include "core/base/signals.h"

#include <csignal>
#include <thread>

namespace fcm {

std::stop_token stop_on_signal() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    const std::stop_source source;
    std::thread([signals, source] {
        int received = 0;
        sigwait(&signals, &received);
        source.request_stop();
        // A second signal does not wait for a long step. All that matters is on disk.
        sigwait(&signals, &received);
        std::_Exit(1);
    }).detach();
    return source.get_token();
}

} // namespace fcm
