#include "core/learning/encoder/sentence_encoder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/pipeline.h"
#include "core/learning/io/wordpiece.h"
#include "core/learning/tagger/bert_config.h"

#include <Eigen/Core>

namespace fcm {
namespace {

constexpr std::size_t most_pieces = 126;
constexpr std::size_t texts_at_once = 64;
constexpr double steps_in_a_unit = 1024;

class SentenceEncoder {
public:
    explicit SentenceEncoder(const std::filesystem::path& folder)
        : tokenizer_(folder), weights_(folder / "model.safetensors") {
        const BertConfig config(folder / "config.json", BertHead::none);
        if (config.width != meaning_size || tokenizer_.size() > config.pieces) {
            throw Error(folder.string() + ": this is not the sentence encoder that FedCliMask was installed with.");
        }
        BertModel model = config.model_in(weights_);
        model.precision = Precision::doubled;
        network_ = load_bert(model);
    }

    [[nodiscard]] std::vector<float> encode(std::span<const std::string> texts) const {
        std::vector<std::int64_t> ids;
        std::vector<std::int64_t> lengths;
        for (const auto& text : texts) {
            const auto pieces = tokenizer_.encode(text).pieces;
            ids.push_back(tokenizer_.start_id());
            ids.append_range(pieces | std::views::take(most_pieces));
            ids.push_back(tokenizer_.end_id());
            lengths.push_back(static_cast<std::int64_t>(std::min(pieces.size(), most_pieces) + 2));
        }
        const auto states = network_->logits(ids, lengths);
        std::vector<float> meanings;
        for (const float* next = states.data(); const auto length : lengths) {
            const Eigen::VectorXd mean = Eigen::Map<const Eigen::MatrixXf>(next, meaning_size, length)
                                             .cast<double>()
                                             .rowwise()
                                             .sum()
                                             .normalized();
            std::ranges::transform(mean, std::back_inserter(meanings),
                                   [](double value) { return std::round(value * steps_in_a_unit) / steps_in_a_unit; });
            next += length * meaning_size;
        }
        return meanings;
    }

private:
    WordPiece tokenizer_;
    Safetensors weights_;
    std::unique_ptr<const TokenClassifier> network_;
};

} // namespace

std::vector<float> encode_meanings(std::span<const std::string> texts, const Progress& progress) {
    const SentenceEncoder encoder(install_prefix() / "share/fedclimask/encoder");
    std::vector<float> meanings;
    using Batch = std::span<const std::string>;
    Pipeline<Batch, std::vector<float>> pipeline(
        [&](const Batch& batch) { return encoder.encode(batch); },
        [&](Batch&, std::vector<float>& own) {
            meanings.append_range(own);
            progress.report("Reading the names of concepts, once",
                            static_cast<double>(meanings.size()) / static_cast<double>(meaning_size * texts.size()));
        },
        0);
    for (const auto batch : texts | std::views::chunk(texts_at_once)) {
        pipeline.push(Batch(batch), std::size_t{1} << 20U);
    }
    pipeline.finish();
    return meanings;
}

} // namespace fcm
