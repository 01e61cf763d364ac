#include "core/federation/local/adaptation.h"

#include "core/federation/methods/method.h"
#include "core/federation/methods/releases.h"
#include "core/federation/study/step_size.h"
#include "core/learning/initial_weights.h"

namespace fcm {
namespace {

constexpr int own_folds = 4;
constexpr double usual_share = 0.45;
constexpr std::array other_shares{0.0, 0.25, 0.75, 1.0};
/// Cross-validation on a few hundred patients is noisy, so another blend must cut the usual one's error by this share.
constexpr double needed_gain = 0.25;

using Weights = std::vector<float>;

/// Training at one site, as a run without privacy does it.
class OwnTraining {
public:
    OwnTraining(const SiteData& site, const Study& study, const ModelShape& shape, const Progress& progress)
        : patients_(&site.training), shape_(shape), progress_(&progress), study_{.privacy = Mechanism::none,
                                                                                 .level = study.level,
                                                                                 .features = study.features,
                                                                                 .model = study.model,
                                                                                 .knowledge = study.knowledge},
          start_(initial_weights(shape)) {
        const auto exact = [&](const char* name) { return NoisedSum{site.descriptions.at(name).values()}; };
        std::ranges::copy(frame_from(shape, exact(release_name::frame), exact(release_name::names),
                                     exact(release_name::size).values.front()),
                          start_.begin() + shape.learned_size());
    }

    [[nodiscard]] std::span<const float> frame() const { return std::span(start_).last(shape_.frame); }
    void start_from(Weights weights) { start_ = std::move(weights); }

    /// On every `thinning`th of the patients outside that fold.
    [[nodiscard]] Weights train(std::optional<int> left_out, int thinning = 1) const {
        std::vector<std::int64_t> sample;
        for (std::int64_t patient = 0; patient < patients_->learner->patients(); ++patient) {
            if (patient % own_folds != left_out && (patient / own_folds) % thinning == 0) {
                sample.push_back(patient);
            }
        }
        ModelState model{.weights = start_, .learning_rate = learning_rate(study_, 0)};
        for (int step = 0; step < study_.steps; ++step) {
            progress_->check();
            ExactSum gradients(shape_.learned_size(), std::numeric_limits<double>::infinity());
            patients_->learner->add_clipped_gradients(model.weights, sample, gradients.clip(), gradients.values());
            Weights change(shape_.learned_size());
            add_scaled(change, gradient_scale(study_, model.learning_rate, std::max<double>(1, sample.size())),
                       gradients.values());
            move_model(study_, model, std::move(change));
        }
        return model.weights;
    }

    /// Copies the logits of that fold's patients.
    void score(const Weights& weights, int fold, std::vector<float>& logits) const {
        const auto all = patients_->learner->logits(weights);
        logits.resize(all.size());
        const auto& starts = patients_->patient_starts;
        for (std::size_t patient = fold; patient + 1 < starts.size(); patient += own_folds) {
            std::copy(all.begin() + (starts[patient] * shape_.outputs),
                      all.begin() + (starts[patient + 1] * shape_.outputs),
                      logits.begin() + (starts[patient] * shape_.outputs));
        }
    }

    [[nodiscard]] ScoredRecords records(const std::vector<float>& logits) const {
        return {logits, patients_->targets, patients_->patient_starts, shape_.outputs};
    }

private:
    const PatientSet* patients_;
    ModelShape shape_;
    const Progress* progress_;
    Study study_;
    Weights start_;
};

Weights blend(const Weights& given, Weights own, double own_share) {
    std::ranges::transform(given, own, own.begin(), [=](float one, float other) {
        return std::lerp(one, other, static_cast<float>(own_share));
    });
    return own;
}

} // namespace

Weights reframed(const Knowledge* knowledge, const ModelShape& shape, std::span<const float> weights,
                 std::span<const float> frame) {
    if (shape.hints > 0) {
        return KnowledgeInputs(*knowledge, frame).unfolded(KnowledgeInputs(*knowledge, weights).folded(weights));
    }
    Weights result(weights.begin(), weights.end());
    const auto old_frame = weights.last(shape.frame);
    for (std::int64_t input = 0; input + 1 < shape.frame; ++input) {
        for (std::int64_t label = 0; label < shape.outputs; ++label) {
            const float unscaled = weights[(input * shape.outputs) + label] * old_frame.back();
            result[(input * shape.outputs) + label] = unscaled / frame.back();
            result[(shape.inputs * shape.outputs) + label] +=
                unscaled * (frame[input] - old_frame[input]) / ModelShape::bias_input;
        }
    }
    std::ranges::copy(frame, result.end() - shape.frame);
    return result;
}

Adaptation adapt_to_site(const SiteData& site, const Study& study, const ModelShape& shape,
                         std::span<const float> given, const Progress& progress) {
    OwnTraining training(site, study, shape, progress);
    const Weights federated = reframed(site.knowledge.get(), shape, given, training.frame());
    if (shape.hidden > 0) {
        // Two networks can be blended only if their hidden units mean the same.
        training.start_from(federated);
    }
    std::map<double, std::vector<float>> logits;
    for (int fold = 0; fold < own_folds; ++fold) {
        progress.report("Learning from this hospital's patients", fold / (own_folds + 1.0));
        const Weights own = training.train(fold);
        training.score(blend(federated, own, usual_share), fold, logits[usual_share]);
        for (const double share : other_shares) {
            training.score(blend(federated, own, share), fold, logits[share]);
        }
    }
    const auto auroc = [&](double share) { return macro_auroc(training.records(logits.at(share))); };
    // Without both cases and others there is nothing to learn here.
    double chosen = auroc(usual_share) ? usual_share : 0;
    double to_beat = 1 - ((1 - auroc(usual_share).value_or(1)) * (1 - needed_gain));
    for (const double share : other_shares) {
        if (const double reached = auroc(share).value_or(0); reached > to_beat) {
            chosen = share;
            to_beat = reached;
        }
    }
    return {blend(federated, training.train({}), chosen),
            chosen,
            calibrations(training.records(logits.at(chosen))),
            auroc(0),
            auroc(1),
            auroc(chosen)};
}

std::optional<double> cross_validated_auroc(const SiteData& site, const Study& study, const ModelShape& shape,
                                            int thinning, const Progress& progress) {
    const OwnTraining training(site, study, shape, progress);
    std::vector<float> logits;
    for (int fold = 0; fold < own_folds; ++fold) {
        training.score(training.train(fold, thinning), fold, logits);
    }
    return macro_auroc(training.records(logits));
}

} // namespace fcm
