#pragma once

#include "core/vocabulary/compile/draft.h"

namespace fcm {

struct MeshHeading {
    std::string id;
    std::string name;
    std::vector<std::string> terms;
    std::vector<std::string> tree_numbers;
};

struct MeshRecord {
    std::string id;
    std::string name;
    std::vector<std::string> terms;
    std::vector<std::string> headings; ///< Ids
};

/// Adds the headings that fall in one of our categories, linked by tree number.
void add_mesh(Draft& draft, const std::vector<MeshHeading>& headings);

/// Reads lines of id, name, entry terms and tree numbers.
std::vector<MeshHeading> read_mesh_table(const std::filesystem::path& path);

/// Newer headings take the place of those with the same id. The rest stay, as the overlay may refer to them.
void update_headings(std::vector<MeshHeading>& headings, std::vector<MeshHeading> newer);

/// Adds a supplementary record if it is a rare disease or a small molecule, in its headings' category.
void add_mesh_record(Draft& draft, const MeshRecord& record);

/// The same for lines of id, name, terms and headings.
void add_mesh_supplement(Draft& draft, const std::filesystem::path& path);

} // namespace fcm
