#pragma once

#include "core/learning/io/tensor_view.h"

#include <array>
#include <optional>

namespace fcm {

/// A BERT encoder with a token classifier on top (Devlin et al. 2019). DistilBERT is the same without segments.
template <typename Tensor>
struct BertParts {
    /// A linear map, or the scale and shift of a layer norm.
    struct Affine {
        Tensor weight;
        Tensor bias;
    };
    enum Step : std::uint8_t { query, key, value, attended, attended_norm, widen, narrow, output_norm, step_count };
    using Layer = std::array<Affine, step_count>;

    Tensor words;
    Tensor positions;
    std::optional<Tensor> segments;
    Affine embedding_norm;
    std::vector<Layer> layers;
    std::optional<Affine> classifier;
};

enum class Activation : std::uint8_t { gelu, gelu_tanh, relu };

/// Reduced precision multiplies in 16 bits, on a processor that can. Doubled precision has 64.
enum class Precision : std::uint8_t { reduced, full, doubled };

/// The shapes have been checked against each other.
struct BertModel : BertParts<TensorView> {
    std::int64_t heads = 0;
    double norm_epsilon = 0;
    Activation activation = Activation::gelu;
    Precision precision = Precision::reduced;
};

/// Any thread may use it. A call computes on its own thread alone.
class TokenClassifier {
public:
    virtual ~TokenClassifier() = default;

    /// A row of logits for each id or, without a classifier, its last state. `ids` holds sequences of these `lengths`,
    /// end to end, so that none is padded. No sequence has more ids than there are positions.
    [[nodiscard]] virtual std::vector<float> logits(std::span<const std::int64_t> ids,
                                                    std::span<const std::int64_t> lengths) const = 0;
};

} // namespace fcm

/// The one symbol that the tagger's library exports. The caller owns the result, and keeps the weights' bytes alive.
extern "C" [[gnu::visibility("default")]] const fcm::TokenClassifier* fcm_token_classifier(const fcm::BertModel& model);
