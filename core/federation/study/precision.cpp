#include "core/federation/study/precision.h"

#include "core/base/phrase.h"
#include "core/federation/methods/releases.h"
#include "core/learning/score_histogram.h"

#include <fmt/format.h>

namespace fcm {

std::string forecast_precision(const PrivacyPlan& plan, int sites, double patients, std::vector<double> cases) {
    const auto release = std::ranges::find(plan.releases, release_name::final_scores, &Release::name);
    if (release == plan.releases.end() || release->noise == 0 || cases.empty()) {
        return {};
    }
    const double share = release->from == Patients::held_out ? 1.0 / fold_count : 1;
    std::ranges::for_each(cases, [=](double& count) { count *= share; });
    const MultiLabelAuroc forecast = forecast_auroc(patients * share, cases, release->deviation() * std::sqrt(sites));
    if (!forecast.macro) {
        return phrase(
            "The noise will probably hide the AUROC of every label: there are too few cases to score at this ε.");
    }
    const auto scored =
        std::ranges::count_if(forecast.labels, [](const LabelAuroc& label) { return label.auroc.has_value(); });
    return fmt::format(
        phrase("If the model's AUROC is 0.9, expect a 95% interval from about {:.2f} to {:.2f}, and a figure "
               "for {} of its {} labels."),
        forecast.macro->low, forecast.macro->high, scored, cases.size());
}

} // namespace fcm
