#include "app/cli/commands.h"
#include "app/cli/run_printing.h"
#include "app/cli/shared_options.h"
#include "app/cli/study_options.h"
#include "app/cli/terminal.h"
#include "core/base/system.h"
#include "core/federation/remote/offer.h"
#include "core/workflows/remote/relay.h"

#include <QFile>

namespace fcm::cli {
namespace {

/// The largest model, in Base64, with room for the offer.
constexpr qint64 longest_letter = most_parameters * 6;

struct Arguments : WorkspaceArguments {
    RelaySite site;
    Relay relay;
    StudyOptions study;
};

Party checked(const Party& party, std::string_view setting) {
    return {checked_name(setting, party.name), country_code(party.country)};
}

/// Standard input, a line at a time.
class Input {
public:
    Input() { std::ignore = file_.open(stdin, QIODevice::ReadOnly); }

    std::string line(qint64 longest) {
        constexpr qint64 piece = 1 << 20;
        std::string line;
        while (!line.ends_with('\n')) {
            const QByteArray more = file_.readLine(piece);
            if (more.isEmpty()) {
                break;
            }
            if (std::ssize(line) > longest) {
                throw Error(fmt::format("A line of input may take at most {} bytes.", longest));
            }
            line.append(more.data(), more.size());
        }
        return line;
    }

private:
    QFile file_;
};

void answer(const Arguments& given) {
    const RelaySite site{checked(given.site.self, "name"), checked(given.site.server, "server"), given.site.device};
    print(answer_letter(given.workspace, site, Input().line(longest_letter)) + "\n");
}

void lead(const Arguments& given) {
    // If the carrier dies, the model that the sites have paid for must still be saved.
    survive_closed_pipes();
    Input input;
    Relay relay = given.relay;
    relay.server = checked(relay.server, "server");
    relay.tell = tell;
    relay.carry = [&](const MessagesByNode& letters) {
        print(nlohmann::json(letters).dump() + "\n");
        std::fflush(stdout);
        try {
            return nlohmann::json::parse(input.line(longest_letter * std::ssize(letters))).get<MessagesByNode>();
        } catch (const nlohmann::json::exception&) {
            throw Error("The carrier has gone, or its input is not a line of JSON with each node's answer.");
        }
    };
    const Study study = given.study.study();
    Workspace::create(given.workspace);
    Project project(given.workspace);
    const SavedRun saved = lead_relayed_run(project, study, relay);
    print("{}\n");
    print_run(saved, given.json);
    if (!saved.result.is_finished) {
        throw Error(fmt::format("The run did not finish. The model so far is saved as run {}.", saved.key));
    }
}

void add_party(Command command, Party& party, const char* name, const char* country, const char* help) {
    command.option(name, party.name, help);
    command.option(country, party.country, "Where that is");
    command.require(name);
    command.require(country);
}

} // namespace

void add_relay_commands(Command program) {
    const std::string server = " --server \"Example Institute\" --server-country DE";
    const std::string example = "fedclimask relay site study.fcm --name Tokyo --country JP" + server;
    const auto relay =
        program.add("relay", "Take part in a run whose messages Flower or another program carries", example);

    auto command =
        relay.add("site", "Answer one letter from standard input, under the site's policy and ledger", example);
    auto arguments = std::make_shared<Arguments>();
    command.option("WORKSPACE", arguments->workspace, "The workspace file");
    add_party(command, arguments->site.self, "--name", "--country", "This site's");
    add_party(command, arguments->site.server, "--server", "--server-country",
              "Who runs the server. A study for another is declined.");
    command.option("--device", arguments->site.device, "auto, cpu, cuda or cuda:N, unless a study asks for one");
    command.action([arguments] { answer(*arguments); });

    command = relay.add("lead", "Lead a run: print lines of letters, read lines of answers, and save the model",
                        "fedclimask relay lead desk.fcm --node 1 --node 2 --labels Cardiology" + server);
    arguments = add_workspace_arguments<Arguments>(command);
    add_party(command, arguments->relay.server, "--server", "--server-country",
              "Who runs this server. Privacy officers see this.");
    command.option("--node", arguments->relay.nodes, "The carrier's name for a site; once for each");
    command.require("--node");
    command.option("--wait", arguments->relay.wait, "Seconds to wait for the sites' officers (default: a day)");
    arguments->study.add_to(command);
    command.action([arguments] { lead(*arguments); });
}

} // namespace fcm::cli
