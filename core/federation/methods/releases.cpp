#include "core/federation/methods/releases.h"

#include "core/context/private_context.h"
#include "core/learning/feature_frame.h"
#include "core/learning/score_histogram.h"

namespace fcm {
namespace {

constexpr int most_evaluations = 4;

Release of_training_patients(const char* name, const char* what, double share, std::int64_t size) {
    return {.name = name, .what = what, .from = Patients::trained_on, .size = size, .share = share};
}

Release scores(const char* name, const ModelShape& shape, double share, int count) {
    return {.name = name,
            .what = "score histograms",
            .task = Task::evaluate,
            .from = Patients::held_out,
            .size = histogram_size * shape.outputs,
            .share = share,
            .count = count};
}

} // namespace

std::vector<Release> training_releases(const Study& study, const ModelShape& shape, std::vector<Release> own) {
    std::vector releases{of_training_patients(release_name::size, "patient count", 0.01, 1)};
    releases.append_range(own);
    if (study.uses_images()) {
        releases.push_back(of_training_patients(release_name::frame, "mean features",
                                                study.tuning == Tuning() ? 0.2 : 0.06, shape.frame));
    }
    if (study.uses_knowledge()) {
        releases.push_back(of_training_patients(release_name::frame, "mean features", 0.015, shape.frame));
        releases.push_back(
            of_training_patients(release_name::names, "checks of the labels' names", 0.02, 2 * shape.hints));
    }
    if (study.labels.empty()) {
        Release& labels = releases.emplace_back(of_training_patients(release_name::labels, "label counts", 0.03, 0));
        labels.task = Task::choose_labels;
        labels.has_threshold = true;
    }
    if (const int interim = std::min(most_evaluations, study.rounds()) - 1; interim > 0) {
        releases.push_back(scores(release_name::interim_scores, shape, 0.02, interim));
    }
    releases.push_back(scores(release_name::final_scores, shape, 0, 1));
    return releases;
}

std::vector<float> frame_from(const ModelShape& shape, NoisedSum frame, NoisedSum names, double patients) {
    if (shape.frame == 0) {
        return {};
    }
    return shape.hints > 0 ? estimate_knowledge_frame(frame, names, patients)
                           : estimate_frame(frame.values, patients, frame.deviation, shape.tuned > 0);
}

Release context_release() {
    Release context = of_training_patients(release_name::context, "context", 0.04, patient_context_size);
    context.sensitivity = patient_context_norm;
    return context;
}

Release update_release(const Study& study, const ModelShape& shape) {
    Release release{.name = release_name::gradients,
                    .what = "gradient sums",
                    .task = Task::train,
                    .from = Patients::trained_on,
                    .size = shape.learned_size(),
                    .sensitivity = study.clip_norm,
                    .count = study.rounds()};
    if (study.privacy == Mechanism::patient) {
        release.count = study.steps;
        release.rate = study.sampling_rate;
    } else if (study.privacy == Mechanism::update) {
        release.name = release_name::updates;
        release.what = "model updates";
        // One patient can turn a clipped update into its opposite.
        release.sensitivity *= 2;
    }
    return release;
}

} // namespace fcm
