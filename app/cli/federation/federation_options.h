#pragma once

#include "app/cli/shared_options.h"
#include "core/base/signals.h"
#include "core/network/status.h"

// What the hub's, the site's and the operator's commands share.

namespace fcm::cli {

/// To standard error, after the time.
void log_line(const std::string& line);

/// A Unix time, in ISO 8601.
std::string shown_time(double time);

struct InviteOptions {
    std::string site;
    std::string run_operator;
    std::string country;
    int days = 0;
    std::filesystem::path output;

    void add_to(Command command);
    /// Has `invite` make the invitation, and saves it.
    void carry_out(const std::function<Invitation(const Party&, Role, int days)>& invite, bool as_json) const;
};

void print_members(const std::vector<MemberStatus>& members);

/// join, check, route, renew and leave.
void add_member_commands(Command parent, Role role);

} // namespace fcm::cli
