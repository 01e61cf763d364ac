#pragma once

#include "core/base/progress.h"
#include "core/federation/cohort.h"

namespace fcm {

/// Whether a study is likely to give one site a better model than it can make alone. Exact, so it stays at the site.
struct JoiningOutlook {
    double alone = 0;      ///< Macro AUROC of its own model without noise, by cross-validation
    double federation = 0; ///< Forecast for the study's model, if the other sites are like this one

    /// A blend gains from a model that is somewhat worse than the site's own, since their errors differ.
    [[nodiscard]] bool is_likely_to_pay() const;
    [[nodiscard]] std::string in_words() const;
};

/// Rehearses on the cohort, which is the site's alone, and spends nothing. None if it has too few cases to tell, or if
/// the study tunes a backbone.
std::optional<JoiningOutlook> joining_outlook(const Cohort& cohort, const Study& study, int sites,
                                              const Progress& progress = {});

} // namespace fcm
