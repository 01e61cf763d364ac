#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/workspace/confirmations.h"

#include <nlohmann/json.hpp>

namespace fcm::cli {
namespace {

struct Arguments : WorkspaceArguments {
    bool each_note = false;
    bool each_image = false;
    bool names = false;
    std::optional<SharedIds> shared_ids;
};

void print_open_questions(Workspace& workspace, bool as_json) {
    const auto notes = imports_without_ids(workspace, Records::notes);
    const auto images = imports_without_ids(workspace, Records::images);
    const auto names = unconfirmed_names(workspace);
    const bool is_one_person = shared_ids(workspace) == SharedIds::one_person;
    if (as_json) {
        print_json({{"notes_without_ids", notes},
                    {"images_without_ids", images},
                    {"hospital_names", names},
                    {"shared_ids", is_one_person ? "one-person" : "other-people"}});
        return;
    }
    const auto listed = [](const std::vector<std::string>& items) {
        return items.empty() ? "Nothing to confirm" : join(items, ", ");
    };
    print_table({{"Notes without a patient id", listed(notes)},
                 {"Images without a patient id", listed(images)},
                 {"Hospitals' names", listed(names)},
                 {"An id at several hospitals", is_one_person ? "One person" : "Other people"}});
}

void confirm(const Arguments& arguments) {
    Workspace workspace(arguments.workspace);
    if (arguments.each_note) {
        confirm_a_patient_each(workspace, Records::notes);
    }
    if (arguments.each_image) {
        confirm_a_patient_each(workspace, Records::images);
    }
    if (arguments.names) {
        confirm_names(workspace);
    }
    if (arguments.shared_ids) {
        confirm_shared_ids(workspace, *arguments.shared_ids);
    }
    print_open_questions(workspace, arguments.json);
}

} // namespace

void add_confirm_command(Command program) {
    const auto command = program.add("confirm", "State what a release rests on, or see what is still to be confirmed",
                                     "fedclimask confirm study.fcm --each-note-a-patient");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    command.flag("--each-note-a-patient", arguments->each_note,
                 "No two notes without a patient id are of the same person");
    command.flag("--each-image-a-patient", arguments->each_image, "The same of images");
    command.flag("--hospital-names", arguments->names,
                 "The hospitals' names are those of hospitals, and may be shared");
    command.choice("--shared-ids", arguments->shared_ids, {"one-person", "other-people"},
                   "Whom a patient id stands for if several hospitals have it. Until you say, one person.");
    command.action([arguments] { confirm(*arguments); });
}

} // namespace fcm::cli
