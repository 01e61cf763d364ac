#include "app/cli/federation/federation_options.h"
#include "app/cli/terminal.h"
#include "core/network/member/connection_check.h"
#include "core/network/wire.h"
#include "core/workflows/remote/enrolment.h"

namespace fcm::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Arguments : WorkspaceArguments {
    Role role = Role::site;
    std::filesystem::path invitation;
    std::string hospital;
    Detour detour;
};

Json membership_json(const Membership& membership) {
    const CertificateFacts own = read_certificate(membership.credentials.certificate);
    return {{"name", own.subject.name},
            {"role", own.subject.role},
            {"country", own.subject.country},
            {"fingerprint", own.fingerprint},
            {"expires", shown_time(own.expires)},
            {"federation", membership.federation()},
            {"hub",
             {{"organisation", membership.hub().name},
              {"country", membership.hub().country},
              {"address", membership.route.address.text()},
              {"fingerprint", read_certificate(membership.authority).fingerprint}}}};
}

void print_membership(const Membership& membership, bool as_json) {
    if (as_json) {
        print_json(membership_json(membership));
        return;
    }
    const CertificateFacts own = read_certificate(membership.credentials.certificate);
    print_table({{"Member",
                  fmt::format("{}, until {}", with_country(membership.self()), shown_time(own.expires).substr(0, 10))},
                 {"Its fingerprint", show_fingerprint(own.fingerprint)},
                 {"Federation", membership.federation()},
                 {"Hub", fmt::format("{}, at {}", with_country(membership.hub()), membership.route.address.text())},
                 {"Hub's fingerprint", show_fingerprint(read_certificate(membership.authority).fingerprint)}});
}

void join(const Arguments& arguments) {
    const Invitation invitation = read_invitation(arguments.invitation);
    if (invitation.role != arguments.role) {
        throw SettingError(fmt::format("This invitation is for `{} join`.", name_of(invitation.role)));
    }
    if (invitation.role == Role::run_operator) {
        Workspace::create(arguments.workspace);
    }
    Workspace workspace(arguments.workspace);
    print_membership(enrol(workspace, invitation, arguments.hospital, arguments.detour), arguments.json);
}

void check(const Arguments& arguments) {
    Workspace workspace(arguments.workspace);
    const Membership membership = require_membership(workspace, arguments.role);
    const auto steps = check_connection(membership);
    Json json = membership_json(membership);
    std::vector<std::vector<std::string>> rows;
    for (const auto& [step, is_passed, text] : steps) {
        json["steps"].push_back({{"step", step}, {"passed", is_passed}, {"text", text}});
        rows.push_back({step, is_passed ? "ok" : "FAILED", text});
    }
    if (arguments.json) {
        print_json(json);
    } else {
        print_membership(membership, false);
        print("\n");
        print_table(rows);
    }
    if (!steps.back().is_passed) {
        throw Error(steps.back().text);
    }
}

void route(const Arguments& arguments) {
    Workspace workspace(arguments.workspace);
    Membership membership = require_membership(workspace, arguments.role);
    reroute(membership.route, arguments.detour);
    save_membership(member_folder(workspace, arguments.role), membership);
    check(arguments);
}

void renew(const Arguments& arguments) {
    Workspace workspace(arguments.workspace);
    print_membership(
        renew_membership(member_folder(workspace, arguments.role), require_membership(workspace, arguments.role)),
        arguments.json);
}

void leave_it(const Arguments& arguments) {
    Workspace workspace(arguments.workspace);
    leave(workspace, arguments.role);
    print_result(arguments.json, {{"left", true}},
                 "The key is deleted. Ask the hub's administrator to revoke the name.");
}

} // namespace

void add_member_commands(Command parent, Role role) {
    std::shared_ptr<Arguments> arguments;
    const auto add = [&](const char* name, const char* summary, const char* example, void (*act)(const Arguments&)) {
        const Command command =
            parent.add(name, summary, fmt::format("fedclimask {} {} study.fcm{}", name_of(role), name, example));
        arguments = add_workspace_arguments<Arguments>(command);
        arguments->role = role;
        command.action([arguments, act] { act(*arguments); });
        return command;
    };
    const auto add_detour = [&](Command command) {
        command.option("--address", arguments->detour.address, "HOST:PORT to dial, if not the invitation's");
        command.option("--proxy", arguments->detour.proxy, "An HTTP proxy: http://[USER:PASSWORD@]HOST:PORT");
    };
    const Command joining =
        add("join", "Make a key, and join a federation with an invitation", " mine.invitation", join);
    joining.option("INVITATION", arguments->invitation, "The file from the hub's administrator");
    add_detour(joining);
    if (role == Role::site) {
        joining.option("--hospital", arguments->hospital, "Whose notes the site serves, if the workspace has several");
    }
    add("check", "Show the fingerprints, and try each step of the way to the hub", "", check);
    add_detour(add("route", "Change the address or the proxy; an empty value undoes that",
                   " --proxy http://proxy.example.org:3128", route));
    add("renew", "Get a new certificate for the same key", "", renew);
    add("leave", "Delete this member's key", "", leave_it);
}

} // namespace fcm::cli
