#include "core/learning/features.h"

#include "core/base/text.h"
#include "core/masking/masking.h"
#include "core/vocabulary/tokenizer.h"

#include <algorithm>
#include <cmath>

namespace fcm {
namespace {

constexpr std::size_t most_listed_columns = 12'288;
constexpr std::int32_t hashed_columns = 4096;

/// In the order of Group. Drugs and body parts say a little less of a patient than conditions do.
constexpr std::array<float, group_names.size()> group_values{1, 0.8F, 1, 1, 0.6F, 1};
constexpr float category_value = 0.5F;
constexpr float apart_value = 0.3F;
/// What a concept's second and later mentions count for, against its first.
constexpr float repeat_weight = 0.5F;

/// The patient does not have what these mentions name.
constexpr std::uint8_t apart_contexts = context_negated | context_hypothetical | context_family | context_allergy;

std::int32_t hashed_column(std::uint64_t hash, std::int32_t begin, std::int32_t end) {
    return begin + static_cast<std::int32_t>(hash % static_cast<std::uint64_t>(end - begin));
}

/// Sorts by column, keeps the largest value in each, and scales to length 1.
std::vector<Feature> normalised(std::vector<Feature> features) {
    // As one number, which sorts faster than a pair. No value is negative, so their bits are in the same order as they
    // are.
    std::ranges::sort(features, {}, [](const Feature& feature) {
        return (static_cast<std::uint64_t>(feature.column) << 32U) | ~std::bit_cast<std::uint32_t>(feature.value);
    });
    features.erase(std::ranges::unique(features, {}, &Feature::column).begin(), features.end());
    double squared = 0;
    for (const Feature& feature : features) {
        squared += double{feature.value} * feature.value;
    }
    const auto length = static_cast<float>(std::sqrt(squared));
    for (Feature& feature : features) {
        feature.value /= length;
    }
    features.shrink_to_fit();
    return features;
}

/// Every concept that a note can show at the level, with its ancestors. Level 0 gets those of level 1.
std::vector<ConceptIndex> generalisations(const Vocabulary& vocabulary, int level) {
    std::vector<ConceptIndex> found;
    std::vector<bool> is_found(vocabulary.size());
    const auto add = [&](ConceptIndex c) {
        if (c != no_concept && !is_found[c]) {
            is_found[c] = true;
            found.push_back(c);
        }
    };
    for (ConceptIndex c = 0; c < vocabulary.size(); ++c) {
        add(shown_concept({.concept_index = c}, vocabulary, {.level = std::max(level, 1)}));
    }
    for (std::size_t next = 0; next < found.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        std::ranges::for_each(vocabulary.parents(found[next]), add);
    }
    return found;
}

} // namespace

ConceptFeatures::ConceptFeatures(const Vocabulary& vocabulary, int level) : vocabulary_(&vocabulary), level_(level) {
    auto listed = generalisations(vocabulary, level);
    needs_hashing_ = level == 0 || listed.size() > most_listed_columns;
    // A rare concept that shares a column with a common one is lost, so hashing is left to the deepest tiers.
    std::ranges::sort(listed, {}, [&](ConceptIndex c) { return std::pair(vocabulary.tier(c), c); });
    listed.resize(std::min(listed.size(), most_listed_columns));
    std::ranges::sort(listed);
    for (const ConceptIndex c : listed) {
        listed_.emplace(c, listed_columns_++);
    }
}

ConceptFeatures::ConceptFeatures(const Vocabulary& vocabulary, int level, std::span<const std::string> ids,
                                 std::int64_t columns)
    : vocabulary_(&vocabulary), level_(level), needs_hashing_(columns > first_listed_column + std::ssize(ids)) {
    for (const auto& id : ids) {
        if (const ConceptIndex c = vocabulary.find_id(id); c != no_concept) {
            listed_.emplace(c, listed_columns_);
        }
        ++listed_columns_;
    }
}

std::int32_t ConceptFeatures::columns() const {
    return first_listed_column + listed_columns_ + (needs_hashing_ ? hashed_columns : 0);
}

std::vector<ConceptIndex> ConceptFeatures::listed() const {
    std::vector<ConceptIndex> concepts(listed_columns_, no_concept);
    for (const auto& [c, position] : listed_) {
        concepts[position] = c;
    }
    return concepts;
}

std::vector<std::string> ConceptFeatures::listed_ids() const {
    std::vector<std::string> ids(listed_columns_);
    for (const auto& [c, position] : listed_) {
        ids[position] = vocabulary_->id(c);
    }
    return ids;
}

const std::vector<std::uint32_t>& ConceptFeatures::ancestors(ConceptIndex c) {
    const auto [entry, is_new] = ancestors_.try_emplace(c);
    if (is_new) {
        for (const ConceptIndex above : vocabulary_->with_ancestors(c)) {
            const auto listed = listed_.find(above);
            const bool is_listed = listed != listed_.end();
            if (!is_listed && !needs_hashing_) {
                continue;
            }
            const auto column =
                is_listed ? first_listed_column + listed->second
                          : hashed_column(stable_hash(vocabulary_->id(above)), columns() - hashed_columns, columns());
            const float value = group_values.at(std::to_underlying(vocabulary_->group(above))) *
                                (vocabulary_->is_category(above) ? category_value : 1);
            const auto [position, is_first] = positions_.try_emplace(above, reached_.size());
            if (is_first) {
                reached_.push_back({{column, value}});
            }
            entry->second.push_back(position->second);
        }
    }
    return entry->second;
}

std::vector<Feature> ConceptFeatures::of(std::span<const Span> spans, std::span<const Span> coded) {
    std::vector<Feature> features;
    std::vector<ConceptIndex> affirmed;
    for (const Span& span : std::array{spans, coded} | std::views::join) {
        if (span.kind != SpanKind::term) {
            continue;
        }
        const ConceptIndex shown = shown_concept(span, *vocabulary_, {.level = level_});
        const bool is_condition = vocabulary_->group(span.concept_index) == Group::condition;
        if (const unsigned context = span.context & apart_contexts; context != 0) {
            // "No pericardial effusion" says nothing of heart disease, so ancestors are left out.
            const auto name =
                shown == no_concept ? placeholder(vocabulary_->group(span.concept_index)) : vocabulary_->id(shown);
            features.push_back(
                {hashed_column(stable_hash(name, context), first_apart_column, first_listed_column), apart_value});
        } else if (shown == no_concept) {
            features.push_back({is_condition ? 0 : 1, 1});
        } else {
            affirmed.push_back(shown);
        }
    }
    std::ranges::sort(affirmed);

    std::vector<std::uint32_t> touched;
    for (const auto mentions : affirmed | std::views::chunk_by(std::equal_to())) {
        const float weight = 1 + (repeat_weight * static_cast<float>(mentions.size() - 1));
        for (const auto position : ancestors(mentions.front())) {
            if (reached_[position].beneath == 0) {
                touched.push_back(position);
            }
            reached_[position].beneath += weight;
        }
    }
    for (const auto position : touched) {
        auto& [feature, beneath] = reached_[position];
        features.push_back({feature.column, feature.value * (1 + std::log(std::exchange(beneath, 0)))});
    }
    return normalised(std::move(features));
}

std::vector<Feature> word_features(std::string_view text, std::span<const Span> spans, const Vocabulary& vocabulary,
                                   int level) {
    std::vector<Feature> features;
    for (const Token& token : tokenize_finely(mask_text(text, spans, vocabulary, {.level = level}))) {
        if (token.is_word()) {
            features.push_back({hashed_column(phrase_step(0, token.hash), 0, word_columns), 1});
        }
    }
    return normalised(std::move(features));
}

std::vector<Feature> dense_features(std::span<const float> values) {
    std::vector<Feature> features;
    for (const auto [column, value] : std::views::enumerate(values)) {
        features.push_back({static_cast<std::int32_t>(column), value});
    }
    return features;
}

} // namespace fcm
