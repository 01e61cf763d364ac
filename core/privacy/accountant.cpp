#include "core/privacy/accountant.h"

#include "core/privacy/checks.h"
#include "core/privacy/composition.h"
#include "core/privacy/normal.h"
#include "core/privacy/renyi.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace fcm {
namespace {

/// The noise of the one release that is worth as much as all of these would be without sampling.
double pooled_noise(std::span<const GaussianReleases> releases) {
    double precision = 0;
    for (const auto& release : releases) {
        precision += static_cast<double>(release.count) / (release.noise * release.noise);
    }
    return (1 - unit_roundoff * static_cast<double>(releases.size() + 8)) / std::sqrt(precision);
}

/// Checks the arguments, and gives one entry for each kind of sampled release and then one for all the others. Any
/// order of the same releases gives the same result, to the last bit.
std::vector<GaussianReleases> merged(std::span<const GaussianReleases> releases, double delta) {
    check_below_one("delta", delta, least_delta);
    std::map<std::pair<double, double>, std::int64_t> counts;
    for (const auto& release : releases) {
        check_range("noise", release.noise, least_noise, most_noise);
        check_range("rate", release.rate, least_rate, 1.0);
        check_range<std::int64_t>("count", release.count, 0, most_releases);
        if (release.count > 0) {
            auto& count = counts[{release.noise, release.rate}];
            count += release.count;
            check_range<std::int64_t>("count", count, 0, most_releases);
        }
    }
    std::vector<GaussianReleases> sampled;
    std::vector<GaussianReleases> unsampled;
    for (const auto& [kind, count] : counts) {
        (kind.second < 1 ? sampled : unsampled).push_back({kind.first, kind.second, count});
    }
    if (sampled.size() > most_sampled_kinds) {
        throw SettingError(fmt::format("releases may hold at most {} sampled kinds (pairs of noise and rate), not {}.",
                                       most_sampled_kinds, sampled.size()));
    }
    if (!unsampled.empty()) {
        sampled.push_back({pooled_noise(unsampled)});
    }
    return sampled;
}

} // namespace

double pld_epsilon(std::span<const GaussianReleases> releases, double delta) {
    const auto kinds = merged(releases, delta);
    if (kinds.empty()) {
        return 0;
    }
    const double without_sampling = gaussian_epsilon(pooled_noise(kinds), delta);
    if (kinds.front().rate == 1) {
        return std::min(without_sampling, renyi_epsilon(kinds, delta));
    }
    // All three are upper bounds. The first two win only at extremes, where the grid has to be coarse.
    return std::min({without_sampling, renyi_epsilon(kinds, delta), composed_epsilon(kinds, delta)});
}

double rdp_epsilon(std::span<const GaussianReleases> releases, double delta) {
    return renyi_epsilon(merged(releases, delta), delta);
}

double round_up(double epsilon, int decimals) {
    check_range("epsilon", epsilon, 0.0, std::numeric_limits<double>::infinity());
    check_range("decimals", decimals, 0, 12);
    const double scale = std::pow(10.0, decimals);
    if (epsilon * scale >= 0x1p53) {
        return epsilon;
    }
    // Not ceil: 1.1 · 100 is a little over 110 in binary, and 1.1 must stay 1.1.
    const double nearest = std::round(epsilon * scale);
    return nearest / scale >= epsilon ? nearest / scale : (nearest + 1) / scale;
}

} // namespace fcm
