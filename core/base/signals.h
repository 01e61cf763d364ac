#pragma once

#include <stop_token>

namespace fcm {

/// Requested at SIGINT or SIGTERM, so that the work can undo itself. Call it once.
std::stop_token stop_on_signal();

} // namespace fcm
