#include "core/base/phrase.h"
#include "core/federation/methods/method.h"
#include "core/federation/methods/releases.h"
#include "core/federation/protocol/mask_key.h"
#include "core/privacy/checks.h"

// Sites mask their gradient sums, so that only the total shows, and each adds a part of its noise. Only the total is
// divided: weights would let one small site's noise count for less than its patients do.

namespace fcm {
namespace {

class SecureSum final : public Method {
public:
    [[nodiscard]] bool suits(const Study& study) const override { return study.secure_sum; }

    [[nodiscard]] std::string in_words(const Study& /*study*/) const override {
        return phrase(
            "The sites' updates are masked, so that only their total can be read, and the sites share its noise.");
    }

    void check(const Study& study) const override {
        require_setting(study.effective_strategy() == Strategy::fedavg,
                        "secure-sum needs strategy fedavg: shared noise protects only an unweighted sum of all the "
                        "sites.");
        require_setting(study.privacy == Mechanism::patient, "secure-sum needs privacy patient.");
        require_setting(study.local_steps == 1,
                        "secure-sum needs local-steps 1, since the sites share each step's noise.");
    }

    [[nodiscard]] std::vector<Release> releases(const Study& study, const ModelShape& shape, int sites) const override {
        require_setting(sites >= 2,
                        "secure-sum needs two sites or more. With one hospital, set sites to simulate them.");
        Release gradients = update_release(study, shape);
        gradients.is_masked = true;
        gradients.noise_parts = study.honest_sites.value_or(sites);
        check_range("honest-sites", gradients.noise_parts, 1, sites);
        return training_releases(study, shape, {gradients});
    }

    [[nodiscard]] bool needs_keys() const override { return true; }

    std::vector<Effect> apply(const Study& study, int /*sites*/, std::span<const Contribution> round,
                              ModelState& model) const override {
        std::vector<const GridValues*> parts;
        double patients = 0;
        for (const Contribution& site : round) {
            parts.push_back(site.values);
            patients += site.size;
        }
        const auto total = std::ranges::contains(parts, nullptr) ? std::nullopt : unmasked_total(parts);
        if (total) {
            std::vector<float> change(total->size());
            add_scaled(change, update_scale(study, model.learning_rate, patients), *total);
            move_model(study, model, std::move(change));
        }
        std::vector<Effect> effects(round.size());
        for (const auto [site, effect] : std::views::zip(round, effects)) {
            if (total) {
                effect = {SiteUpdate::Outcome::applied, site.size / patients};
            } else if (site.values != nullptr) {
                effect = {SiteUpdate::Outcome::abandoned};
            }
        }
        return effects;
    }
};

} // namespace

const Method& secure_sum() {
    static const SecureSum method;
    return method;
}

} // namespace fcm
