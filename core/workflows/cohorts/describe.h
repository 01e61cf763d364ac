#pragma once

#include "core/federation/methods/tables.h"
#include "core/federation/tables/table_estimates.h"
#include "core/privacy/exact_sum.h"
#include "core/workflows/opening/project.h"

// Tables and curves of a cohort: exact for the hospital, or noised so that they may leave it.
namespace fcm {

enum class TableKind : std::uint8_t { exact, rehearsal, real };

struct CohortTable {
    TableQuestion question;
    TableKind kind = TableKind::exact;
    double epsilon = 0;
    double delta = Study().delta;
    int level = 0;
    bool is_remote = false;
    std::string time;
    std::uint64_t seed = 0;                                  ///< Of a rehearsal
    std::vector<HospitalSum> sums;                           ///< Of those that answered. Only a real table's may leave.
    std::vector<std::pair<std::string, std::string>> silent; ///< The others, each with the reason
    TableFigures figures;
    /// Of a rehearsal: what the noise was added to.
    std::optional<TableFigures> exact;
    std::int64_t shared_ids = 0; ///< Of a rehearsal: ids that several people have, who count once between them

    /// Sets the figures from the noised sums.
    void estimate();
};

struct TableRequest {
    TableQuestion question;
    TableKind kind = TableKind::exact;
    double epsilon = default_question_epsilon;
    int level = 0;
    std::optional<std::uint64_t> seed;  ///< Of a rehearsal; a fresh one by default
    std::vector<std::string> hospitals; ///< Empty for all
};

/// A real one is one charge to each hospital, and is kept. A hospital whose ledger refuses is left out, with the
/// reason.
CohortTable describe_cohort(Project& project, const TableRequest& request, const Progress& progress = {});

/// For a site to release.
ExactSum exact_table(Project& project, const TableQuestion& question, int level, const std::string& hospital,
                     const Progress& progress = {});

/// Those that were paid for, the newest first. Each gets its figures from `estimate`.
std::vector<CohortTable> past_tables(Workspace& workspace);
/// As the workspace keeps a real one.
std::string stored_form(const CohortTable& table);

/// The one that the window last showed, or else an empty one.
TableQuestion question_in_hand(Workspace& workspace);
void keep_question_in_hand(Workspace& workspace, const TableQuestion& question);

/// Of the noise in each value that a hospital releases.
double table_deviation(const TableQuestion& question, double epsilon, double delta = Study().delta);

} // namespace fcm
