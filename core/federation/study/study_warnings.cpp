#include "core/federation/study/study_warnings.h"

#include "core/base/phrase.h"
#include "core/federation/study/step_size.h"
#include "core/privacy/display.h"

#include <fmt/format.h>

#include <cmath>

namespace fcm {
namespace {

constexpr double weak_epsilon = 10;
/// Beyond this deviation in the gradient averaged over a whole run, in units of the clipping norm, little is learnt.
constexpr double drowning_noise = 0.012;

/// As above, for sites of equal size.
double run_noise(const Study& study, const PrivacyPlan& plan, const CohortSummary& cohort, int sites) {
    const double trained_on = static_cast<double>(cohort.patients) * (fold_count - 1) / fold_count;
    const std::vector sizes(sites, std::max(1.0, trained_on / sites));
    const std::vector weights(sites, 1.0 / sites);
    return gradient_noise(study, plan, sizes, weights) / (study.clip_norm * std::sqrt(study.steps));
}

StudyWarning too_noisy(const Study& study, const CohortSummary& cohort, int sites) {
    std::string remedy = phrase("Add patients.");
    Study raised = study;
    for (const double epsilon : {0.5, 1.0, 2.0, 3.0, 5.0, 8.0, weak_epsilon}) {
        raised.epsilon = epsilon;
        if (epsilon > study.epsilon &&
            run_noise(raised, plan_privacy(raised, sites), cohort, sites) <= drowning_noise) {
            remedy = fmt::format(phrase("Raise ε to {} or add patients."), epsilon);
            break;
        }
    }
    return {"epsilon",
            fmt::format(phrase("At ε = {} the noise will drown most of what these patients can teach, and the model "
                               "may learn nothing. {}{}"),
                        study.epsilon, remedy,
                        sites > 1 && !study.secure_sum ? phrase(" Or share the noise with secure sum.") : "")};
}

void warn_of_privacy(const Study& study, const CohortSummary& cohort, std::vector<StudyWarning>& warnings) {
    const int sites = study.sites.value_or(std::max<int>(1, cohort.hospitals.size()));
    const PrivacyPlan plan = plan_privacy(study, sites);
    if (study.privacy == Mechanism::none) {
        warnings.push_back(
            {"privacy", phrase("Without privacy, the model and the sites' messages can give away who took "
                               "part. Choose patient-level privacy for anything that will be shared.")});
        return;
    }
    if (study.epsilon > weak_epsilon) {
        warnings.push_back(
            {"epsilon", fmt::format(phrase("ε = {} is weak: it does not rule out an attack that tells almost "
                                           "surely whether a patient took part. Lower it to {} or less."),
                                    study.epsilon, weak_epsilon)});
    }
    if (const auto patients = static_cast<double>(cohort.patients); study.delta * patients >= 1) {
        warnings.push_back(
            {"delta", fmt::format(phrase("δ = {} is too large for this many patients: it would allow some of "
                                         "their records to be exposed outright. Lower it to {} or less."),
                                  study.delta, std::pow(10.0, -std::floor(std::log10(patients)) - 1))});
    }
    if (cohort.notes_without_patient_id > 0) {
        warnings.push_back(
            {"", phrase("Some records have no patient id, so each counts as a patient. A real run starts only "
                        "once someone has confirmed that no two of them are of the same person.")});
    }
    if (cohort.ids_at_several_hospitals > 0) {
        warnings.push_back(
            {"", phrase("Some patient ids occur at several hospitals. Each is taken for one person, who counts "
                        "once in all. If the hospitals number their patients separately, confirm that.")});
    }
    if (plan.is_conditional) {
        warnings.push_back(
            {"honest-sites",
             fmt::format(
                 phrase("With secure sum, ε = {} holds only if {} sites add their noise and keep it secret. Against "
                        "one curious site ε is {}, and if no other site can be trusted it is {}."),
                 study.epsilon, plan.honest_sites, show_epsilon(plan.epsilon_against_one_site),
                 show_epsilon(plan.epsilon_without_trust))});
    }
    if (study.privacy == Mechanism::update) {
        warnings.push_back(
            {"privacy", phrase("Update-level privacy adds noise as large as a site's whole update, so with a "
                               "few sites the model will learn nothing. Patient-level privacy protects each "
                               "patient at the same ε with far less noise.")});
    } else if (run_noise(study, plan, cohort, sites) > drowning_noise) {
        warnings.push_back(too_noisy(study, cohort, sites));
    }
}

} // namespace

std::vector<StudyWarning> study_warnings(const Study& study, const CohortSummary& cohort) {
    std::vector<StudyWarning> warnings;
    warn_of_privacy(study, cohort, warnings);
    if (study.level == 3 && study.features == FeatureKind::concepts) {
        warnings.push_back(
            {"level", phrase("At level 3 every concept is a placeholder, so a model over concepts will learn "
                             "almost nothing. Lower the level, or use word features.")});
    }
    if (study.sampling_rate * study.steps < 1) {
        warnings.push_back(
            {"sampling-rate", phrase("At this sampling rate, many patients will be in no step at all. Raise the "
                                     "rate or the number of steps.")});
    }
    const Study defaults;
    const auto warn_if_unused = [&](std::string_view key, bool is_used, std::string_view needs) {
        if (const Setting& setting = study_setting(key); !is_used && setting.get(study) != setting.get(defaults)) {
            warnings.push_back({std::string(key), fmt::format(phrase("{} has no effect unless {}."), key, needs)});
        }
    };
    const Strategy strategy = study.effective_strategy();
    warn_if_unused("context-alpha", strategy == Strategy::context_aware, "the strategy is ca-fedavg");
    warn_if_unused("qualities", strategy == Strategy::context_aware, "the strategy is ca-fedavg");
    warn_if_unused("mixing-alpha", strategy == Strategy::async, "the strategy is async");
    warn_if_unused("staleness-limit", strategy == Strategy::async, "the strategy is async");
    for (const auto* key : {"epsilon", "delta", "clip-norm"}) {
        warn_if_unused(key, study.privacy != Mechanism::none, "there is privacy");
    }
    for (const Setting& setting : study_settings()) {
        warn_if_unused(setting.key, suits_records(setting.key, study),
                       study.uses_images() ? "the study is of notes" : "the study is of images");
    }
    return warnings;
}

} // namespace fcm
