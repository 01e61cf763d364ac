#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/workflows/charts/timeline.h"
#include "core/workflows/erasing/erasure.h"

#include <fmt/format.h>

namespace fcm::cli {

namespace {

using Json = nlohmann::ordered_json;

struct Arguments : WorkspaceArguments {
    std::string patient;
    std::string hospital;
    std::string authority;
    bool only_unlinked = false;
};

void show_timeline(const Arguments& arguments) {
    Project project(arguments.workspace, progress_bar());
    const Patient patient =
        find_patient(project.workspace(), arguments.patient, arguments.hospital, arguments.authority);
    const Timeline timeline = timeline_of(project, {patient.notes, patient.charts});
    if (arguments.json) {
        print_json(timeline_json(timeline));
        return;
    }
    const PatientSummary& summary = timeline.summary;
    std::vector<std::string> who{timeline.id, timeline.name, summary.age ? fmt::format("aged {}", *summary.age) : "",
                                 summary.sex, summary.is_deceased ? "deceased" : ""};
    std::erase(who, "");
    print_table({{join(who, ", ")}});
    std::vector<std::vector<std::string>> rows{{"Date", "Kind", "Status", "What"}};
    for (const TimelineEntry& entry : timeline.entries) {
        const auto status =
            entry.status == FactStatus::recorded ? "" : fact_status_names.at(std::to_underlying(entry.status));
        rows.push_back({date_of(entry.time.day),
                        std::string(entry.kind ? fact_kind_names.at(std::to_underlying(*entry.kind)) : "note"),
                        std::string(trim(fmt::format("{} {}", status,
                                                     entry.end_day == entry.time.day ? "" : date_of(entry.end_day)))),
                        (entry.text.empty() ? entry.codes : entry.text) + (entry.is_unlinked ? " (not linked)" : "")});
    }
    print("\n");
    print_table(rows);
}

void list_codes(const Arguments& arguments) {
    constexpr auto link_names = std::to_array<std::string_view>({"nothing", "code", "text"});
    Project project(arguments.workspace, progress_bar());
    Json json{{"facts", 0}, {"unlinked", 0}, {"codes", Json::array()}};
    std::vector<std::vector<std::string>> rows{{"Facts", "Not linked", "Kind", "Codes", "Text", "Linked to"}};
    std::int64_t all = 0;
    std::int64_t all_unlinked = 0;
    for (const auto& [code, facts, unlinked, by, links] : list_code_uses(project, progress_bar())) {
        all += facts;
        all_unlinked += unlinked;
        if (unlinked > 0 || !arguments.only_unlinked) {
            const std::string kind(fact_kind_names.at(std::to_underlying(code.kind)));
            json["codes"].push_back({{"kind", kind},
                                     {"codes", code.codes},
                                     {"text", code.text},
                                     {"unit", code.unit},
                                     {"facts", facts},
                                     {"unlinked", unlinked},
                                     {"linked_by", link_names.at(std::to_underlying(by))},
                                     {"links", links}});
            rows.push_back({std::to_string(facts), std::to_string(unlinked), kind, code.codes,
                            code.unit.empty() ? code.text : fmt::format("{}, in {}", code.text, code.unit),
                            join(links, "; ")});
        }
    }
    json.update({{"facts", all}, {"unlinked", all_unlinked}});
    print_result(arguments.json, json, rows);
    tell(fmt::format("{} of {} did not link.", all_unlinked, counted(all, "coded fact")));
}

} // namespace

void add_chart_commands(Command program) {
    auto command = program.add("timeline", "Show one patient's notes, codes and values, the latest first",
                               "fedclimask timeline study.fcm P-1042");
    auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("PATIENT", arguments->patient, "Any of the patient's ids");
    command.option("--hospital", arguments->hospital, "Needed if several hospitals use that id");
    command.option("--authority", arguments->authority,
                   "Who issued it. Needed if it stands for several people at one hospital.");
    command.action([arguments] { show_timeline(*arguments); });

    command = program.add("codes", "List the coded facts' codes, and what each has linked to",
                          "fedclimask codes study.fcm --unlinked");
    arguments = add_workspace_arguments<Arguments>(command);
    command.flag("--unlinked", arguments->only_unlinked, "Only those with facts that did not link");
    command.action([arguments] { list_codes(*arguments); });
}

} // namespace fcm::cli
