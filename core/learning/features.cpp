#include "core/learning/features.h"

#include "core/base/text.h"
#include "core/masking/masking.h"
#include "core/vocabulary/tokenizer.h"

#include <algorithm>
#include <cmath>

namespace fcm {
namespace {

// Columns, in order: two placeholders, mentions kept apart, the top tiers, and deeper concepts.
constexpr std::int32_t first_apart_column = 2;
constexpr std::int32_t first_top_column = 512;
constexpr std::int32_t most_top_columns = 1536;

/// Drugs say less of a patient than conditions do, and a category less than what is beneath it.
constexpr float drug_value = 0.3F;
constexpr float category_value = 0.5F;
constexpr float apart_value = 0.3F;

/// The patient does not have what these mentions name.
constexpr std::uint8_t apart_contexts = context_negated | context_hypothetical | context_family | context_allergy;

std::int32_t hashed_column(std::uint64_t hash, std::int32_t begin, std::int32_t end) {
    return begin + static_cast<std::int32_t>(hash % static_cast<std::uint64_t>(end - begin));
}

/// Sorts by column, keeps the largest value in each, and scales to length 1.
std::vector<Feature> normalised(std::vector<Feature> features) {
    std::ranges::sort(features, {}, [](const Feature& feature) { return std::pair(feature.column, -feature.value); });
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

} // namespace

ConceptFeatures::ConceptFeatures(const Vocabulary& vocabulary, int level) : vocabulary_(&vocabulary), level_(level) {
    std::array<std::int64_t, 256> by_tier{};
    for (ConceptIndex c = 0; c < vocabulary.size(); ++c) {
        ++by_tier.at(std::min<std::size_t>(vocabulary.tier(c), by_tier.size() - 1));
    }
    int tiers = 0;
    for (std::int64_t taken = 0; tiers < std::ssize(by_tier) && (taken += by_tier.at(tiers)) <= most_top_columns;) {
        ++tiers;
    }
    for (ConceptIndex c = 0; c < vocabulary.size(); ++c) {
        if (vocabulary.tier(c) < tiers) {
            top_tiers_.push_back(c);
        }
    }
}

const std::vector<ConceptFeatures::Ancestor>& ConceptFeatures::ancestors(ConceptIndex c) {
    const auto [entry, is_new] = ancestors_.try_emplace(c);
    if (is_new) {
        const auto first_deep_column = first_top_column + static_cast<std::int32_t>(top_tiers_.size());
        for (const ConceptIndex above : vocabulary_->with_ancestors(c)) {
            const auto top = std::ranges::lower_bound(top_tiers_, above);
            const auto column =
                top != top_tiers_.end() && *top == above
                    ? first_top_column + static_cast<std::int32_t>(top - top_tiers_.begin())
                    : hashed_column(stable_hash(vocabulary_->id(above)), first_deep_column, feature_columns);
            const float value = (vocabulary_->group(above) == Group::drug ? drug_value : 1) *
                                (vocabulary_->is_category(above) ? category_value : 1);
            entry->second.push_back({above, {column, value}});
        }
    }
    return entry->second;
}

std::vector<Feature> ConceptFeatures::of(std::span<const Span> spans) {
    std::vector<Feature> features;
    std::vector<ConceptIndex> affirmed;
    for (const Span& span : spans) {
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
                {hashed_column(stable_hash(name, context), first_apart_column, first_top_column), apart_value});
        } else if (shown == no_concept) {
            features.push_back({is_condition ? 0 : 1, 1});
        } else {
            affirmed.push_back(shown);
        }
    }
    std::ranges::sort(affirmed);
    affirmed.erase(std::ranges::unique(affirmed).begin(), affirmed.end());

    std::vector<Ancestor> reached;
    for (const ConceptIndex c : affirmed) {
        std::ranges::copy(ancestors(c), std::back_inserter(reached));
    }
    std::ranges::sort(reached, {}, &Ancestor::index);
    for (const auto same : reached | std::views::chunk_by([](auto& a, auto& b) { return a.index == b.index; })) {
        const Feature feature = same.front().feature;
        features.push_back({feature.column, feature.value * (1 + std::log(static_cast<float>(same.size())))});
    }
    return normalised(std::move(features));
}

std::vector<Feature> word_features(std::string_view text, std::span<const Span> spans, const Vocabulary& vocabulary,
                                   int level) {
    std::vector<Feature> features;
    for (const Token& token : tokenize(mask_text(text, spans, vocabulary, {.level = level}))) {
        if (token.is_word()) {
            features.push_back({hashed_column(phrase_step(0, token.hash), 0, feature_columns), 1});
        }
    }
    return normalised(std::move(features));
}

} // namespace fcm
