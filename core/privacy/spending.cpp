#include "core/privacy/spending.h"

#include "core/privacy/accountant.h"
#include "core/privacy/normal.h"

#include <cmath>

namespace fcm {
namespace {

double epsilon_at(double mu_squared, double delta) {
    return mu_squared > 0 ? gaussian_epsilon(1 / std::sqrt(mu_squared), delta) : 0;
}

bool is_within(EpsilonDelta spent, EpsilonDelta budget) {
    return spent.epsilon <= budget.epsilon && spent.delta <= budget.delta;
}

} // namespace

Spending Spending::with(const Price& price, std::int64_t times) const {
    Spending more = *this;
    const auto factor = static_cast<double>(times);
    EpsilonDelta& sum = price.cost ? more.with_cost_ : more.without_cost_;
    sum.epsilon += factor * price.epsilon;
    sum.delta += factor * price.delta;
    if (price.cost) {
        more.cost_.mu_squared += factor * price.cost->mu_squared;
        more.cost_.failure_chance += factor * price.cost->failure_chance;
        more.studies_ += times;
    }
    return more;
}

EpsilonDelta Spending::added() const {
    return {without_cost_.epsilon + with_cost_.epsilon, without_cost_.delta + with_cost_.delta};
}

std::optional<EpsilonDelta> Spending::composed(double delta) const {
    const double room = delta - without_cost_.delta;
    if (studies_ == 0 || room < least_delta || cost_.failure_chance > failure_share * room) {
        return std::nullopt;
    }
    return EpsilonDelta{without_cost_.epsilon + epsilon_at(cost_.mu_squared, (1 - failure_share) * room), delta};
}

EpsilonDelta Spending::total(double delta) const {
    const auto together = composed(delta);
    if (!together || (studies_ == 1 && is_within(added(), *together))) {
        return added();
    }
    return *together;
}

bool Spending::fits(EpsilonDelta budget) const {
    // The first study was chosen in the light of nothing, so it may have the whole budget on its own terms.
    if (studies_ <= 1 && is_within(added(), budget)) {
        return true;
    }
    const auto together = composed(budget.delta);
    return together && is_within(*together, budget);
}

bool Spending::has_room(const Price& price, EpsilonDelta budget) const {
    return is_within({without_cost_.epsilon + price.epsilon, price.delta}, budget) && with(price).fits(budget);
}

std::int64_t Spending::room_for(const Price& price, EpsilonDelta budget) const {
    if (!has_room(price, budget)) {
        return 0;
    }
    const auto times = std::views::iota(std::int64_t{1}, most_counted + 1);
    return std::ranges::partition_point(times, [&](std::int64_t more) { return with(price, more).fits(budget); }) -
           times.begin();
}

double Spending::largest_study(EpsilonDelta budget) const {
    const double delta = std::min(default_delta, budget.delta - without_cost_.delta);
    if (delta < least_delta) {
        return 0;
    }
    if (std::isinf(budget.epsilon)) {
        return budget.epsilon;
    }
    const double most = std::max(0.0, budget.epsilon - without_cost_.epsilon);
    if (studies_ == 0) {
        return most;
    }
    double fitting = 0;
    for (double too_much = 4 * (1 + most); too_much - fitting > 1e-12 * (1 + most);) {
        const double middle = (fitting + too_much) / 2;
        (with({.cost = Cost{middle}}).fits(budget) ? fitting : too_much) = middle;
    }
    return std::min(most, epsilon_at(fitting, delta));
}

double Spending::best_recall(double false_alarm_rate) const {
    // A price without a cost multiplies the attacker's false alarms by e^ε, for nothing.
    const double rate = std::exp(without_cost_.epsilon) * false_alarm_rate;
    if (!(rate < 1)) {
        return 1;
    }
    const double gaussian = normal_tail(normal_tail_inverse(rate) - std::sqrt(cost_.mu_squared));
    return std::min(1.0, without_cost_.delta + cost_.failure_chance + (studies_ > 0 ? gaussian : rate));
}

} // namespace fcm
