#pragma once

#include "core/base/progress.h"
#include "core/federation/local/partition.h"
#include "core/learning/calibration.h"

// A hospital needs no noise to learn from its own patients. Its own model and the federation's err in different ways,
// so a blend of the two is usually better than either.

namespace fcm {

struct Adaptation {
    /// In the frame of the site's own patients, and not calibrated
    std::vector<float> weights;
    double own_share = 0; ///< Of the site's own model in the blend
    std::vector<LogitLine> calibration;
    /// Macro AUROC by cross-validation on these patients. The given model may have been trained on them.
    std::optional<double> given;
    std::optional<double> alone;
    std::optional<double> adapted;
};

/// Whether there is little enough to train that it can be done several times over.
inline bool can_adapt(const ModelShape& shape) { return shape.tuned == 0; }

/// The same model in the `frame`. `knowledge` is the model's, or null for images.
std::vector<float> reframed(const Knowledge* knowledge, const ModelShape& shape, std::span<const float> weights,
                            std::span<const float> frame);

/// `given` are the federation's weights. Exact, so ε covers none of the result.
Adaptation adapt_to_site(const SiteData& site, const Study& study, const ModelShape& shape,
                         std::span<const float> given, const Progress& progress = {});

/// Macro AUROC of the site's own model without noise, by cross-validation, if it had only one in `thinning` of them.
std::optional<double> cross_validated_auroc(const SiteData& site, const Study& study, const ModelShape& shape,
                                            int thinning, const Progress& progress);

} // namespace fcm
