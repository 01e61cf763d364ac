#include "app/cli/commands.h"
#include "app/cli/first_people.h"
#include "app/cli/officer_options.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/signals.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/access/staff.h"

#include <nlohmann/json.hpp>

namespace fcm::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Arguments : WorkspaceArguments, OfficerOptions {
    PassphraseSource new_passphrase{"new-passphrase"};
    std::string name;
    StaffRole role = StaffRole::reviewer;
    int minutes = 0;

    [[nodiscard]] std::string chosen_passphrase() const { return new_passphrase.read("New passphrase", Ask::twice); }
};

void encrypt(const Arguments& arguments) {
    if (is_encrypted(arguments.workspace)) {
        throw Error(arguments.workspace.string() + ": this workspace is encrypted already.");
    }
    const bool has_officer = [&] {
        Workspace workspace(arguments.workspace);
        return has_passphrase(workspace);
    }();
    const auto people = given_or_asked_people(arguments.name, has_officer);
    if (!people) {
        throw Error(fmt::format("There is no terminal to ask on. Set {}, or give --workspace-passphrase-file.",
                                passphrase_variable));
    }
    encrypt_workspace(arguments.workspace, *people, progress_bar(stop_on_signal()));
    tell_recovery_code(people);
    print_result(arguments.json, {{"encrypted", true}, {"officer", people->officer}},
                 "The workspace is encrypted. Earlier backups are not: make a new one, and then delete those.");
}

void print_people(Workspace& workspace, bool as_json) {
    Json json{{"you", workspace.user().name},
              {"people", Json::array()},
              {"recovery_code", has_recovery_code(workspace)},
              {"idle_minutes", idle_minutes(workspace)}};
    std::vector<std::vector<std::string>> rows{{"Name", "Role", ""}};
    for (const StaffMember& person : list_staff(workspace)) {
        const std::string role(staff_role_names.at(std::to_underlying(person.role)));
        json["people"].push_back({{"name", person.name}, {"role", role}});
        rows.push_back({person.name, role, person.key == workspace.user().key ? "You" : ""});
    }
    print_result(as_json, json, rows);
    if (!has_recovery_code(workspace)) {
        tell("There is no recovery code. `people recovery-code` makes one.");
    }
}

/// The command acts as the officer, and then lists the people.
std::shared_ptr<Arguments> as_officer(Command command, void (*act)(Officer&, const Arguments&)) {
    auto arguments = add_workspace_arguments<Arguments>(command);
    arguments->add_to(command);
    command.action([arguments, act] {
        Workspace workspace(arguments->workspace);
        std::ignore = list_staff(workspace); // Refuses a plain one before anything is asked
        Officer officer = arguments->officer(workspace);
        act(officer, *arguments);
        print_people(workspace, arguments->json);
    });
    return arguments;
}

void add_people_commands(Command program) {
    const auto people = program.add("people", "Say who can open an encrypted workspace, and in which role",
                                    "fedclimask people list study.fcm");
    const std::vector<std::string> roles(staff_role_names.begin(), staff_role_names.end());

    auto command = people.add("list", "List them", "fedclimask people list study.fcm");
    command.action([arguments = add_workspace_arguments(command)] {
        Workspace workspace(arguments->workspace);
        print_people(workspace, arguments->json);
    });

    command = people.add("add", "Let someone in, with a passphrase of their own",
                         "fedclimask people add study.fcm \"Night reviewer\" --role reviewer");
    auto arguments = as_officer(command, [](Officer& officer, const Arguments& given) {
        add_person(officer, given.name, given.role, given.chosen_passphrase());
    });
    command.option("NAME", arguments->name, "As the log will show it");
    command.choice("--role", arguments->role, roles,
                   "A reviewer reads notes, a researcher runs studies, and an officer does everything");
    command.require("--role");
    arguments->new_passphrase.add_to(command);

    command =
        people.add("role", "Give someone another role", "fedclimask people role study.fcm \"Night reviewer\" officer");
    arguments = as_officer(
        command, [](Officer& officer, const Arguments& given) { change_role(officer, given.name, given.role); });
    command.option("NAME", arguments->name, "Their name");
    command.choice("ROLE", arguments->role, roles, "Their new role");
    command.require("ROLE");

    command = people.add("remove", "Shut someone out", "fedclimask people remove study.fcm \"Night reviewer\"");
    arguments =
        as_officer(command, [](Officer& officer, const Arguments& given) { remove_person(officer, given.name); });
    command.option("NAME", arguments->name, "Their name");

    command = people.add("reset", "Replace a forgotten passphrase. The recovery code will do for the officer's.",
                         "fedclimask people reset study.fcm \"Night reviewer\"");
    arguments = as_officer(command, [](Officer& officer, const Arguments& given) {
        reset_passphrase(officer, given.name, given.chosen_passphrase());
    });
    command.option("NAME", arguments->name, "Whose");
    arguments->new_passphrase.add_to(command);

    command =
        people.add("idle", "Say how soon the window locks when nobody uses it", "fedclimask people idle study.fcm 5");
    arguments =
        as_officer(command, [](Officer& officer, const Arguments& given) { set_idle_minutes(officer, given.minutes); });
    command.option("MINUTES", arguments->minutes, "At first: 10");

    command = people.add("recovery-code", "Print a new recovery code, in place of any earlier one",
                         "fedclimask people recovery-code study.fcm");
    arguments = add_workspace_arguments<Arguments>(command);
    arguments->add_to(command);
    command.action([arguments] {
        Workspace workspace(arguments->workspace);
        Officer officer = arguments->officer(workspace);
        const std::string code = renew_recovery_code(officer);
        print_result(arguments->json, {{"recovery_code", code}}, code);
    });
}

/// Never from the keychain: whoever finds the computer unlocked must not be able to change it.
std::string sign_in_anew(const std::filesystem::path& workspace) {
    auto passphrase = given_passphrase();
    if (!passphrase && !can_ask()) {
        throw Error(fmt::format("There is no terminal to ask on. Set {}, or give --workspace-passphrase-file.",
                                passphrase_variable));
    }
    if (!passphrase) {
        passphrase = ask_passphrase("Your passphrase");
    }
    sign_in(workspace, *passphrase);
    return *passphrase;
}

void change_own_passphrase(const Arguments& arguments) {
    const std::string present = sign_in_anew(arguments.workspace);
    Workspace workspace(arguments.workspace);
    const StaffMember person = change_passphrase(workspace, present, arguments.chosen_passphrase());
    print_result(arguments.json, {{"name", person.name}},
                 "The passphrase is changed. Earlier backups still open with the old one.");
}

void add_passphrase_commands(Command program) {
    const auto own = program.add("passphrase", "Change or remember your own passphrase for an encrypted workspace",
                                 "fedclimask passphrase change study.fcm");
    auto command = own.add("change", "Choose another", "fedclimask passphrase change study.fcm");
    const auto changing = add_workspace_arguments<Arguments>(command);
    changing->new_passphrase.add_to(command);
    command.action([changing] { change_own_passphrase(*changing); });

    command = own.add("remember", "Keep it in the desktop's keychain", "fedclimask passphrase remember study.fcm");
    command.action([arguments = add_workspace_arguments(command)] {
        remember_passphrase(arguments->workspace, sign_in_anew(arguments->workspace));
        print_result(arguments->json, {{"remembered", true}},
                     "Whoever is logged in as you can now open this workspace.");
    });

    command = own.add("forget", "Take it out of the keychain", "fedclimask passphrase forget study.fcm");
    command.action([arguments = add_workspace_arguments(command)] {
        const bool had_it = forget_passphrase(arguments->workspace);
        print_result(arguments->json, {{"forgotten", had_it}}, had_it ? "Forgotten." : "No open keychain has it.");
    });
}

} // namespace

void add_access_commands(Command program) {
    const auto command = program.add("encrypt", "Encrypt a workspace that is not",
                                     "fedclimask encrypt study.fcm --officer \"Privacy office\"");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("--officer", arguments->name, "The privacy officer's name (default: the login name)");
    command.action([arguments] { encrypt(*arguments); });
    add_people_commands(program);
    add_passphrase_commands(program);
}

} // namespace fcm::cli
