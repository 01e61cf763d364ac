#include "core/federation/tables/table_estimates.h"

namespace fcm {

namespace {

using Counts = std::vector<std::int64_t>;

/// The whole numbers nearest to the estimates that add up to `total`, each from 0 to its cap. The caps allow that.
Counts apportion(std::span<const double> estimates, std::int64_t total, const Counts& caps) {
    constexpr int halvings = 100;
    Counts counts(estimates.size());
    const auto shifted_by = [&](double shift) {
        for (std::size_t i = 0; i < counts.size(); ++i) {
            counts[i] = static_cast<std::int64_t>(
                std::clamp(std::floor(estimates[i] + shift), 0.0, static_cast<double>(caps[i])));
        }
        return std::ranges::fold_left(counts, std::int64_t{0}, std::plus());
    };
    double low = -std::ranges::max(estimates) - 1;
    double high = static_cast<double>(total) - std::ranges::min(estimates) + 1;
    for (int step = 0; step < halvings; ++step) {
        (shifted_by(std::midpoint(low, high)) < total ? low : high) = std::midpoint(low, high);
    }
    // Where several step up at the same shift, the first take what is left.
    shifted_by(high);
    const Counts above = counts;
    auto left = total - shifted_by(low);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const auto step = std::min(left, above[i] - counts[i]);
        counts[i] += step;
        left -= step;
    }
    return counts;
}

/// The interval is around the unbiased estimate, and wide enough for the count that agrees with the others.
CountEstimate estimate_of(double unbiased, double deviation, std::optional<std::int64_t> agreeing = {}) {
    const auto rounded = std::llround(unbiased);
    const auto count = agreeing.value_or(std::max<std::int64_t>(rounded, 0));
    const auto margin = margin_for(deviation);
    return {count, std::clamp<std::int64_t>(rounded - margin, 0, count),
            std::max<std::int64_t>(rounded + margin, count)};
}

/// The estimates of one column, before they are made to agree.
struct RawColumn {
    double parts = 0; ///< How many noised groups it sums
    double patients = 0;
    std::vector<std::array<double, finding_names.size()>> counts;
    std::vector<double> curve;

    void add(const TableCells& cells, std::span<const double> sum, std::size_t group) {
        ++parts;
        patients += cells.patients(sum, group);
        counts.resize(cells.line_count());
        for (std::size_t line = 0; line < counts.size(); ++line) {
            for (const Finding finding : {Finding::met, Finding::not_met, Finding::unknown}) {
                counts[line].at(std::to_underlying(finding)) += cells.count(sum, group, line, finding);
            }
        }
        const auto own = cells.curve_counts(sum, group);
        curve.resize(own.size());
        std::ranges::transform(curve, own, curve.begin(), std::plus());
    }

    [[nodiscard]] double count(std::size_t line, Finding finding) const {
        return counts[line].at(std::to_underlying(finding));
    }
};

class Estimator {
public:
    Estimator(const TableQuestion& question, double deviation)
        : question_(question), cells_(question), deviation_(deviation) {}

    [[nodiscard]] const TableCells& cells() const { return cells_; }

    /// `total` is null for the column of all, which is then alone.
    std::vector<TableColumn> columns(std::span<const RawColumn> raw, const TableColumn* total) const {
        std::vector<TableColumn> shown(raw.size());
        const auto sizes = raw | std::views::transform(&RawColumn::patients) | std::ranges::to<std::vector>();
        const auto patients =
            total != nullptr ? total->patients.count : std::max<std::int64_t>(0, std::llround(sizes.front()));
        const Counts counts = apportion(sizes, patients, Counts(raw.size(), patients));
        for (auto [column, own, count] : std::views::zip(shown, raw, counts)) {
            const double deviation = deviation_ * std::sqrt(own.parts);
            column.patients = estimate_of(own.patients, deviation * cells_.patients_deviation(), count);
            if (question_.has_curve()) {
                column.untold = estimate_of(own.curve.back(), deviation * cells_.curve_deviation(),
                                            std::clamp<std::int64_t>(std::llround(own.curve.back()), 0, count));
            }
            if (question_.has_curve() && deviation_ > 0) {
                column.curve = noised_curve(cells_.period_ends(), own.curve, deviation * cells_.curve_deviation(),
                                            count - column.untold.count);
            }
        }
        for (std::size_t line = 0; line < cells_.line_count(); ++line) {
            add_line(shown, raw, line,
                     total != nullptr ? total->cells[line] : cell_of_all(shown.front(), raw.front(), line));
        }
        return shown;
    }

private:
    /// A pair is met by no more than either of its rows.
    [[nodiscard]] std::int64_t most_met(const TableColumn& column, std::size_t line) const {
        if (line < question_.rows.size()) {
            return column.patients.count;
        }
        const auto [first, second] = pairs_[line - question_.rows.size()];
        return std::min(column.cells[first].met.count, column.cells[second].met.count);
    }

    [[nodiscard]] TableCell cell_of_all(const TableColumn& column, const RawColumn& raw, std::size_t line) const {
        const auto patients = column.patients.count;
        const Counts counts = apportion(raw.counts[line], patients, {most_met(column, line), patients, patients});
        return {{counts[std::to_underlying(Finding::met)]}, {counts[std::to_underlying(Finding::unknown)]}};
    }

    void add_line(std::span<TableColumn> shown, std::span<const RawColumn> raw, std::size_t line,
                  const TableCell& total) const {
        const auto estimates = [&](Finding finding) {
            return raw | std::views::transform([&](const RawColumn& each) { return each.count(line, finding); }) |
                   std::ranges::to<std::vector>();
        };
        Counts room = shown | std::views::transform([](const TableColumn& each) { return each.patients.count; }) |
                      std::ranges::to<Counts>();
        const Counts met = apportion(estimates(Finding::met), total.met.count, room);
        std::ranges::transform(room, met, room.begin(), std::minus());
        const Counts unknown = apportion(estimates(Finding::unknown), total.unknown.count, room);
        for (std::size_t i = 0; i < shown.size(); ++i) {
            const double deviation = deviation_ * std::sqrt(raw[i].parts) * cells_.count_deviation();
            shown[i].cells.push_back({estimate_of(raw[i].count(line, Finding::met), deviation, met[i]),
                                      estimate_of(raw[i].count(line, Finding::unknown), deviation, unknown[i]),
                                      room[i] - unknown[i]});
        }
    }

    const TableQuestion& question_;
    std::vector<std::pair<std::size_t, std::size_t>> pairs_ = question_.pairs();
    TableCells cells_;
    double deviation_;
};

} // namespace

std::int64_t margin_for(double deviation) {
    constexpr double deviations_at_95 = 1.96;
    return std::llround(std::ceil(deviations_at_95 * deviation));
}

TableFigures estimate_table(const TableQuestion& question, std::span<const HospitalSum> sums, double deviation) {
    if (sums.empty()) {
        return {};
    }
    const Estimator estimator(question, deviation);
    const TableCells& cells = estimator.cells();
    const bool is_by_hospital = question.by == TableGrouping::hospital;
    RawColumn all;
    std::vector<RawColumn> groups(is_by_hospital ? sums.size() : question.groups().size());
    double unsure = 0;
    for (const auto [hospital, sum] : std::views::enumerate(sums)) {
        unsure += cells.unsure_members(sum.values);
        for (std::size_t group = 0; group < question.groups().size(); ++group) {
            all.add(cells, sum.values, group);
            groups[is_by_hospital ? hospital : group].add(cells, sum.values, group);
        }
    }
    TableFigures figures{.all = std::move(estimator.columns({&all, 1}, nullptr).front())};
    if (!question.words.cohort.empty() || !question.words.index.empty()) { // Otherwise it is noise alone.
        figures.unsure_members = estimate_of(unsure, deviation * std::sqrt(sums.size()) * cells.unsure_deviation());
    }
    figures.all.name = "all";
    if (question.by != TableGrouping::none) {
        figures.groups = estimator.columns(groups, &figures.all);
    }
    for (auto [index, column] : std::views::enumerate(figures.groups)) {
        column.name = is_by_hospital ? sums[index].hospital : std::string(question.groups()[index]);
    }
    return figures;
}

TableMargins table_margins(const TableQuestion& question, double deviation, std::size_t hospitals) {
    constexpr double thousand = 1000;
    const TableCells cells(question);
    const double in_all = deviation * std::sqrt(hospitals * question.groups().size());
    const double in_group = deviation * std::sqrt(question.by == TableGrouping::hospital ? 1 : hospitals);
    return {margin_for(in_all * cells.patients_deviation()), margin_for(in_all * cells.count_deviation()),
            margin_for(in_group * cells.count_deviation()),
            static_cast<double>(margin_for(in_all * cells.curve_deviation() * std::sqrt(cells.period_ends().size()))) /
                thousand};
}

} // namespace fcm
