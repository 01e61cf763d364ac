#include "app/cli/commands.h"
#include "app/cli/report_options.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"

namespace fcm::cli {
namespace {

struct Arguments : WorkspaceArguments {
    ReportOptions report;
    std::filesystem::path study_file;
};

void make_report(Arguments& arguments) {
    SubjectChoice& subject = arguments.report.request.subject;
    if (std::ranges::count(std::array{subject.run.has_value(), !subject.offer.empty(), !arguments.study_file.empty()},
                           true) > 1) {
        throw SettingError("Give only one of --run, --offer and --study.");
    }
    if (!arguments.study_file.empty()) {
        subject.study = study_from_toml(read_file(arguments.study_file), arguments.study_file.string());
    }
    Project project(arguments.workspace, progress_bar());
    arguments.report.write(project, arguments.json);
}

} // namespace

void ReportOptions::add_to(Command command) {
    command.option("FILE", file, "Ends in .pdf or .json");
    command.choice("--edition", request.edition, {"internal", "shareable"},
                   "Only the internal one, the default, has exact figures");
}

void ReportOptions::write(Project& project, bool as_json) const {
    write_report(project, request, file, progress_bar());
    const bool is_internal = request.edition == Edition::internal;
    print_result(as_json, {{"file", file.string()}, {"edition", is_internal ? "internal" : "shareable"}},
                 is_internal
                     ? "Wrote the internal edition. It has exact figures, which ε does not cover: do not share it."
                     : "Wrote the shareable edition.");
}

void add_report_command(Command program) {
    const auto command = program.add("report", "Write the evidence for an ethics board, as PDF or JSON",
                                     "fedclimask report study.fcm board.pdf --edition shareable");
    const auto arguments = add_workspace_arguments<Arguments>(command);
    ReportRequest& request = arguments->report.request;
    arguments->report.add_to(command);
    command.option("--run", request.subject.run,
                   "The saved run to report on. Default: the latest run or offer that the edition can show");
    command.option("--offer", request.subject.offer,
                   "Or the hash of a study that was offered to this site, or by this operator");
    command.option("--study", arguments->study_file, "Or a planned study (TOML), on this computer");
    command.flag("--audit", request.with_audit, "Also audit the study, in the internal edition");
    command.action([arguments] { make_report(*arguments); });
}

} // namespace fcm::cli
