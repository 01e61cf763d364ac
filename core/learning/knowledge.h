#pragma once

#include "core/learning/engine/engine.h"

// What is known of a study before any patient is read: which concepts are near each other, and which are near each
// label's name. It shapes the inputs of a linear model. That shaping is itself linear, so the trained model folds back
// into one weight for each concept, and nobody needs any of this to apply it.

namespace fcm {

inline constexpr std::int64_t place_size = 64;

/// Whole numbers, so that every site has the very same bytes.
struct Knowledge {
    std::int64_t columns = 0;
    std::int64_t labels = 0;
    /// `place_size` for each column: its concept's direction, 127 long. Zero for a column that is not one concept's.
    std::vector<std::int8_t> places;
    /// For each column and label, from 0 to 255
    std::vector<std::uint8_t> closeness;

    /// Its inputs are the columns, a note's place, and a hint for each label. Its frame is the sites' mean place, and
    /// then how far each label's name is trusted, from 0 to 1.
    [[nodiscard]] ModelShape shape() const;
    [[nodiscard]] ModelShape plain_shape() const { return {.inputs = columns, .outputs = labels}; }

    [[nodiscard]] std::string bytes() const;
    /// Throws Error if they are damaged.
    static Knowledge from_bytes(std::string_view bytes);
    [[nodiscard]] std::string digest() const;
};

/// The weight that a label starts with on its own hint.
float starting_hint_weight();

/// The inputs of a model whose weights end with a given frame.
class KnowledgeInputs {
public:
    /// `knowledge` must outlive it.
    KnowledgeInputs(const Knowledge& knowledge, std::span<const float> weights);

    [[nodiscard]] std::vector<Feature> of(std::span<const Feature> record) const;
    /// The weights of plain_shape() that give the same logits.
    [[nodiscard]] std::vector<float> folded(std::span<const float> weights) const;
    /// The same for records that have only these columns. The others' weights are 0.
    [[nodiscard]] std::vector<float> folded(std::span<const float> weights, std::span<const std::int32_t> wanted) const;
    /// The other way, in this frame.
    [[nodiscard]] std::vector<float> unfolded(std::span<const float> plain) const;

private:
    const Knowledge* knowledge_;
    std::vector<float> centre_;
    std::vector<float> trust_;
    std::vector<float> gains_; ///< By column
};

/// One patient's parts in the two sums from which a frame is estimated. Each is at most 1 long, once clipped.
struct KnowledgeParts {
    std::vector<double> frame; ///< Their mean place, and how often each name's hint fires
    std::vector<double> names; ///< For each label that they have: whether its hint fires, and whether it does not
};
KnowledgeParts knowledge_parts(const Knowledge& knowledge, const Examples& examples, std::int64_t patient);

struct NoisedSum {
    std::span<const double> values;
    double deviation = 0;
};

/// A name is trusted as far as its hint fires more often for the patients with its label than for everyone. Whatever
/// the sums are, the frame is within bounds.
std::vector<float> estimate_knowledge_frame(NoisedSum frame, NoisedSum names, double patients);

/// Over records that have the plain columns. Its gradients leave the frame out.
std::unique_ptr<Learner> knowledge_learner(std::shared_ptr<const Knowledge> knowledge, Examples examples,
                                           std::string device);

} // namespace fcm
