#include "app/cli/commands.h"
#include "app/cli/federation/federation_options.h"
#include "app/cli/terminal.h"
#include "core/network/hub/hub_server.h"
#include "core/network/pause.h"
#include "core/network/wire.h"

namespace fcm::cli {
namespace {

struct Arguments {
    std::filesystem::path folder;
    bool json = false;
    FederationPlan plan;
    std::string listen;
    std::string member;
    InviteOptions invite;
};

std::shared_ptr<Arguments> add_folder(Command command, void (*act)(const Arguments&)) {
    auto arguments = std::make_shared<Arguments>();
    command.option("FOLDER", arguments->folder, "The hub's folder");
    command.flag("--json", arguments->json, "Print the result as JSON");
    command.action([arguments, act] { act(*arguments); });
    return arguments;
}

void create(const Arguments& arguments) {
    Registry::create(arguments.folder, arguments.plan);
    Registry registry(arguments.folder);
    const auto fingerprint = read_certificate(registry.authority().certificate).fingerprint;
    print_result(arguments.json, {{"address", registry.address().text()}, {"fingerprint", fingerprint}},
                 fmt::format("The federation is made. Its fingerprint is {}.", show_fingerprint(fingerprint)));
}

void run(const Arguments& arguments) {
    const auto stop = stop_on_signal();
    if (!arguments.plan.address.empty()) {
        Registry(arguments.folder).set_address(parse_address("address", arguments.plan.address));
    }
    const HubServer server(arguments.folder, arguments.listen, log_line);
    const std::string dialled = Registry(arguments.folder).address().text();
    print_result(arguments.json, {{"listening", server.address().text()}, {"address", dialled}},
                 fmt::format("Listening on {}. Members dial {}.", server.address().text(), dialled));
    if (arguments.listen.empty()) {
        tell("Only this computer can reach it. For others, add --listen 0.0.0.0.");
    }
    std::fflush(stdout);
    while (pause_for(60, stop)) {
    }
}

void invite(const Arguments& arguments) {
    Registry registry(arguments.folder);
    arguments.invite.carry_out(std::bind_front(&Registry::invite, &registry), arguments.json);
}

void list_members(const Arguments& arguments) {
    Registry registry(arguments.folder);
    const auto members = registry.members();
    const auto fingerprint = read_certificate(registry.authority().certificate).fingerprint;
    tell("The hub's fingerprint is " + show_fingerprint(fingerprint));
    if (arguments.json) {
        print_json({{"members", members}, {"hub_fingerprint", fingerprint}});
    } else {
        print_members(members);
    }
}

void revoke(const Arguments& arguments) {
    Registry(arguments.folder).revoke(arguments.member);
    list_members(arguments);
}

} // namespace

void add_hub_commands(Command program) {
    const auto hub =
        program.add("hub", "Make and run a federation's hub", "fedclimask hub run /var/lib/fedclimask-hub");
    auto command = hub.add("create", "Make a federation, with its own certificate authority",
                           "fedclimask hub create hub --name \"Heart study\" --organisation \"Example Institute\" "
                           "--country DE --address hub.example.org:7443");
    auto arguments = add_folder(command, create);
    command.option("--name", arguments->plan.name, "Of the federation");
    command.option("--organisation", arguments->plan.organisation, "Who runs the hub. Privacy officers see this.");
    command.option("--country", arguments->plan.country, "Where the hub is");
    command.option("--address", arguments->plan.address,
                   "HOST:PORT that members dial. It need not be a local address.");
    for (const auto* option : {"--name", "--organisation", "--country", "--address"}) {
        command.require(option);
    }

    command = hub.add("run", "Serve the federation until stopped", "fedclimask hub run hub --listen 0.0.0.0");
    arguments = add_folder(command, run);
    command.option("--listen", arguments->listen,
                   "HOST[:PORT] to listen on (default: loopback, at the port that members dial)");
    command.option("--address", arguments->plan.address, "Change what members dial. A new host needs new invitations.");

    command = hub.add("invite", "Write an invitation for a site or an operator",
                      "fedclimask hub invite hub --site Tokyo --country JP --output tokyo.invitation");
    add_folder(command, invite)->invite.add_to(command);

    command = hub.add("members", "List the members and the invitations", "fedclimask hub members hub");
    add_folder(command, list_members);

    command = hub.add("revoke", "Shut a member out, or withdraw an invitation", "fedclimask hub revoke hub Tokyo");
    command.option("MEMBER", add_folder(command, revoke)->member, "Its name");
}

} // namespace fcm::cli
