#include "core/privacy/attack_bound.h"

#include "core/privacy/checks.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace fcm {
namespace {

constexpr std::int64_t most_trials = 1'000'000'000;

double log_factorial(double n) {
    int sign = 0; // std::lgamma writes its sign to a global, which threads would share.
    return lgamma_r(n + 1, &sign);
}

/// The chance of at least `successes`, for a `chance` up to successes / trials, where the terms only shrink.
double binomial_tail(std::int64_t successes, std::int64_t trials, double chance) {
    const auto n = static_cast<double>(trials);
    auto k = static_cast<double>(successes);
    double term = std::exp(log_factorial(n) - log_factorial(k) - log_factorial(n - k) + k * std::log(chance) +
                           (n - k) * std::log1p(-chance));
    double sum = 0;
    while (term > 1e-17 * sum) {
        sum += term;
        term *= (n - k) / (k + 1) * chance / (1 - chance);
        ++k;
    }
    return sum;
}

/// The one-sided Clopper-Pearson limit: the true chance is lower with probability `risk` at most.
double least_chance(std::int64_t successes, std::int64_t trials, double risk) {
    double low = 0;
    double high = static_cast<double>(successes) / static_cast<double>(trials);
    while (high - low > 1e-15) {
        const double middle = (low + high) / 2;
        (binomial_tail(successes, trials, middle) <= risk ? low : high) = middle;
    }
    return low;
}

} // namespace

double best_attack_recall(double epsilon, double delta, double false_alarm_rate) {
    check_range("epsilon", epsilon, 0.0, std::numeric_limits<double>::infinity());
    check_below_one("delta", delta, 0);
    check_range("false_alarm_rate", false_alarm_rate, 0.0, 1.0);
    if (std::isinf(epsilon)) {
        return 1;
    }
    const double by_members = delta + std::exp(epsilon + std::log(false_alarm_rate));
    const double by_outsiders = 1 - std::exp(-epsilon) * (1 - delta - false_alarm_rate);
    return std::min({1.0, by_members, by_outsiders});
}

double empirical_epsilon(std::int64_t hits, std::int64_t members, std::int64_t false_alarms, std::int64_t outsiders,
                         double delta, double confidence) {
    check_range<std::int64_t>("members", members, 1, most_trials);
    check_range<std::int64_t>("outsiders", outsiders, 1, most_trials);
    check_range<std::int64_t>("hits", hits, 0, members);
    check_range<std::int64_t>("false_alarms", false_alarms, 0, outsiders);
    check_below_one("delta", delta, 0);
    check_below_one("confidence", confidence, 0.5);

    const double risk = (1 - confidence) / 2; // Both limits have to hold.
    const double recall = least_chance(hits, members, risk);
    const double specificity = least_chance(outsiders - false_alarms, outsiders, risk);
    return std::log(std::max({1.0, (recall - delta) / (1 - specificity), (specificity - delta) / (1 - recall)}));
}

} // namespace fcm
