#include "core/workflows/remote/site_cohort.h"

#include "core/learning/features.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/train.h"

namespace fcm {
namespace {

Study study_for(const Offer& offer) {
    Study study = offer.study;
    if (study.labels.empty()) {
        study.labels = {"(none)"}; // A profile needs no label, and a cohort must have one.
    }
    return study;
}

} // namespace

ModelBasis model_basis(Project& project, const Study& study) {
    const CohortData empty{.columns = study.features == FeatureKind::concepts
                                          ? ConceptFeatures(project.vocabulary(), study.level).columns()
                                          : word_columns};
    return {project.vocabulary().fingerprint(), model_shape(empty, study, study.labels.size())};
}

std::int64_t last_import(Workspace& workspace) { return workspace.integer("SELECT max(id) FROM imports").value_or(0); }

SiteCohort::SiteCohort(Project& project, const Offer& offer, std::int64_t last_import, const Progress& progress)
    : cohort_(build_cohort(project, study_for(offer), progress, last_import)) {
    const std::string hospital = site_hospital(project.workspace()).name;
    for (const CohortPatient& patient : cohort_.data().patients) {
        if (cohort_.summary().hospitals[patient.hospital] == hospital) {
            patients_.push_back(&patient);
        }
    }
}

SiteData SiteCohort::load(const Offer& offer, const std::string& device) const {
    const CohortData& data = cohort_.data();
    if (data.vocabulary != offer.vocabulary ||
        model_shape(data, offer.study, offer.study.labels.size()) != offer.shape) {
        throw Error("The workspace's vocabulary is no longer the study's.");
    }
    SitePatients site;
    for (const CohortPatient* patient : patients_) {
        (patient->fold == offer.study.fold ? site.held_out : site.training).push_back(patient);
    }
    const auto labels = std::views::iota(0, static_cast<int>(offer.shape.outputs)) | std::ranges::to<std::vector>();
    return load_site(site, labels, offer.shape, device);
}

} // namespace fcm
