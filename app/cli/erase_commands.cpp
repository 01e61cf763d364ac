#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/workflows/erasing/erasure.h"

namespace fcm::cli {
namespace {

struct Arguments : WorkspaceArguments {
    std::int64_t import_key = 0;
    std::string patient;
    std::string hospital;
    std::string authority;
};

void report(const Arguments& arguments, const Erasure& erased, const std::string& hospital) {
    nlohmann::ordered_json json{{"notes", erased.notes},
                                {"images", erased.images},
                                {"facts", erased.facts},
                                {"rehearsals", erased.rehearsals},
                                {"rewritten", erased.unfinished.empty()}};
    if (!hospital.empty()) {
        json["hospital"] = hospital;
        json["mentions_left"] = erased.mentions_left;
    }
    print_result(
        arguments.json, json,
        fmt::format("Erased {}{} and {}{}, and {}. Backups and exports are not changed.", counted(erased.notes, "note"),
                    erased.facts > 0 ? ", " + counted(erased.facts, "coded fact") : "", counted(erased.images, "image"),
                    hospital.empty() ? "" : " at " + hospital, counted(erased.rehearsals, "saved rehearsal")));
    if (erased.mentions_left > 0) {
        tell(fmt::format("Left {} without a patient id, where one of their ids is in the text or the file's name. "
                         "Search for it in the window, and erase those that are theirs.",
                         counted(erased.mentions_left, "note")));
    }
    if (!erased.unfinished.empty()) {
        tell("Traces may remain in the file until it can be rewritten, which is tried each time that its notes are "
             "opened. " +
             erased.unfinished);
    }
}

Patient patient_to_erase(Workspace& workspace, const Arguments& arguments) try {
    return find_patient(workspace, arguments.patient, arguments.hospital, arguments.authority);
} catch (const Error& error) {
    throw Error(fmt::format("{} Nothing was erased.", error.what()));
}

} // namespace

void add_erase_commands(Command program) {
    auto command = program.add("erase", "Erase what one import added for good, and the saved rehearsals with it",
                               "fedclimask erase study.fcm --import 2");
    auto arguments = add_workspace_arguments<Arguments>(command);
    command.option("--import", arguments->import_key, "Its number, as `status` lists it");
    command.require("--import");
    command.action([arguments] {
        Project project(arguments->workspace, progress_bar());
        report(*arguments, erase_import(project, arguments->import_key, progress_bar()), {});
    });

    command = program.add("erase-patient", "Erase one patient for good, and the saved rehearsals with them",
                          "fedclimask erase-patient study.fcm P-1042 --hospital \"St Olave's\"");
    arguments = add_workspace_arguments<Arguments>(command);
    command.option("PATIENT", arguments->patient, "Any of the patient's ids, or the id of a note that has none");
    command.option("--hospital", arguments->hospital, "Needed if several hospitals use that id");
    command.option("--authority", arguments->authority,
                   "Who issued it. Needed if it stands for several people at one hospital.");
    command.action([arguments] {
        Project project(arguments->workspace, progress_bar());
        const auto patient = patient_to_erase(project.workspace(), *arguments);
        report(*arguments, erase_patient(project, patient, progress_bar()), patient.hospital);
    });
}

} // namespace fcm::cli
