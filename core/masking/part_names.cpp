#include "core/masking/part_names.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"

namespace fcm {

std::string name_of_part(std::string_view whole) {
    struct Wordings {
        std::unordered_map<std::string_view, std::string_view> by_whole;
        std::vector<std::pair<std::string_view, std::string_view>> by_ending;
    };
    static const auto table = read_file(":/rules/part_names.tsv");
    static const auto wordings = [] {
        Wordings read;
        for_each_line(table, TableHeader::present, [&](const TableLine& line) {
            if (line[0].starts_with('*')) {
                read.by_ending.emplace_back(line[0].substr(1), line[1].substr(1));
            } else {
                read.by_whole.emplace(line[0], line[1]);
            }
        });
        return read;
    }();
    if (const auto listed = wordings.by_whole.find(whole); listed != wordings.by_whole.end()) {
        return std::string(listed->second);
    }
    const auto& [ending, wording] =
        *std::ranges::find_if(wordings.by_ending, [&](const auto& row) { return whole.ends_with(row.first); });
    return std::string(whole.substr(0, whole.size() - ending.size())).append(wording);
}

} // namespace fcm
