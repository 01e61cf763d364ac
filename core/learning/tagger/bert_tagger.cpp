#include "core/learning/tagger/bert_tagger.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/vocabulary/file_format.h"

#include <QLibrary>

#include <fmt/format.h>

namespace fcm {
namespace {

constexpr std::int64_t longest_window = 512;

std::filesystem::path weights_file(const std::filesystem::path& folder) {
    auto file = folder / "model.safetensors";
    if (!std::filesystem::exists(file)) {
        throw Error(folder.string() + ": there is no model.safetensors. Other formats can run code, and are not read: "
                                      "save the model again with transformers.");
    }
    return file;
}

std::unique_ptr<const TokenClassifier> load_network(const BertModel& model) {
    QLibrary library(QString::fromStdString((install_prefix() / "lib" / "libfedclimask_tagger").string()));
    const auto entry = reinterpret_cast<decltype(&fcm_token_classifier)>(library.resolve("fcm_token_classifier"));
    if (entry == nullptr) {
        throw Error("The tagger's library cannot be loaded: " + library.errorString().toStdString());
    }
    return std::unique_ptr<const TokenClassifier>(entry(model));
}

/// The likeliest label and its probability.
std::pair<std::size_t, float> best_of(std::span<const float> logits) {
    const auto best = std::ranges::max_element(logits);
    float sum = 0;
    for (const float logit : logits) {
        sum += std::exp(logit - *best);
    }
    if (!std::isfinite(sum)) {
        throw Error("The tagger's weights are damaged: it gives scores that are not numbers.");
    }
    return {best - logits.begin(), 1 / sum};
}

} // namespace

BertTagger::BertTagger(const std::filesystem::path& folder)
    : config_(folder / "config.json"), tokenizer_(folder), weights_(weights_file(folder)) {
    if (tokenizer_.size() > config_.pieces) {
        throw Error(fmt::format("{}: the tokenizer has {} pieces, but the model only {}.", folder.string(),
                                tokenizer_.size(), config_.pieces));
    }
    network_ = load_network(config_.model_in(weights_));
    fingerprint_ = fmt::format("{:016x}{:016x}", format::checksum(weights_.bytes()),
                               stable_hash(read_file(folder / "config.json"), tokenizer_.hash()));
}

std::vector<float> BertTagger::logits(std::span<const std::int64_t> pieces) const {
    const std::size_t window = std::min(config_.positions, longest_window);
    const std::size_t room = window - 2;
    const std::size_t overlap = window / 4;
    const std::size_t labels = config_.labels.size();
    std::vector<float> all;
    for (std::size_t start = 0, done = 0; done < pieces.size(); start += room - overlap) {
        const std::size_t end = std::min(start + room, pieces.size());
        std::vector ids{tokenizer_.start_id()};
        ids.append_range(pieces.subspan(start, end - start));
        ids.push_back(tokenizer_.end_id());
        const auto rows = network_->logits(ids);
        const std::size_t kept_end = end == pieces.size() ? end : end - (overlap / 2);
        all.append_range(std::span(rows).subspan((1 + done - start) * labels, (kept_end - done) * labels));
        done = kept_end;
    }
    return all;
}

std::vector<TaggedSpan> BertTagger::tag(std::string_view text) const {
    const auto [pieces, words] = tokenizer_.encode(text);
    const auto rows = logits(pieces);
    const std::size_t labels = config_.labels.size();
    std::vector<TaggedSpan> spans;
    std::size_t words_in_span = 0; // 0 once the last span cannot go on
    for (const auto& word : words) {
        const auto [best, score] = best_of(std::span(rows).subspan(word.first_piece * labels, labels));
        const auto [position, label] = split_label(config_.labels[best]);
        if (label == "O") {
            words_in_span = 0;
            continue;
        }
        // Models start afresh inside "O'Brien" and "COVID-19".
        const bool touches = !spans.empty() && word.begin <= spans.back().end;
        const bool goes_on = words_in_span > 0 && !std::string_view("BUS").contains(position);
        if ((touches || goes_on) && spans.back().label == label) {
            spans.back().end = word.end;
            spans.back().score += (score - spans.back().score) / static_cast<float>(++words_in_span);
        } else if (spans.empty() || word.begin >= spans.back().end) {
            spans.push_back({word.begin, word.end, std::string(label), score});
            words_in_span = 1;
        }
    }
    return spans;
}

} // namespace fcm
