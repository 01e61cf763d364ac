// Times what the Notes page asks of a workspace, and prints milliseconds as JSON. Usage: table_driver WORKSPACE

#include "core/workspace/catalogue.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace {

using namespace fcm;
constexpr std::int64_t first_step = 100;
constexpr std::size_t screenful = 30;

/// From opening the file to having read a screenful of rows.
double milliseconds(const char* path, const NoteFilter& filter, NoteKey after = 0) {
    const auto start = std::chrono::steady_clock::now();
    Workspace workspace(path);
    for (const NoteKey key : find_notes(workspace, filter, after, first_step) | std::views::take(screenful)) {
        load_note(workspace, key, 0);
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    Workspace workspace(argv[1]);
    const auto notes = count_notes(workspace);
    nlohmann::ordered_json times{
        {"first page", milliseconds(argv[1], {})},
        {"middle page", milliseconds(argv[1], {}, notes / 2)},
        {"last page", milliseconds(argv[1], {}, notes - first_step)},
        {"last hospital", milliseconds(argv[1], {.hospital = list_hospitals(workspace).back().key})},
        {"rarest label", milliseconds(argv[1], {.label = list_labels(workspace).back().key})},
        {"approved", milliseconds(argv[1], {.status = NoteStatus::approved})}};
    for (const auto* search :
         {"the", "pain", "sarcoidosis", "warfarin fibrillation", "\"chest pain\"", "cardi*", "zzyzx", "P123456"}) {
        times[fmt::format("search {}", search)] = milliseconds(argv[1], {.search = search});
    }
    fmt::println("{}", times.dump(2));
}
