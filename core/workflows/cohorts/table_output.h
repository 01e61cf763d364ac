#pragma once

#include "core/workflows/cohorts/describe.h"

// A cohort's table for people and programs to read.
namespace fcm {

using TextRows = std::vector<std::vector<std::string>>;

/// The column of all, and then the groups.
std::vector<const TableColumn*> columns_of(const TableFigures& figures);
/// For a figure: the groups that have patients, if there are six or fewer, or else the column of all.
std::vector<const TableColumn*> drawn_columns(const TableFigures& figures);
/// The rows' rules, and then those of their pairs.
std::vector<std::string> line_names(const TableQuestion& question);

/// Of those for whom it is known. None if it is known for nobody.
std::optional<double> prevalence(const TableCell& cell);

/// As a paper prints it: a header, the patients, and each line with its unknown beneath it.
TextRows printed_table(const CohortTable& table);
/// What it is of, and whether ε covers it.
std::string table_caption(const CohortTable& table);

nlohmann::ordered_json table_json(const CohortTable& table);

/// By the file's ending: .csv has every figure, a row each; .html the printed table, for a word processor; .svg the
/// curve; .json all that `--json` prints. Only a real table's are covered by ε, and each says whether it is.
void save_table(Workspace& workspace, const CohortTable& table, const std::filesystem::path& file);
/// Throws what save_table would for that name, so that nothing is spent on a table that cannot be saved.
void check_table_file(const TableQuestion& question, const std::filesystem::path& file);

} // namespace fcm
