#pragma once

#include "core/learning/io/safetensors.h"
#include "core/learning/tagger/network/network.h"

namespace fcm {

enum class BertHead : bool { tokens, none };

/// A Hugging Face config.json.
struct BertConfig {
    /// Throws Error unless it describes a BERT or DistilBERT whose head, if it needs one, has a label that we can use.
    explicit BertConfig(const std::filesystem::path& file, BertHead head = BertHead::tokens);

    /// Throws Error, naming a tensor that is missing or of the wrong shape.
    [[nodiscard]] BertModel model_in(const Safetensors& weights) const;

    std::filesystem::path folder;
    bool is_distilled = false;
    std::int64_t width = 0;
    std::int64_t inner_width = 0;
    std::int64_t layers = 0;
    std::int64_t heads = 0;
    std::int64_t positions = 0;
    std::int64_t pieces = 0;
    double norm_epsilon = 0;
    Activation activation = Activation::gelu;
    std::vector<std::string> labels; ///< As written: "O", "B-PER"
};

/// Loads LibTorch. The weights' bytes must outlive the result.
std::unique_ptr<const TokenClassifier> load_bert(const BertModel& model);

/// "B-PER" as 'B' and "PER". A label without such a prefix has the position 'I'.
std::pair<char, std::string_view> split_label(std::string_view label);

} // namespace fcm
