#include "core/federation/local/joining.h"

#include "core/base/phrase.h"
#include "core/federation/local/adaptation.h"
#include "core/federation/local/run.h"
#include "core/privacy/accountant.h"
#include "core/privacy/normal.h"

#include <cmath>

// What more patients would add is carried forward from the site's own learning curve. What noise would take away is
// rehearsed, with as much of it for each patient as the federation would have.

namespace fcm {
namespace {

/// Each doubling of the patients cuts the error by less than the last did.
constexpr double waning = 0.7;
constexpr double most_cut = 0.7;
constexpr double tolerable_error = 1.5;

/// One site, whose mean gradient has the noise of the mean over `sites` such sites.
Study alone_with_shared_noise(const Study& study, int sites) {
    Study own = without_privacy(study);
    own.real = false;
    own.privacy = study.privacy;
    own.strategy = Strategy::fedavg;
    const double sharing = std::sqrt(sites * (study.secure_sum ? study.honest_sites.value_or(sites) : 1));
    own.epsilon = std::min(most_epsilon,
                           gaussian_epsilon(calibrate_noise(study.epsilon, study.delta, 1, 1) / sharing, study.delta));
    return own;
}

/// What the noise costs, as a mean over the folds that have an AUROC.
double cost_of_privacy(const Cohort& cohort, Study study, const Progress& progress) {
    double cost = 0;
    int folds = 0;
    for (study.fold = 0; study.privacy != Mechanism::none && study.fold < fold_count; ++study.fold) {
        progress.report("Rehearsing on this hospital's patients", static_cast<double>(study.fold) / fold_count);
        study.seed = study.fold;
        const auto noised = run_study(cohort, study, {.progress = progress.quiet()}).scores().macro;
        const auto exact = run_study(cohort, without_privacy(study), {.progress = progress.quiet()}).scores().macro;
        if (noised && exact) {
            cost += exact->value - noised->value;
            ++folds;
        }
    }
    return std::max(0.0, cost / std::max(1, folds));
}

} // namespace

bool JoiningOutlook::is_likely_to_pay() const { return 1 - federation < tolerable_error * (1 - alone); }

std::string JoiningOutlook::in_words() const {
    return fmt::format(
        phrase("{} Alone, and without noise, this hospital reaches an AUROC of {:.3f}. If the other sites are "
               "like it, the study's model should reach about {:.3f}."),
        is_likely_to_pay() ? phrase("Likely, once the model is adapted here.") : phrase("Unlikely."), alone,
        federation);
}

std::optional<JoiningOutlook> joining_outlook(const Cohort& cohort, const Study& study, int sites,
                                              const Progress& progress) {
    const CohortData& data = cohort.data();
    const auto labels = every_label(data);
    const ModelShape shape = model_shape(data, study, labels.size());
    if (!can_adapt(shape)) {
        return std::nullopt;
    }
    const SiteData site = load_site(data, {.training = everyone_in(data)}, labels, shape, "cpu");
    const auto alone = cross_validated_auroc(site, study, shape, 1, progress);
    if (!alone) {
        return std::nullopt;
    }
    const double error = 1 - *alone;
    const double error_with_half = 1 - cross_validated_auroc(site, study, shape, 2, progress).value();
    const double cut = error_with_half > error ? std::max(most_cut, error / error_with_half) : 1;
    const double doublings = waning * (1 - std::pow(waning, std::log2(sites))) / (1 - waning);
    const double cost = cost_of_privacy(cohort, alone_with_shared_noise(study, sites), progress);
    return JoiningOutlook{*alone, std::max(0.5, 1 - (error * std::pow(cut, doublings)) - cost)};
}

} // namespace fcm
