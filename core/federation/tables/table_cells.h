#pragma once

#include "core/federation/tables/table_question.h"
#include "core/trials/cohorts/cohort_rules.h"

namespace fcm {

/// A hospital's whole table as one vector, to which each patient adds a part of the same length. docs/cohorts.md has
/// the method.
///
/// First comes the cell of those who may or may not be in the cohort. Then each group has its size; for each row and
/// pair, a cell for met, not met and unknown; and for a curve, the outcomes and the losses in each period, those
/// followed to the end, and those whose outcome cannot be told.
class TableCells {
public:
    /// The question must be valid.
    explicit TableCells(TableQuestion question);

    [[nodiscard]] std::size_t size() const { return 1 + (question_.groups().size() * group_size_); }
    /// The length of one patient's part.
    [[nodiscard]] double sensitivity() const { return sensitivity_; }
    /// All 0 for a patient who is not in the cohort.
    [[nodiscard]] std::vector<double> part_of(const CohortPlace& place) const;

    /// The rows, and then their pairs.
    [[nodiscard]] std::size_t line_count() const { return question_.rows.size() + pairs_.size(); }
    /// The last day of each of the curve's periods.
    [[nodiscard]] const std::vector<std::int32_t>& period_ends() const { return period_ends_; }

    // Unbiased estimates from a noised sum. Each deviation is in units of that of the noise in one value.
    [[nodiscard]] double unsure_members(std::span<const double> sum) const { return sum.front() / sensitivity_; }
    [[nodiscard]] double unsure_deviation() const { return 1 / sensitivity_; }
    [[nodiscard]] double patients(std::span<const double> sum, std::size_t group) const;
    [[nodiscard]] double patients_deviation() const { return 1 / size_weight_; }
    [[nodiscard]] double count(std::span<const double> sum, std::size_t group, std::size_t line, Finding finding) const;
    [[nodiscard]] double count_deviation() const;
    /// In the order above.
    [[nodiscard]] std::vector<double> curve_counts(std::span<const double> sum, std::size_t group) const;
    [[nodiscard]] double curve_deviation() const { return 1 / curve_weight_; }

private:
    [[nodiscard]] std::size_t start_of(std::size_t group) const { return 1 + (group * group_size_); }
    [[nodiscard]] std::size_t curve_cell(const std::optional<FollowUp>& followed) const;

    TableQuestion question_;
    std::vector<std::pair<std::size_t, std::size_t>> pairs_;
    std::vector<std::int32_t> period_ends_;
    std::size_t curve_start_ = 0; ///< Within a group
    std::size_t group_size_ = 0;
    double size_weight_ = 1;
    double curve_weight_ = 1;
    double sensitivity_ = 1;
};

} // namespace fcm
