#include "core/federation/tables/survival.h"

#include <random>

namespace fcm {

namespace {

constexpr double deviations_at_95 = 1.959963984540054;

struct Survivals {
    double least = 1;
    double middle = 1;
    double most = 1;
};

/// Counts may be negative, which must not be hidden here: that would lean every curve one way.
std::vector<Survivals> life_table(std::span<const double> counts, std::size_t periods) {
    std::vector<Survivals> table;
    Survivals now;
    double at_risk = std::ranges::fold_left(counts.first((2 * periods) + 1), 0.0, std::plus());
    for (std::size_t period = 0; period < periods; ++period) {
        const double outcomes = counts[period];
        const double lost = counts[periods + period];
        const auto kept = [&](double lost_early, double if_nobody) {
            const double exposed = at_risk - (lost * lost_early);
            return exposed < 0.5 ? if_nobody : std::max(0.0, 1 - (outcomes / exposed));
        };
        now = {now.least * std::min(kept(0, 0), kept(1, 0)), now.middle * kept(0.5, 1),
               now.most * std::max({kept(0, 1), kept(1, 1)})};
        table.push_back(now);
        at_risk -= outcomes + lost;
    }
    return table;
}

/// From 0 to 1, and never rising.
std::vector<double> falling(const std::vector<Survivals>& table) {
    std::vector<double> curve(table.size());
    double lowest = 1;
    for (std::size_t at = 0; at < table.size(); ++at) {
        lowest = std::min(lowest, table[at].middle);
        const double highest_later = std::ranges::max(std::span(table).subspan(at), {}, &Survivals::middle).middle;
        curve[at] = std::midpoint(lowest, std::min(highest_later, 1.0));
    }
    return curve;
}

} // namespace

std::vector<SurvivalPoint> exact_curve(std::vector<WeightedFollowUp> patients) {
    const auto day_of_end = [](const WeightedFollowUp& each) { return each.followed.days; };
    std::ranges::sort(patients, {}, day_of_end);
    double at_risk =
        std::ranges::fold_left(patients | std::views::transform(&WeightedFollowUp::weight), 0.0, std::plus());
    double survival = 1;
    double greenwood = 0;
    std::vector<SurvivalPoint> curve;
    for (const auto day : patients | std::views::chunk_by([&](const auto& a, const auto& b) {
                              return day_of_end(a) == day_of_end(b);
                          })) {
        double outcomes = 0;
        double lost = 0;
        for (const auto& [followed, weight] : day) {
            (followed.has_outcome ? outcomes : lost) += weight;
        }
        survival *= std::max(0.0, 1 - (outcomes / at_risk));
        greenwood += outcomes < at_risk ? outcomes / (at_risk * (at_risk - outcomes)) : 0;
        const double spread =
            survival > 0 && survival < 1 ? std::exp(deviations_at_95 * std::sqrt(greenwood) / -std::log(survival)) : 1;
        curve.push_back({day_of_end(day.front()), survival, std::pow(survival, spread), std::pow(survival, 1 / spread),
                         std::llround(at_risk), std::llround(outcomes), std::llround(lost)});
        at_risk -= outcomes + lost;
    }
    return curve;
}

std::vector<SurvivalPoint> noised_curve(std::span<const std::int32_t> period_ends, std::span<const double> counts,
                                        double deviation, std::int64_t followed) {
    constexpr std::size_t draws = 1000;
    constexpr std::size_t in_each_tail = draws / 50;
    const std::size_t periods = period_ends.size();
    // These draws only measure the noise that has been added, so they need be no secret.
    std::mt19937_64 generator(1); // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
    std::normal_distribution noise(0.0, deviation);
    std::vector lows(periods, std::vector<double>(draws));
    auto highs = lows;
    std::vector<double> drawn(counts.size());
    for (std::size_t draw = 0; draw < draws; ++draw) {
        std::ranges::transform(counts, drawn.begin(), [&](double count) { return count + noise(generator); });
        for (const auto [period, each] : std::views::enumerate(life_table(drawn, periods))) {
            lows[period][draw] = each.least;
            highs[period][draw] = each.most;
        }
    }
    const auto whole = [](double count) { return std::max<std::int64_t>(0, std::llround(count)); };
    const auto survivals = falling(life_table(counts, periods));
    std::int64_t at_risk = followed;
    std::vector<SurvivalPoint> curve;
    for (std::size_t period = 0; period < periods; ++period) {
        std::ranges::nth_element(lows[period], lows[period].begin() + in_each_tail);
        std::ranges::nth_element(highs[period], highs[period].begin() + in_each_tail, std::greater());
        const double survival = survivals[period];
        const auto outcomes = std::min(at_risk, whole(counts[period]));
        const auto lost = std::min(at_risk - outcomes, whole(counts[periods + period]));
        curve.push_back({period_ends[period], survival, std::clamp(lows[period][in_each_tail], 0.0, survival),
                         std::clamp(highs[period][in_each_tail], survival, 1.0), at_risk, outcomes, lost});
        at_risk -= outcomes + lost;
    }
    return curve;
}

} // namespace fcm
