#pragma once

#include "core/federation/local/partition.h"
#include "core/federation/remote/offer.h"
#include "core/workflows/opening/project.h"

namespace fcm {

/// What a study's model is built on. It needs no notes, so an operator can work it out too.
struct ModelBasis {
    std::string vocabulary; ///< Its concept space, or for images the digest of the backbone's weights
    ModelShape shape;
    std::string knowledge; ///< Its digest, if the shape has hints
};

/// For images, it throws SettingError, with words that may leave, unless this computer has the backbone by its name.
ModelBasis model_basis(Project& project, const Study& study);

/// The patients of the site's hospital, as an offer sees them.
class SiteCohort {
public:
    /// It reads the imports up to `last_import`, so a site that restarts takes in no newer notes.
    SiteCohort(Project& project, const Offer& offer, std::int64_t last_import, const Progress& progress,
               const std::string& device = "auto");

    [[nodiscard]] const Cohort& cohort() const { return cohort_; }
    [[nodiscard]] const std::vector<CohortPatient>& patients() const { return cohort_.data().patients; }
    /// Throws Error if the features are not those of the offer.
    [[nodiscard]] SiteData load(const Offer& offer, const std::string& device) const;

private:
    Cohort cohort_;
};

/// What the site answers the offer from.
SiteData site_data(Project& project, const Offer& offer, std::int64_t last_import, const std::string& device,
                   const Progress& progress);

} // namespace fcm
