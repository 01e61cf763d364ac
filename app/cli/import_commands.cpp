#include "app/cli/commands.h"
#include "app/cli/first_people.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/signals.h"
#include "core/records/side_tables.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/importing/side_lists.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/charts.h"
#include "core/workspace/images.h"
#include <fmt/ranges.h>

namespace fcm::cli {
namespace {

struct Arguments : WorkspaceArguments {
    ImportRequest request;
    AnnotatorChoice annotator;
    std::optional<std::int64_t> seed;
    bool is_across_borders = false;
    std::filesystem::path file;
    std::string new_name;
    std::string officer;
    bool removes = false;
};

void tell_remarks(Workspace& workspace, const Arguments& arguments, const ImportRecord& record) {
    SkipReport skips;
    std::ranges::for_each(list_skipped(workspace, record.key, -1), std::bind_front(&SkipReport::add, &skips));
    skips.finish();
    if (record.uncertain > 0 && arguments.request.uncertain == Uncertain::negative) {
        tell(fmt::format("Uncertain findings, in {}, count as negative. --uncertain changes that.",
                         counted(record.uncertain, "row")));
    }
    const std::initializer_list<std::pair<std::int64_t, const char*>> remarks{
        {record.restricted, "Held back, since their records mark them as restricted"},
        {record.from_ocr, "Read by OCR, and first in the queue for review"},
        {record.withdrawn, "Removed, since this import withdraws them"}};
    for (const auto& [notes, remark] : remarks) {
        if (notes > 0) {
            tell(fmt::format("{}: {}.", remark, counted(notes, "note")));
        }
    }
    if (record.unmatched_rows > 0) {
        tell(fmt::format("{} of the labels matched nobody.", counted(record.unmatched_rows, "row")));
    }
    if (record.facts_unlinked > 0) {
        tell(fmt::format("Of {}, {} did not link to a concept or a measure. `codes --unlinked` lists them.",
                         counted(record.facts_read, "clinical fact"), record.facts_unlinked));
    }
}

std::string import_in_words(Workspace& workspace, const ImportRecord& record) {
    const auto* kind_of_note = record.is_synthetic ? "synthetic note" : "note";
    std::string added = counted(record.added, record.holds_images ? "image" : kind_of_note);
    if (record.facts + record.facts_read > 0) {
        added += " and " + counted(record.facts, record.facts < record.facts_read ? "new coded fact" : "coded fact");
    }
    if (record.repeated > 0) {
        added += fmt::format("; {} already there", record.repeated);
    }
    if (record.skipped > 0) {
        added += fmt::format("; {} skipped", record.skipped);
    }
    return fmt::format("Added {}. The workspace has {}.", added,
                       record.holds_images ? counted(count_images(workspace), "image")
                                           : counted(count_notes(workspace), "note"));
}

void report_import(const Arguments& arguments, const ImportRecord& record) {
    Workspace workspace(arguments.workspace);
    tell_remarks(workspace, arguments, record);
    const auto patients = record.holds_images ? count_image_patients(workspace) : count_patients(workspace);
    if (patients.notes_without_id > 0) {
        tell(fmt::format(
            "{} in the workspace without a patient id. For a table, name the column with --column patient_id=NAME.",
            counted(patients.notes_without_id, record.holds_images ? "image" : "note")));
    }
    if (!workspace.is_encrypted() && given_passphrase()) {
        tell("Warning: this workspace had records already, and is not encrypted. `encrypt` changes that.");
    }
    print_result(arguments.json,
                 {{"import", record.key},
                  {"added", record.added},
                  {"repeated", record.repeated},
                  {"skipped", record.skipped},
                  {"restricted", record.restricted},
                  {"ocr", record.from_ocr},
                  {"withdrawn", record.withdrawn},
                  {"unmatched_rows", record.unmatched_rows},
                  {"facts", record.facts},
                  {"unlinked", record.facts_unlinked},
                  {"patients", patients.patients + (record.holds_images ? 0 : count_patients_without_notes(workspace))},
                  {"notes", count_notes(workspace)},
                  {"images", count_images(workspace)}},
                 import_in_words(workspace, record));
}

void add_import(Command program) {
    auto command = program.add("import", "Add notes, coded facts or images to a workspace, and create it if need be",
                               "fedclimask import study.fcm notes.csv --hospital \"St Olave's\"");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    ImportRequest& request = arguments->request;
    command.option("PATH", request.paths, "Files, folders or archives of notes; or a table that lists images");
    command.option("--hospital", request.hospital, "The hospital of all these notes, whatever the files say");
    command.option("--labels-file", request.labels_file, "A table of labels, to join on note or patient");
    command.option("--officer", arguments->officer,
                   "The privacy officer's name, for a new encrypted workspace (default: the login name)");
    command.choice("--uncertain", request.uncertain, {"negative", "positive", "skip"},
                   "What an image's finding marked -1 counts as, or to leave such images out");
    add_reading_options(command, request.reading);
    add_annotator_options(command, arguments->annotator);
    command.action([arguments] {
        if (arguments->annotator != AnnotatorChoice()) {
            arguments->request.annotator = arguments->annotator;
        }
        if (awaits_first_records(arguments->workspace)) {
            arguments->request.people = given_or_asked_people(arguments->officer);
        }
        const auto record = import_notes(arguments->workspace, arguments->request, progress_bar(stop_on_signal()));
        tell_recovery_code(arguments->request.people);
        report_import(*arguments, record);
    });
}

void add_demo(Command program) {
    auto command = program.add("demo", "Create a demo with synthetic notes: six hospitals, or three in three languages",
                               "fedclimask demo demo.fcm");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("--seed", arguments->seed, "Invent other patients");
    command.flag("--across-borders", arguments->is_across_borders,
                 "Munich, Tokyo and Boston, which write in German, Japanese and English");
    command.action([arguments] {
        report_import(*arguments, create_demo(arguments->workspace, arguments->seed, progress_bar(stop_on_signal()),
                                              arguments->is_across_borders ? Demo::across_borders : Demo::six_hospitals,
                                              given_people({})));
    });
}

void add_label(Command program) {
    auto command = program.add("label", "Join a table of labels to notes that are imported already",
                               "fedclimask label study.fcm outcomes.csv");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("FILE", arguments->file, "An id column, and a labels column or one 0/1 column for each label");
    command.option("--hospital", arguments->request.hospital, "Only this hospital's notes");
    add_reading_options(command, arguments->request.reading);
    command.action([arguments] {
        Workspace workspace(arguments->workspace);
        const auto [notes, rows, unmatched] =
            attach_labels(workspace, arguments->file, arguments->request.reading, arguments->request.hospital);
        print_result(arguments->json, {{"notes", notes}, {"rows", rows}, {"unmatched_rows", unmatched}},
                     fmt::format("Matched {}. {} of {} matched nobody.", counted(notes, "note"), unmatched,
                                 counted(rows, "row")));
    });
}

std::string unmatched_in(const OptOutReport& report) {
    constexpr std::size_t most_listed = 10;
    const auto& rows = report.unmatched_rows;
    const auto listed =
        fmt::format(" ({} {}{})", rows.size() == 1 ? "row" : "rows",
                    fmt::join(rows | std::views::take(most_listed), ", "), rows.size() > most_listed ? ", …" : "");
    return fmt::format("{} of {} matched nobody{}.", rows.size(), counted(report.rows, "row"),
                       rows.empty() ? "" : listed);
}

void add_opt_out(Command program) {
    auto command = program.add("opt-out", "Leave patients out of export and training, for good",
                               "fedclimask opt-out study.fcm opted-out.txt");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("FILE", arguments->file, "Patient ids: one on each line, or a table with a patient id column");
    command.flag("--remove", arguments->removes, "Take these patients off the list instead");
    add_reading_options(command, arguments->request.reading);
    command.action([arguments] {
        const auto patients = read_patient_list(arguments->file, arguments->request.reading);
        Project project(arguments->workspace, progress_bar());
        const auto report = change_opt_outs(
            project, patients, arguments->removes ? Consent::opted_in : Consent::opted_out, progress_bar());
        print_result(arguments->json,
                     {{"changed", report.changed},
                      {"patients", report.patients},
                      {"notes", report.notes},
                      {"images", report.images},
                      {"rows", report.rows},
                      {"unmatched_rows", report.unmatched_rows.size()}},
                     fmt::format("The list has {}, which leaves out {}{}. {}", counted(report.patients, "patient"),
                                 counted(report.notes, "note"),
                                 report.images > 0 ? " and " + counted(report.images, "image") : "",
                                 unmatched_in(report)));
    });
}

void add_rename(Command program) {
    auto command =
        program.add("rename", "Rename a hospital", "fedclimask rename study.fcm \"My hospital\" \"St Olave's\"");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("HOSPITAL", arguments->request.hospital, "Its name now");
    command.option("NAME", arguments->new_name, "Its new name");
    command.action([arguments] {
        Workspace workspace(arguments->workspace);
        rename_hospital(workspace, arguments->request.hospital, arguments->new_name);
        print_result(arguments->json, {{"name", arguments->new_name}}, "Renamed.");
    });
}

} // namespace

void add_import_commands(Command program) {
    for (const auto add : {add_demo, add_import, add_label, add_opt_out, add_rename}) {
        add(program);
    }
}

} // namespace fcm::cli
