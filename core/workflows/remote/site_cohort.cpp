#include "core/workflows/remote/site_cohort.h"

#include "core/federation/methods/releases.h"
#include "core/learning/backbones.h"
#include "core/learning/features.h"
#include "core/learning/image_learners.h"
#include "core/learning/io/model_hub.h"
#include "core/workflows/cohorts/describe.h"
#include "core/workflows/models/study_knowledge.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/training/train.h"
#include "core/workflows/trials/feasibility.h"

#include <mutex>

namespace fcm {
namespace {

/// A study from another computer never chooses a file here, even with a name that reads as a path.
std::filesystem::path downloaded_backbone(const std::string& name) {
    if (!is_model_name(name)) {
        throw SettingError(
            "backbone must be a model's name, which each site looks up among those that it has downloaded.");
    }
    const auto folder = find_cached_model(name);
    if (!folder) {
        throw SettingError(fmt::format(
            "The backbone {0} is not on this computer. `fedclimask backbone download {0}` fetches it.", name));
    }
    return std::filesystem::absolute(*folder);
}

/// Without its tensors. An offer is reviewed again and again, so the weights are read only when they have changed.
std::shared_ptr<const Backbone> backbone_outline(const std::string& name) {
    static std::mutex mutex;
    static std::map<std::pair<std::filesystem::path, std::filesystem::file_time_type>, std::shared_ptr<const Backbone>>
        known;
    const auto folder = downloaded_backbone(name);
    try {
        const std::scoped_lock lock(mutex);
        auto& outline = known[{folder, std::filesystem::last_write_time(folder / "model.safetensors")}];
        if (!outline) {
            const auto whole = load_backbone(folder.string());
            outline = std::make_shared<const Backbone>(Backbone{.shape = whole->shape, .digest = whole->digest});
        }
        return outline;
    } catch (const std::runtime_error&) {
        // The cause names a folder.
        throw SettingError(fmt::format("This computer's copy of {} cannot be read as a backbone.", name));
    }
}

Study study_for(const Offer& offer, const std::string& device) {
    Study study = offer.study;
    study.device = device;
    if (study.uses_images()) {
        study.backbone = downloaded_backbone(study.backbone).string();
    }
    if (study.labels.empty()) {
        study.labels = {"(none)"}; // A profile needs no label, and a cohort must have one.
        study.knowledge = KnowledgeUse::none;
    }
    return study;
}

} // namespace

ModelBasis model_basis(Project& project, const Study& study) {
    if (study.uses_images()) {
        const ImageModel model{
            .backbone = backbone_outline(study.backbone), .tuning = study.tuning, .outputs = std::ssize(study.labels)};
        return {model.backbone->digest, image_model_shape(model)};
    }
    if (const auto knowledge = knowledge_of(project, study)) {
        return {project.vocabulary().concept_space(), knowledge->shape(), knowledge->digest()};
    }
    const CohortData empty{.columns = study.features == FeatureKind::concepts
                                          ? ConceptFeatures(project.vocabulary(), study.level).columns()
                                          : word_columns};
    return {project.vocabulary().concept_space(), model_shape(empty, study, study.labels.size())};
}

SiteCohort::SiteCohort(Project& project, const Offer& offer, std::int64_t last_import, const Progress& progress,
                       const std::string& device)
    : cohort_(build_cohort(project, study_for(offer, device), progress,
                           {last_import, site_hospital(project.workspace()).name})) {}

SiteData SiteCohort::load(const Offer& offer, const std::string& device) const {
    const CohortData& data = cohort_.data();
    if (data.vocabulary != offer.vocabulary ||
        model_shape(data, offer.study, offer.study.labels.size()) != offer.shape) {
        throw Error("This site's vocabulary or backbone is no longer the study's.");
    }
    SitePatients site;
    for (const CohortPatient& patient : patients()) {
        (offer.kind == OfferKind::evaluation || patient.fold == offer.study.fold ? site.held_out : site.training)
            .push_back(&patient);
    }
    SiteData loaded = load_site(data, site, every_label(data), offer.shape, device);
    if (loaded.knowledge && loaded.knowledge->digest() != offer.knowledge) {
        throw Error("This site's public knowledge is no longer the study's.");
    }
    if (offer.kind == OfferKind::evaluation) {
        const auto& [learner, targets, patient_starts, shares] = loaded.held_out;
        const auto logits = learner->logits(offer.given_weights());
        return {.descriptions = {{release_name::final_scores,
                                  score_histograms({logits, targets, patient_starts, offer.shape.outputs}, shares)}}};
    }
    return loaded;
}

SiteData site_data(Project& project, const Offer& offer, std::int64_t last_import, const std::string& device,
                   const Progress& progress) {
    if (offer.kind == OfferKind::count) {
        auto counts = exact_counts(project, trial_from_json(offer.question), offer.study.level,
                                   {site_hospital(project.workspace()).name}, progress);
        return {.descriptions = {{release_name::count, std::move(counts.by_hospital.front())}}};
    }
    if (offer.kind == OfferKind::table) {
        return {.descriptions = {
                    {release_name::table, exact_table(project, question_from_text(offer.question), offer.study.level,
                                                      site_hospital(project.workspace()).name, progress)}}};
    }
    const SiteCohort cohort(project, offer, last_import, progress, device);
    if (offer.has_model()) {
        return cohort.load(offer, device);
    }
    ExactSum profile(patient_context_size, patient_context_norm);
    for (const CohortPatient& patient : cohort.patients()) {
        profile.add(patient.context);
    }
    return {.descriptions = {{release_name::profile, std::move(profile)}}};
}

} // namespace fcm
