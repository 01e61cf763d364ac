#pragma once

#include "core/workspace/anchor.h"

#include <nlohmann/json.hpp>

namespace fcm {

/// Appends to the hash-chained log, inside the caller's transaction if there is one. `details` never holds note text
/// or a patient's id.
void record_event(Workspace& workspace, std::string_view event, const nlohmann::json& details);

struct LoggedEvent {
    std::int64_t number = 0; ///< From 1
    std::string time;
    std::string user;
    std::string event;
    std::string details; ///< JSON
    std::string hash;
};

/// The last `limit` events, or all for a negative limit, newest first. With `kind`, only events of that name.
std::vector<LoggedEvent> list_events(Workspace& workspace, std::int64_t limit, std::string_view kind = {});

struct LogCheck {
    bool is_intact = true;
    std::int64_t events = 0; ///< That were found sound
    std::string hash;        ///< Of the last of those
    Standing standing = Standing::current;
    std::string verdict; ///< In plain words
};

/// Follows the chain from its first event, and compares its end with the anchor.
LogCheck verify_log(Workspace& workspace);

} // namespace fcm
