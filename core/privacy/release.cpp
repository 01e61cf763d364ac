#include "core/privacy/release.h"

#include "core/privacy/accountant.h"
#include "core/privacy/gaussian_bound.h"
#include "core/privacy/rounded_gaussian.h"
#include "core/privacy/spending.h"

#include <cmath>

namespace fcm {
namespace {

constexpr std::array groups{Patients::trained_on, Patients::held_out};

auto reaching(std::span<const Release> releases, Patients group) {
    return releases | std::views::filter([group](const Release& release) {
               return release.count > 0 && (release.from == group || release.from == Patients::all);
           });
}

GaussianReleases accounted(const Release& release) { return {release.noise, release.rate, release.count}; }

double threshold_failures(std::span<const Release> releases) {
    double chance = 0;
    for (const Release& release : releases) {
        chance += release.has_threshold ? release.failure_chance * static_cast<double>(release.count) : 0;
    }
    return chance;
}

/// The noise at which one release would spend the whole budget. The margin keeps shares that add up to 1 within it.
double whole_noise(double epsilon, double delta) { return calibrate_noise(epsilon, delta, 1, 1) * (1 + 1e-9); }

} // namespace

double Release::deviation() const { return noise * sensitivity * (1 + rounding_allowance) / std::sqrt(noise_parts); }

double Release::grid() const { return deviation() / cells_per_deviation; }

void calibrate(std::span<Release> releases, double epsilon, double delta) {
    // In proportion to the cost, so that a budget's room for failures lasts about as long as the budget.
    const double failure_chance = failure_share * delta * std::min(1.0, std::pow(whole_noise(epsilon, delta), -2));
    for (Release& release : releases) {
        release.failure_chance = release.has_threshold || release.rate < 1 ? failure_chance : 0;
    }
    delta -= threshold_failures(releases);
    // Gaussian releases add in 1/σ², so a share s has the noise σ/√s.
    const double whole = whole_noise(epsilon, delta);
    for (Release& release : releases) {
        release.noise = release.share > 0 ? whole / std::sqrt(release.share) : 0;
    }
    for (Release& rest : releases | std::views::filter([](const Release& release) { return release.share == 0; })) {
        std::vector<GaussianReleases> others;
        double share = 1;
        for (const Release& other : reaching(releases, rest.from)) {
            if (other.share > 0) {
                others.push_back(accounted(other));
                share -= other.share * static_cast<double>(other.count);
            }
        }
        rest.noise = rest.rate < 1 ? calibrate_noise(epsilon, delta, rest.rate, rest.count, others)
                                   : whole * std::sqrt(static_cast<double>(rest.count) / share);
    }
}

double epsilon_of(std::span<const Release> releases, double delta, Accountant accountant) {
    delta -= threshold_failures(releases);
    double epsilon = 0;
    for (const Patients group : groups) {
        const auto own = reaching(releases, group) | std::views::transform(accounted) | std::ranges::to<std::vector>();
        if (std::ranges::any_of(own, [](const GaussianReleases& release) { return release.noise < least_noise; })) {
            return std::numeric_limits<double>::infinity();
        }
        epsilon = std::max(epsilon, (accountant == Accountant::moments ? rdp_epsilon : pld_epsilon)(own, delta));
    }
    return epsilon;
}

Price price_of(std::span<const Release> releases, double delta) {
    Price price{epsilon_of(releases, delta), delta};
    if (std::isinf(price.epsilon)) {
        return price;
    }
    Cost& most = price.cost.emplace();
    for (const Patients group : groups) {
        Cost own;
        for (const Release& release : reaching(releases, group)) {
            own.mu_squared += std::pow(gaussian_bound(accounted(release), release.failure_chance), 2);
            own.failure_chance += release.failure_chance;
        }
        most = {std::max(most.mu_squared, own.mu_squared), std::max(most.failure_chance, own.failure_chance)};
    }
    return price;
}

std::vector<Release> to_pay_for(std::span<const Release> releases, const Tally& made) {
    std::vector<Release> paid;
    for (const auto [release, count] : std::views::zip(releases, made)) {
        if (count > 0) {
            paid.emplace_back(release).count = release.rate < 1 ? release.count : count;
        }
    }
    return paid;
}

} // namespace fcm
