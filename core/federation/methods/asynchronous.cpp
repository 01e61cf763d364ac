#include "core/base/phrase.h"
#include "core/federation/methods/method.h"
#include "core/federation/methods/releases.h"

#include <cmath>

// Each update is mixed in as it arrives: w ← (1 − a) · w + a · (base + Δ).

namespace fcm {
namespace {

constexpr int default_staleness_per_site = 10;

double mixing_weight(double alpha, double staleness) { return alpha / std::sqrt(1 + staleness); }

class Asynchronous final : public Method {
public:
    [[nodiscard]] bool suits(const Study& study) const override {
        return study.effective_strategy() == Strategy::async;
    }

    [[nodiscard]] std::string in_words(const Study& study) const override {
        return fmt::format(
            phrase("Each update is mixed into the model as it arrives, and counts for up to {:g}% of it."),
            100 * study.mixing_alpha);
    }

    [[nodiscard]] std::vector<Release> releases(const Study& study, const ModelShape& shape,
                                                int /*sites*/) const override {
        return training_releases(study, shape, {update_release(study, shape)});
    }

    [[nodiscard]] bool is_synchronous() const override { return false; }

    [[nodiscard]] std::vector<double> weigh(const Study& /*study*/, std::span<const SiteFacts> sites) const override {
        std::vector weights(sites.size(), 1 / static_cast<double>(sites.size()));
        return weights;
    }

    /// For equally fast sites, and at the default mixing α, so that another still changes the pace.
    [[nodiscard]] double pace(double sites) const override {
        const double weight = mixing_weight(Study().mixing_alpha, sites - 1);
        return sites * weight / (1 + (weight * (sites - 1)));
    }

    std::vector<Effect> apply(const Study& study, int sites, std::span<const Contribution> round,
                              ModelState& model) const override {
        const Contribution& site = round.front();
        if (site.values == nullptr) {
            return {{SiteUpdate::Outcome::refused}};
        }
        if (site.staleness > study.staleness_limit.value_or(default_staleness_per_site * sites)) {
            return {{SiteUpdate::Outcome::stale}};
        }
        // As far as the update goes: a frame stays as it is.
        std::vector<float> way(site.base.begin(), site.base.begin() + std::ssize(site.values->cells));
        add_scaled(way, update_scale(study, model.learning_rate, site.size) * site.values->grid, site.values->cells);
        std::ranges::transform(way, model.weights, way.begin(), std::minus());
        const double weight = mixing_weight(study.mixing_alpha, site.staleness);
        add_scaled(model.weights, weight, way);
        ++model.version;
        return {{SiteUpdate::Outcome::applied, weight}};
    }
};

} // namespace

const Method& asynchronous() {
    static const Asynchronous method;
    return method;
}

} // namespace fcm
