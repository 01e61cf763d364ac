#include "app/cli/federation/federation_options.h"

#include "app/cli/terminal.h"
#include "core/base/private_files.h"
#include "core/network/hub/registry.h"
#include "core/network/member/membership.h"
#include "core/network/wire.h"
#include "core/workspace/workspace.h"

namespace fcm::cli {

std::string shown_time(double time) {
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(std::clamp(time, 0.0, 1e11)))
        .toUTC()
        .toString(Qt::ISODate)
        .toStdString();
}

void log_line(const std::string& line) { tell(current_time() + "  " + line); }

void InviteOptions::add_to(Command command) {
    days = invitation_days;
    command.option("--site", site, "The name of a hospital's site");
    command.option("--operator", run_operator, "Or the name of someone who will launch studies");
    command.option("--country", country, "Where they are: a name or an ISO code");
    command.require("--country");
    command.option("--days", days, "How long the invitation lasts (default: 14)");
    command.option("--output", output, "The invitation file to write");
    command.require("--output");
}

void InviteOptions::carry_out(const std::function<Invitation(const Party&, Role, int)>& invite, bool as_json) const {
    if (site.empty() == run_operator.empty()) {
        throw SettingError("Give either --site or --operator.");
    }
    require_replaceable(output, invitation_file);
    const Invitation invitation = invite({checked_name("name", site + run_operator), country_code(country)},
                                         site.empty() ? Role::run_operator : Role::site, days);
    write_private_file(output, write_invitation(invitation));
    const auto fingerprint = read_certificate(invitation.authority).fingerprint;
    print_result(as_json,
                 {{"name", invitation.name},
                  {"role", invitation.role},
                  {"expires", shown_time(invitation.expires)},
                  {"hub_fingerprint", fingerprint}},
                 fmt::format("Send {} to {} privately: whoever has it can join, once, until {}.", output.string(),
                             invitation.name, shown_time(invitation.expires)));
}

void print_members(const std::vector<MemberStatus>& members) {
    std::vector<std::vector<std::string>> rows{
        {"Member", "Role", "Country", "State", "Device", "Round trip", "Expires"}};
    for (const MemberStatus& member : members) {
        rows.push_back({member.name, name_of(member.role), country_name(member.country), name_of(member.state),
                        member.device, member.latency_ms > 0 ? fmt::format("{:.0f} ms", member.latency_ms) : "",
                        member.state == MemberState::revoked ? "" : shown_time(member.expires).substr(0, 10)});
    }
    print_table(rows);
}

} // namespace fcm::cli
