#pragma once

#include "core/vocabulary/compile/draft.h"

namespace fcm {

struct MeshHeading {
    std::string id;
    std::string name;
    std::vector<std::string> terms;
    std::vector<std::string> tree_numbers;
};

/// Adds the headings that fall in one of our categories, linked by tree number.
void add_mesh(Draft& draft, const std::vector<MeshHeading>& headings);

/// Reads lines of id, name, entry terms and tree numbers.
std::vector<MeshHeading> read_mesh_table(const std::filesystem::path& path);

/// Adds the supplementary records that are rare diseases or small molecules, under their headings.
void add_mesh_supplement(Draft& draft, const std::filesystem::path& path);

} // namespace fcm
