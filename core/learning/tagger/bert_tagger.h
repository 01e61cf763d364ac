#pragma once

#include "core/annotation/tagger.h"
#include "core/learning/io/wordpiece.h"
#include "core/learning/tagger/bert_config.h"

namespace fcm {

/// A Hugging Face token classifier, run by LibTorch on the CPU.
class BertTagger final : public Tagger {
public:
    /// Throws Error, naming the file at fault.
    explicit BertTagger(const std::filesystem::path& folder, Precision precision = Precision::reduced);

    /// A word takes the label of its first piece.
    [[nodiscard]] std::vector<std::vector<TaggedSpan>> tag(std::span<const std::string_view> passages) const override;
    [[nodiscard]] std::vector<std::string> labels() const override;
    [[nodiscard]] std::string fingerprint() const override { return fingerprint_; }

    [[nodiscard]] const WordPiece& tokenizer() const { return tokenizer_; }
    /// A row for each piece of each text in turn. The windows of a long text overlap by a quarter, and a piece is read
    /// from the one it lies deeper in.
    [[nodiscard]] std::vector<float> logits(std::span<const std::vector<std::int64_t>> texts) const;

private:
    [[nodiscard]] std::vector<TaggedSpan> spans_of(std::span<const WordPiece::Word> words,
                                                   std::span<const float> rows) const;

    BertConfig config_;
    WordPiece tokenizer_;
    Safetensors weights_;
    std::unique_ptr<const TokenClassifier> network_;
    std::string fingerprint_;
};

} // namespace fcm
