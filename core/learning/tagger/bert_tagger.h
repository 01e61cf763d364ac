#pragma once

#include "core/annotation/tagger.h"
#include "core/learning/io/wordpiece.h"
#include "core/learning/tagger/bert_config.h"

namespace fcm {

/// A Hugging Face token classifier, run by LibTorch on the CPU.
class BertTagger final : public Tagger {
public:
    /// Throws Error, naming the file at fault.
    explicit BertTagger(const std::filesystem::path& folder);

    /// A word takes the label of its first piece.
    [[nodiscard]] std::vector<TaggedSpan> tag(std::string_view text) const override;
    [[nodiscard]] std::string fingerprint() const override { return fingerprint_; }

    [[nodiscard]] const WordPiece& tokenizer() const { return tokenizer_; }
    /// A row for each piece. Windows overlap by a quarter, and a piece is read from the one it lies deeper in.
    [[nodiscard]] std::vector<float> logits(std::span<const std::int64_t> pieces) const;

private:
    BertConfig config_;
    WordPiece tokenizer_;
    Safetensors weights_;
    std::unique_ptr<const TokenClassifier> network_;
    std::string fingerprint_;
};

} // namespace fcm
