#pragma once

#include "app/cli/command.h"
#include "core/records/note_reader.h"
#include "core/workflows/opening/annotators.h"

namespace fcm::cli {

/// What nearly every command takes.
struct WorkspaceArguments {
    std::filesystem::path workspace;
    bool json = false;
};

/// --workspace-passphrase-file
void add_passphrase_option(Command command);

/// Adds WORKSPACE, --json and that, and returns where all the command's arguments will be kept.
template <typename Arguments = WorkspaceArguments>
std::shared_ptr<Arguments> add_workspace_arguments(Command command) {
    auto arguments = std::make_shared<Arguments>();
    command.option("WORKSPACE", arguments->workspace, "The workspace file");
    command.flag("--json", arguments->json, "Print the result as JSON");
    add_passphrase_option(command);
    return arguments;
}

/// --column, --date-order and --encoding.
void add_reading_options(Command command, ReadOptions& options);

void add_encoding_option(Command command, ReadOptions& options);

/// --vocabulary and --tagger.
void add_annotator_options(Command command, AnnotatorChoice& choice);

void add_level_option(Command command, int& level, const std::string& help);

void tell_skipped(const Skipped& skipped);

/// Lists the first few on standard error, and then their number.
class SkipReport {
public:
    void add(const Skipped& skipped);
    void finish() const;

private:
    std::int64_t count_ = 0;
};

} // namespace fcm::cli
