#include "core/workflows/models/model_columns.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/learning/features.h"
#include "core/workspace/runs.h"

namespace fcm {

void remember_columns(Project& project, const Study& study) {
    const Vocabulary& vocabulary = project.vocabulary();
    if (!study.uses_images() && !stored_columns(project.workspace(), vocabulary.fingerprint(), study.level)) {
        store_columns(project.workspace(), vocabulary.fingerprint(), study.level,
                      ConceptFeatures(vocabulary, study.level).listed_ids());
    }
}

std::optional<std::vector<std::string>> columns_of_release_0_1(std::string_view vocabulary, int level) {
    // A line is a fingerprint, a level and the ids. Level 0 has the columns of level 1.
    const std::string table = read_file(":/columns/0.1.0.tsv");
    for (const auto line : split(table, '\n')) {
        if (const auto cells = split_list(line, '\t');
            cells.size() >= 2 && cells[0] == vocabulary && cells[1] == std::to_string(std::max(1, level))) {
            return std::vector(cells.begin() + 2, cells.end());
        }
    }
    return std::nullopt;
}

} // namespace fcm
