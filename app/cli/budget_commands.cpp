#include "app/cli/commands.h"
#include "app/cli/officer_options.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/workflows/privacy/privacy_desk.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/access/staff.h"
#include "core/workspace/audit_log.h"

namespace fcm::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Arguments : WorkspaceArguments, OfficerOptions {
    PassphraseSource new_passphrase{"new-passphrase"};
    std::string hospital;
    std::optional<double> epsilon;
    std::optional<double> delta;
    Exception exception = Exception::no_privacy;
    bool always = false;
    bool withdraws = false;
    std::optional<std::int64_t> last;
    std::string event;
};

std::string remarks(const Account& account) {
    std::vector<std::string> parts;
    for (const auto& [applies, remark] : {std::pair{!account.has_notes, "no notes"},
                                          {account.is_conditional, "conditional on other sites' noise"},
                                          {account.has_carried_over, "counts the same patients under another name"}}) {
        if (applies) {
            parts.emplace_back(remark);
        }
    }
    for (const auto [name, approval] : std::views::zip(exception_names, account.approvals)) {
        if (approval != Approval::none) {
            parts.push_back(fmt::format("{} approved {}", name, approval_names.at(std::to_underlying(approval))));
        }
    }
    return join(parts, "; ");
}

void show_budgets(Workspace& workspace, bool as_json) {
    const auto standing = Anchor(workspace).standing();
    Json json{{"standing", standing_names.at(std::to_underlying(standing))},
              {"has_passphrase", has_passphrase(workspace)},
              {"hospitals", Json::array()},
              {"charges", Json::array()}};
    std::vector<std::vector<std::string>> accounts{
        {"Hospital", "ε together", "at δ", "ε budget", "δ budget", "Largest ε that fits", "Best attack", ""}};
    for (const Account& account : list_accounts(workspace)) {
        json["hospitals"].push_back(account_json(account));
        accounts.push_back({account.name, show_epsilon(account.spent().epsilon),
                            fmt::format("{:g}", account.spent().delta), show_epsilon(account.budget.epsilon),
                            fmt::to_string(account.budget.delta), show_epsilon_at_least(account.epsilon_left()),
                            percent_at_most(account.spending.best_recall(quoted_false_alarms)), remarks(account)});
    }
    std::vector<std::vector<std::string>> charges{{"Time", "By", "ε", "δ", "Release"}};
    for (const ChargeRecord& record : list_charges(workspace)) {
        json["charges"].push_back(charge_json(record));
        charges.push_back({record.time, record.user, show_epsilon(record.charge.price.epsilon),
                           fmt::to_string(record.charge.price.delta), record.charge.description});
    }
    print_result(as_json, json, accounts);
    if (!as_json && charges.size() > 1) {
        print(
            "\nStudies are composed at the budget's δ, so they come to less than the sum of their ε. The best attack\n"
            "on them all recognises that share of patients, while it wrongly accuses 1% of outsiders.\n\n");
        print_table(charges);
    }
    if (standing != Standing::current) {
        tell(fmt::format("Warning: {} Real runs are refused until `budget reconcile`.", describe(standing)));
    }
}

/// A script's first passphrase for the officer. Whoever made the workspace goes on as a researcher.
void hand_over(Workspace& workspace, const std::string& passphrase) {
    if (auto maker = Officer::signed_in(workspace); maker && !owner_of(workspace.path(), passphrase)) {
        add_person(*maker, "Privacy officer", StaffRole::officer, passphrase);
        change_role(*maker, workspace.user().name, StaffRole::researcher);
    }
}

void choose_passphrase(const Arguments& arguments) {
    Workspace workspace(arguments.workspace);
    constexpr auto twice = Ask::twice;
    if (workspace.is_encrypted() && list_staff(workspace).size() == 1 && arguments.passphrase.is_given() &&
        !arguments.new_passphrase.is_given()) {
        hand_over(workspace, arguments.passphrase.read({}));
    } else if (has_passphrase(workspace)) {
        Officer officer(workspace, arguments.passphrase.read("Present passphrase"));
        officer.change_passphrase(arguments.new_passphrase.read("New passphrase", twice));
    } else {
        const auto& source = arguments.new_passphrase.is_given() ? arguments.new_passphrase : arguments.passphrase;
        set_first_passphrase(workspace, source.read("New passphrase", twice));
    }
    print_result(arguments.json, {{"has_passphrase", true}},
                 "The passphrase is set. It cannot be recovered, so keep it safe.");
}

/// Makes the command ask for the passphrase, act, and show the budgets.
std::shared_ptr<Arguments> as_officer(Command command, void (*act)(Officer&, const Arguments&)) {
    auto arguments = add_workspace_arguments<Arguments>(command);
    arguments->add_to(command);
    command.action([arguments, act] {
        Workspace workspace(arguments->workspace);
        Officer officer = arguments->officer(workspace);
        act(officer, *arguments);
        show_budgets(workspace, arguments->json);
    });
    return arguments;
}

void approve(Officer& officer, const Arguments& arguments) {
    if (arguments.always && arguments.withdraws) {
        throw SettingError("Give --always or --withdraw, not both.");
    }
    const auto extent = arguments.always ? Approval::always : Approval::once;
    officer.approve(arguments.hospital, arguments.exception, arguments.withdraws ? Approval::none : extent);
    if (arguments.exception == Exception::no_privacy && !arguments.withdraws) {
        tell("Warning: such a run is recorded as ε = ∞, which uses up any finite budget for good.");
    }
}

void reconcile(Officer& officer, const Arguments& arguments) {
    const auto recovered = officer.reconcile(arguments.epsilon.value_or(0), arguments.delta.value_or(0));
    tell(fmt::format("Reconciled: {} came back from this computer's record. Only this file may now spend.",
                     counted(recovered, "charge")));
}

void show_log(const Arguments& arguments) {
    if (arguments.last.value_or(1) < 1) {
        throw SettingError("last must be at least 1.");
    }
    Workspace workspace(arguments.workspace);
    const auto events = list_events(workspace, arguments.last.value_or(-1), arguments.event);
    auto json = Json::array();
    std::vector<std::vector<std::string>> rows{{"No.", "Time", "User", "Event", "Details"}};
    for (const auto& [number, time, user, event, details, hash] : events | std::views::reverse) {
        json.push_back({{"number", number},
                        {"time", time},
                        {"user", user},
                        {"event", event},
                        {"details", Json::accept(details) ? Json::parse(details) : Json(details)},
                        {"hash", hash}});
        rows.push_back({std::to_string(number), time, user, event, details});
    }
    print_result(arguments.json, {{"events", json}}, rows);
}

void verify(const WorkspaceArguments& arguments) {
    Workspace workspace(arguments.workspace);
    const auto check = verify_log(workspace);
    if (arguments.json || check.is_intact) {
        print_result(arguments.json,
                     {{"intact", check.is_intact},
                      {"events", check.events},
                      {"last_hash", check.hash},
                      {"standing", standing_names.at(std::to_underlying(check.standing))},
                      {"verdict", check.verdict}},
                     check.verdict);
    }
    if (!check.is_intact) {
        throw Error(check.verdict);
    }
}

void add_log_commands(Command program) {
    const auto log = program.add("log", "Read or verify the audit log", "fedclimask log verify study.fcm");
    auto command = log.add("show", "List the events", "fedclimask log show study.fcm --event release");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("--last", arguments->last, "Only this many of the newest");
    command.option("--event", arguments->event, "Only this kind: import, read, export, approval, budget, release...");
    command.action([arguments] { show_log(*arguments); });

    command = log.add("verify", "Check that no event was changed, removed or cut off the end",
                      "fedclimask log verify study.fcm");
    command.action([arguments = add_workspace_arguments(command)] { verify(*arguments); });
}

} // namespace

void add_budget_commands(Command program) {
    const auto budget =
        program.add("budget", "See and govern what each hospital may spend", "fedclimask budget show study.fcm");
    auto command = budget.add("show", "Show the budgets and every charge", "fedclimask budget show study.fcm --json");
    command.action([arguments = add_workspace_arguments(command)] {
        Workspace workspace(arguments->workspace);
        show_budgets(workspace, arguments->json);
    });

    command = budget.add("passphrase", "Set or change the privacy officer's passphrase",
                         "fedclimask budget passphrase study.fcm");
    auto arguments = add_workspace_arguments<Arguments>(command);
    arguments->passphrase.add_to(command);
    arguments->new_passphrase.add_to(command);
    command.action([arguments] { choose_passphrase(*arguments); });

    command = budget.add("set", "Change a budget",
                         "fedclimask budget set study.fcm --hospital \"Community Hospital\" --epsilon 6");
    arguments = as_officer(command, [](Officer& officer, const Arguments& given) {
        officer.set_budget(given.hospital, given.epsilon, given.delta);
    });
    command.option("--hospital", arguments->hospital, "Default: all of them");
    command.option("--epsilon", arguments->epsilon, "The most ε that all studies together may spend; inf for no cap");
    command.option("--delta", arguments->delta, "The same for δ");

    command = budget.add("approve", "Approve one real run without privacy, or with secure sum",
                         "fedclimask budget approve study.fcm --run secure-sum");
    arguments = as_officer(command, approve);
    command.choice("--run", arguments->exception, {exception_names.begin(), exception_names.end()}, "The kind of run");
    command.require("--run");
    command.option("--hospital", arguments->hospital, "Default: all of them");
    command.flag("--always", arguments->always, "Every run with secure sum, from now on");
    command.flag("--withdraw", arguments->withdraws, "Take the approval back");

    command = budget.add("separate",
                         "State that hospitals with the same ids have other patients, who bring no spending along",
                         "fedclimask budget separate study.fcm");
    as_officer(command, [](Officer& officer, const Arguments&) { officer.separate_patients(); });

    command = budget.add("reconcile", "Let a copied or restored workspace spend again",
                         "fedclimask budget reconcile restored.fcm");
    arguments = as_officer(command, reconcile);
    command.option("--spent-epsilon", arguments->epsilon,
                   "ε spent from copies on other computers, to charge to every hospital");
    command.option("--spent-delta", arguments->delta, "The same for δ");

    add_log_commands(program);
}

} // namespace fcm::cli
