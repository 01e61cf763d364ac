#include "core/federation/tables/table_cells.h"

namespace fcm {

namespace {

constexpr std::size_t answers = finding_names.size();
constexpr double third = 1.0 / answers;
/// Of a row's three cells. Each has a third taken off, which the group's size gives back.
constexpr double squared_length_of_row = 1 - third;
constexpr std::int32_t most_periods = 10;

Finding both(Finding one, Finding other) {
    if (one == Finding::not_met || other == Finding::not_met) {
        return Finding::not_met;
    }
    return one == other ? one : Finding::unknown;
}

} // namespace

TableCells::TableCells(TableQuestion question) : question_(std::move(question)), pairs_(question_.pairs()) {
    const auto lines = static_cast<double>(line_count());
    // This weight makes a row's variance the least.
    size_weight_ = std::sqrt(std::sqrt(std::max(lines, 1.0)) * third);
    const double squared = (size_weight_ * size_weight_) + (lines * squared_length_of_row);
    // A curve gets half of the budget, or three quarters if it is alone.
    curve_weight_ = std::sqrt(std::max(squared, 1.0));
    sensitivity_ = std::sqrt(squared + (question_.has_curve() ? curve_weight_ * curve_weight_ : 0));
    const std::int32_t horizon = question_.has_curve() ? question_.words.horizon_days() : 0;
    const std::int32_t periods = std::min(horizon, most_periods);
    for (std::int32_t period = 1; period <= periods; ++period) {
        period_ends_.push_back(((horizon * period) + (periods / 2)) / periods);
    }
    curve_start_ = 1 + (answers * line_count());
    group_size_ = curve_start_ + (question_.has_curve() ? (2 * period_ends_.size()) + 2 : 0);
}

std::size_t TableCells::curve_cell(const std::optional<FollowUp>& followed) const {
    const std::size_t periods = period_ends_.size();
    if (!followed) {
        return (2 * periods) + 1;
    }
    // Whoever was followed to the end of a period was at risk all through it.
    const auto end = followed->has_outcome ? std::ranges::lower_bound(period_ends_, followed->days)
                                           : std::ranges::upper_bound(period_ends_, followed->days);
    return (followed->has_outcome ? 0 : periods) + (end - period_ends_.begin());
}

std::vector<double> TableCells::part_of(const CohortPlace& place) const {
    std::vector<double> part(size());
    if (place.membership != Finding::met) {
        part.front() = place.membership == Finding::unknown ? sensitivity_ : 0;
        return part;
    }
    const auto cells =
        std::span(part).subspan(start_of(question_.group_of(place.summary.age, place.summary.sex)), group_size_);
    cells.front() = size_weight_;
    std::ranges::fill(cells.subspan(1, curve_start_ - 1), -third);
    for (std::size_t line = 0; line < line_count(); ++line) {
        const auto [first, second] =
            line < place.rows.size() ? std::pair(line, line) : pairs_[line - place.rows.size()];
        cells[1 + (answers * line) + std::to_underlying(both(place.rows[first], place.rows[second]))] += 1;
    }
    if (question_.has_curve()) {
        cells[curve_start_ + curve_cell(place.follow_up)] = curve_weight_;
    }
    return part;
}

double TableCells::patients(std::span<const double> sum, std::size_t group) const {
    return sum[start_of(group)] / size_weight_;
}

double TableCells::count(std::span<const double> sum, std::size_t group, std::size_t line, Finding finding) const {
    const auto cells = sum.subspan(start_of(group) + 1 + (answers * line), answers);
    return cells[std::to_underlying(finding)] +
           ((patients(sum, group) - std::ranges::fold_left(cells, 0.0, std::plus())) * third);
}

double TableCells::count_deviation() const {
    return std::sqrt(squared_length_of_row + std::pow(third / size_weight_, 2));
}

std::vector<double> TableCells::curve_counts(std::span<const double> sum, std::size_t group) const {
    return sum.subspan(start_of(group) + curve_start_, group_size_ - curve_start_) |
           std::views::transform([&](double value) { return value / curve_weight_; }) | std::ranges::to<std::vector>();
}

} // namespace fcm
