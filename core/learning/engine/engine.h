#pragma once

#include "core/privacy/exact_sum.h"

#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

// The whole interface to LibTorch, which this header does not include. Failures are std::exception.

namespace fcm {

/// A multi-label model over sparse features. Its weights are one flat vector: for each layer, a row of outputs for
/// each input, and then a row of biases.
struct ModelShape {
    std::int64_t inputs = 0;
    std::int64_t hidden = 0; ///< Rectified units; 0 makes the model linear
    std::int64_t outputs = 0;
    /// After the layers: the changes to a backbone, and then a frame, which shapes the inputs and no step changes.
    std::int64_t tuned = 0;
    std::int64_t frame = 0;
    std::int64_t hints = 0; ///< The last inputs, one for each label, if the model has public Knowledge

    /// The constant input that each bias multiplies. It is small so that biases take little of the clipping norm.
    static constexpr float bias_input = 0.1F;

    [[nodiscard]] std::int64_t first_width() const { return hidden > 0 ? hidden : outputs; }
    [[nodiscard]] std::int64_t first_layer_size() const { return (inputs + 1) * first_width(); }
    [[nodiscard]] std::int64_t layers_size() const {
        return first_layer_size() + (hidden > 0 ? (hidden + 1) * outputs : 0);
    }
    /// That of a gradient, and of an update.
    [[nodiscard]] std::int64_t learned_size() const { return layers_size() + tuned; }
    [[nodiscard]] std::int64_t size() const { return learned_size() + frame; }

    bool operator==(const ModelShape&) const = default;
};

/// Weights beyond this are refused. Within it, no gradient of a note can overflow.
inline constexpr float largest_weight = 1e6F;

inline bool are_sound(std::span<const float> weights) {
    // Counting, unlike stopping at the first, is vectorised. NaN fails the comparison.
    return std::ranges::count_if(weights, [](float weight) { return std::abs(weight) <= largest_weight; }) ==
           std::ssize(weights);
}

struct Feature {
    std::int32_t column = 0;
    float value = 0;

    bool operator==(const Feature&) const = default;
};

/// In place of 0 or 1, for an outcome that is not known. It is left out of that label's gradient and scores.
inline constexpr float unknown_target = -1;

/// The loss's slope in a logit.
inline float logit_error(float logit, float target) { return target < 0 ? 0 : (1 / (1 + std::exp(-logit))) - target; }

/// Records, patient by patient.
struct Examples {
    std::vector<Feature> features;               ///< In rising order of column within a record
    std::vector<std::int64_t> record_starts{0};  ///< Into `features`
    std::vector<std::int64_t> patient_starts{0}; ///< Into the records
    std::vector<float> targets;                  ///< A row of 0, 1 and unknown_target for each record

    [[nodiscard]] std::int64_t records() const { return std::ssize(record_starts) - 1; }
    [[nodiscard]] std::int64_t patients() const { return std::ssize(patient_starts) - 1; }
    [[nodiscard]] std::span<const Feature> record(std::int64_t index) const {
        return {features.begin() + record_starts[index], features.begin() + record_starts[index + 1]};
    }

    void add_record(std::span<const Feature> record, std::span<const float> record_targets) {
        features.insert(features.end(), record.begin(), record.end());
        targets.insert(targets.end(), record_targets.begin(), record_targets.end());
        record_starts.push_back(std::ssize(features));
    }
    /// Makes a patient of the records added since the last one. There must be at least one.
    void end_patient() { patient_starts.push_back(records()); }
};

/// A model's shape and some patients' records, on a device. Immutable, so any thread may use it.
class Learner {
public:
    virtual ~Learner() = default;

    [[nodiscard]] virtual std::int64_t patients() const = 0;

    /// The private step. Averages the loss's gradient over each sampled patient's records, clips that, and adds it to
    /// `sum` in whole grains. To the last bit, a patient's part does not depend on who else is in the sample, which is
    /// in rising order.
    virtual void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, Clip clip,
                                       std::span<double> sum) const = 0;

    /// A row of logits for each record, which depends on no other record.
    [[nodiscard]] virtual std::vector<float> logits(std::span<const float> weights) const = 0;

    /// Frees what it has prepared for the frames of earlier weights. No result changes.
    virtual void forget_frames() const {}
};

// In image_model.h
struct Backbone;
struct ImageExamples;
struct ImageModel;
struct ImageResources;
struct ImageSource;

class Engine {
public:
    virtual ~Engine() = default;

    /// "cpu", and then "cuda:N" for each GPU.
    [[nodiscard]] virtual std::vector<std::string> devices() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Learner> learner(const ModelShape& shape, Examples examples,
                                                           const std::string& device) const = 0;

    /// A patient whose gradient overflows adds nothing to a clipped sum. When memory runs out, the micro-batch is
    /// halved and the work goes on.
    [[nodiscard]] virtual std::unique_ptr<Learner> image_learner(ImageModel model, ImageExamples examples,
                                                                 ImageResources resources) const = 0;
    /// For each image, the backbone's last channels, averaged over the image.
    [[nodiscard]] virtual std::vector<float> features(const Backbone& backbone, const ImageSource& images,
                                                      const ImageResources& resources) const = 0;
};

} // namespace fcm

/// The one symbol that the engine's library exports.
extern "C" [[gnu::visibility("default")]] const fcm::Engine* fcm_engine();
