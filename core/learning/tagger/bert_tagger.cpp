#include "core/learning/tagger/bert_tagger.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/vocabulary/file_format.h"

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

BertTagger::BertTagger(const std::filesystem::path& folder, Precision precision)
    : config_(folder / "config.json"), tokenizer_(folder), weights_(weights_file(folder)) {
    if (tokenizer_.size() > config_.pieces) {
        throw Error(fmt::format("{}: the tokenizer has {} pieces, but the model only {}.", folder.string(),
                                tokenizer_.size(), config_.pieces));
    }
    BertModel model = config_.model_in(weights_);
    model.precision = precision;
    network_ = load_bert(model);
    fingerprint_ = fmt::format("{:016x}{:016x}", format::checksum(weights_.bytes()),
                               stable_hash(read_file(folder / "config.json"), tokenizer_.hash()));
}

std::vector<std::string> BertTagger::labels() const {
    return config_.labels |
           std::views::transform([](const auto& label) { return std::string(split_label(label).second); }) |
           std::ranges::to<std::vector>();
}

std::vector<float> BertTagger::logits(std::span<const std::vector<std::int64_t>> texts) const {
    const std::size_t window = std::min(config_.positions, longest_window);
    const std::size_t room = window - 2;
    const std::size_t overlap = window / 4;
    const std::size_t labels = config_.labels.size();
    std::vector<float> all;
    std::vector<std::int64_t> ids;
    std::vector<std::int64_t> lengths;
    std::vector<std::pair<std::size_t, std::size_t>> kept; // The first row and the count, in each window
    const auto run_batch = [&] {
        const auto rows = ids.empty() ? std::vector<float>() : network_->logits(ids, lengths);
        for (const auto& [first, count] : kept) {
            all.append_range(std::span(rows).subspan(first * labels, count * labels));
        }
        ids.clear();
        lengths.clear();
        kept.clear();
    };
    for (const std::span<const std::int64_t> pieces : texts) {
        for (std::size_t start = 0, done = 0; done < pieces.size(); start += room - overlap) {
            const std::size_t end = std::min(start + room, pieces.size());
            const std::size_t kept_end = end == pieces.size() ? end : end - (overlap / 2);
            kept.emplace_back(ids.size() + 1 + done - start, kept_end - done);
            lengths.push_back(static_cast<std::int64_t>(end - start + 2));
            ids.push_back(tokenizer_.start_id());
            ids.append_range(pieces.subspan(start, end - start));
            ids.push_back(tokenizer_.end_id());
            done = kept_end;
            if (std::ssize(ids) >= longest_window) {
                run_batch();
            }
        }
    }
    run_batch();
    return all;
}

std::vector<std::vector<TaggedSpan>> BertTagger::tag(std::span<const std::string_view> passages) const {
    std::vector<std::vector<std::int64_t>> pieces;
    std::vector<std::vector<WordPiece::Word>> words;
    for (const auto passage : passages) {
        auto encoded = tokenizer_.encode(passage);
        pieces.push_back(std::move(encoded.pieces));
        words.push_back(std::move(encoded.words));
    }
    const auto all = logits(pieces);
    std::span rows(all);
    std::vector<std::vector<TaggedSpan>> spans;
    for (const auto& [own_pieces, own_words] : std::views::zip(pieces, words)) {
        spans.push_back(spans_of(own_words, rows));
        rows = rows.subspan(own_pieces.size() * config_.labels.size());
    }
    return spans;
}

std::vector<TaggedSpan> BertTagger::spans_of(std::span<const WordPiece::Word> words,
                                             std::span<const float> rows) const {
    const std::size_t labels = config_.labels.size();
    std::vector<TaggedSpan> spans;
    std::size_t words_in_span = 0; // 0 once the last span cannot go on
    for (const auto& word : words) {
        const auto [best, score] = best_of(rows.subspan(word.first_piece * labels, labels));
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
