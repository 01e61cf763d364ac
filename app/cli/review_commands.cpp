#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workspace/charts.h"
#include "core/workspace/images.h"

namespace fcm::cli {
namespace {

using Json = nlohmann::ordered_json;
constexpr std::array status_keys{"to_review", "approved", "held_back", "not_english", "opted_out"};

struct ExportArguments : WorkspaceArguments {
    ExportRequest request;
    int format = 0;
    bool drops_labels = false;
};

void run_export(ExportArguments& arguments) {
    ExportRequest& request = arguments.request;
    request.keeps_labels = !arguments.drops_labels;
    if (arguments.format > 0) {
        request.format = static_cast<ExportFormat>(arguments.format - 1);
    }
    Project project(arguments.workspace, progress_bar());
    const auto report = export_notes(project, request, progress_bar());
    Json left_out;
    for (const auto [key, count] : std::views::zip(status_keys, report.left_out)) {
        left_out[key] = count;
    }
    const auto causes = describe_left_out(report);
    print_result(arguments.json,
                 {{"notes", report.exported},
                  {"unapproved_notes", report.unapproved_included},
                  {"left_out", left_out},
                  {"restricted", report.restricted},
                  {"sha256", report.sha256}},
                 fmt::format("Exported {} at level {}.{}", counted(report.exported, "note"), request.level,
                             causes.empty() ? "" : " Left out: " + causes + "."));
}

void show_status(const WorkspaceArguments& arguments) {
    Workspace workspace(arguments.workspace);
    Json json{{"notes", count_notes(workspace)},
              {"patients", count_patients(workspace).patients + count_patients_without_notes(workspace)},
              {"facts", count_facts(workspace)},
              {"images", count_images(workspace)},
              {"image_patients", count_image_patients(workspace).patients},
              {"synthetic", is_synthetic(workspace)},
              {"encrypted", workspace.is_encrypted()},
              {"vocabulary", workspace.setting("vocabulary_name")},
              {"annotated_with", workspace.setting("annotated_with")},
              {"hospitals", Json::array()},
              {"labels", Json::array()},
              {"imports", Json::array()}};
    std::array<std::vector<std::vector<std::string>>, 6> tables{
        {{{"Review", "Notes"}},
         {{"Hospital", "Notes"}},
         {{"Label", "Notes"}},
         {{"Import", "Time", "Source", "Added", "Repeated", "Skipped", "Facts"}},
         {{"Hospital", "Images"}},
         {{"Label", "Images"}}}};
    for (const auto [key, name, count] : std::views::zip(status_keys, note_status_names, count_by_status(workspace))) {
        json["review"][key] = count;
        tables[0].push_back({std::string(name), std::to_string(count)});
    }
    for (const auto& hospital : list_screened_hospitals(workspace)) {
        json["hospitals"].push_back({{"id", hospital.uid}, {"name", hospital.name}, {"notes", hospital.notes}});
        tables[1].push_back({hospital.name, std::to_string(hospital.notes)});
    }
    for (const auto& label : list_labels(workspace)) {
        json["labels"].push_back({{"name", label.name}, {"notes", label.notes}});
        tables[2].push_back({label.name, std::to_string(label.notes)});
    }
    for (const auto& hospital : list_image_hospitals(workspace)) {
        json["image_hospitals"].push_back({{"id", hospital.uid}, {"name", hospital.name}, {"images", hospital.notes}});
        tables[4].push_back({hospital.name, std::to_string(hospital.notes)});
    }
    for (const auto& label : list_image_labels(workspace)) {
        json["image_labels"].push_back({{"name", label.name}, {"images", label.notes}});
        tables[5].push_back({label.name, std::to_string(label.notes)});
    }
    for (const ImportRecord& record : list_imports(workspace)) {
        json["imports"].push_back({{"import", record.key},
                                   {"time", record.time},
                                   {"source", record.source},
                                   {"added", record.added},
                                   {"repeated", record.repeated},
                                   {"skipped", record.skipped},
                                   {"facts", record.facts}});
        tables[3].push_back({std::to_string(record.key), record.time, record.source, std::to_string(record.added),
                             std::to_string(record.repeated), std::to_string(record.skipped),
                             std::to_string(record.facts)});
    }
    print_result(arguments.json, json,
                 fmt::format("{}{}{}. Vocabulary: {}. {}.",
                             counted(json["notes"], json["synthetic"] ? "synthetic note" : "note"),
                             json["facts"] > 0 ? " and " + counted(json["facts"], "coded fact") : "",
                             json["images"] > 0 ? " and " + counted(json["images"], "image") : "",
                             workspace.setting("vocabulary_name"),
                             workspace.is_encrypted() ? "Encrypted" : "Not encrypted"));
    for (const auto& table : tables) {
        if (!arguments.json && table.size() > 1) {
            print("\n");
            print_table(table);
        }
    }
}

} // namespace

void add_review_commands(Command program) {
    auto command = program.add("status", "Show what a workspace holds, and how far review has come",
                               "fedclimask status study.fcm");
    command.action([arguments = add_workspace_arguments(command)] { show_status(*arguments); });

    command = program.add("export", "Write a workspace's approved notes, masked",
                          "fedclimask export study.fcm masked.zip --level 2");
    const auto arguments = add_workspace_arguments<ExportArguments>(command);
    ExportRequest& request = arguments->request;
    command.option("FILE", request.file, "Ends in .csv, .jsonl or .zip");
    add_level_option(command, request.level, "A note approved at one level may leave at that level or a higher one");
    command.require("--level");
    command.choice("--format", arguments->format, {"auto", "csv", "jsonl", "zip"}, "Default: by the file's ending");
    command.flag("--unapproved", request.includes_unapproved, "Also notes that nobody has approved");
    command.flag("--shift-dates", request.shifts_dates, "Move each patient's dates by a secret number of days");
    command.flag("--surrogates", request.uses_surrogates, "Write invented names, places and numbers, not placeholders");
    command.choice("--date-order", request.date_order, {"detect", "dmy", "mdy"},
                   "For shifting a date such as 03/04/2024");
    command.flag("--no-labels", arguments->drops_labels, "Leave out the labels, which are masked like the text");
    command.option("--hospital", request.hospital, "Only this hospital's notes");
    command.action([arguments] { run_export(*arguments); });
}

} // namespace fcm::cli
