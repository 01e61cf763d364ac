#pragma once

#include "core/federation/tables/survival.h"
#include "core/federation/tables/table_cells.h"

// From the hospitals' sums to a table that people read. It is all post-processing, so it costs nothing.
namespace fcm {

/// An estimate with its 95% interval, none of them below 0.
struct CountEstimate {
    std::int64_t count = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;

    bool operator==(const CountEstimate&) const = default;
};

/// The three add up to the column's patients.
struct TableCell {
    CountEstimate met;
    CountEstimate unknown;
    std::int64_t not_met = 0;
};

struct TableColumn {
    std::string name;
    CountEstimate patients;
    std::vector<TableCell> cells; ///< The rows, and then their pairs
    std::vector<SurvivalPoint> curve;
    CountEstimate untold; ///< Left out of the curve, since their records cannot tell of the outcome
};

struct TableFigures {
    TableColumn all;
    std::vector<TableColumn> groups; ///< None if it is not grouped. Their counts add up to those of `all`.
    CountEstimate unsure_members;    ///< May or may not be in the cohort, and are in no column
};

struct HospitalSum {
    std::string hospital;
    std::vector<double> values;
};

/// `deviation` is that of the noise in each value. With 0, the figures are exact, but have no curves.
TableFigures estimate_table(const TableQuestion& question, std::span<const HospitalSum> sums, double deviation);

/// The half-widths of the 95% intervals, which are known before anything is spent.
struct TableMargins {
    std::int64_t patients = 0;
    std::int64_t row = 0;
    std::int64_t row_in_group = 0;
    /// Of a curve's last point, as a share, for each thousand patients, with few outcomes and no losses.
    double curve_per_thousand = 0;
};
TableMargins table_margins(const TableQuestion& question, double deviation, std::size_t hospitals);

/// The half-width of a 95% interval around a rounded count.
std::int64_t margin_for(double deviation);

} // namespace fcm
