#include "core/base/phrase.h"
#include "core/context/quality.h"
#include "core/federation/methods/method.h"
#include "core/federation/methods/releases.h"

// Federated averaging, by size (McMahan et al. 2017) or by size and context.

namespace fcm {
namespace {

bool uses_context(const Study& study) { return study.effective_strategy() == Strategy::context_aware; }

class Averaging final : public Method {
public:
    [[nodiscard]] bool suits(const Study& /*study*/) const override { return true; }

    [[nodiscard]] std::string in_words(const Study& study) const override {
        if (uses_context(study)) {
            return fmt::format(
                phrase("The sites' updates are averaged. A site's weight comes from its size, and {:g}% from "
                       "how rich its records are."),
                100 * study.context_alpha);
        }
        return phrase("The sites' updates are averaged, by the sites' sizes.");
    }

    [[nodiscard]] std::vector<Release> releases(const Study& study, const ModelShape& shape,
                                                int /*sites*/) const override {
        if (uses_context(study) && study.qualities.empty()) {
            return training_releases(study, shape, {context_release(), update_release(study, shape)});
        }
        return training_releases(study, shape, {update_release(study, shape)});
    }

    [[nodiscard]] std::vector<double> weigh(const Study& study, std::span<const SiteFacts> sites) const override {
        if (!uses_context(study)) {
            return Method::weigh(study, sites);
        }
        std::vector<QualityScores> scores;
        std::ranges::transform(sites, std::back_inserter(scores),
                               [](auto& site) { return QualityScores{.quality = site.quality}; });
        const auto sizes = sites | std::views::transform(&SiteFacts::size) | std::ranges::to<std::vector>();
        // Quality can lift a small site, whose update is mostly noise.
        std::vector<SiteFacts> discounted;
        for (const auto [weight, site] : std::views::zip(context_weights(scores, sizes, study.context_alpha), sites)) {
            discounted.push_back({.size = weight * (study.context_alpha > 0 ? site.reliability : 1)});
        }
        return Method::weigh(study, discounted);
    }

    std::vector<Effect> apply(const Study& study, int /*sites*/, std::span<const Contribution> round,
                              ModelState& model) const override {
        double total_weight = 0;
        for (const Contribution& site : round) {
            total_weight += site.values != nullptr ? site.weight : 0;
        }
        std::vector<float> change;
        std::vector<Effect> effects(round.size());
        for (const auto [site, effect] : std::views::zip(round, effects)) {
            if (site.values != nullptr) {
                effect = {SiteUpdate::Outcome::applied, total_weight > 0 ? site.weight / total_weight : 0};
                change.resize(site.values->cells.size());
                add_scaled(change,
                           effect.weight * update_scale(study, model.learning_rate, site.size) * site.values->grid,
                           site.values->cells);
            }
        }
        move_model(study, model, std::move(change));
        return effects;
    }
};

} // namespace

const Method& averaging() {
    static const Averaging method;
    return method;
}

} // namespace fcm
