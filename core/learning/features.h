#pragma once

#include "core/annotation/annotation.h"
#include "core/learning/engine/engine.h"
#include "core/vocabulary/vocabulary.h"

#include <unordered_map>

// What a model sees of a note. Each result has length 1, unless it is empty, and depends only on that patient's
// records and the vocabulary: there is no word list or frequency drawn from other notes.

namespace fcm {

inline constexpr std::int32_t word_columns = 8192;
/// Columns of concepts, in order: two placeholders, mentions kept apart, listed concepts, and hashed concepts.
inline constexpr std::int32_t first_apart_column = 2;
inline constexpr std::int32_t first_listed_column = 512;

/// The concepts that show at a masking level, and their ancestors. Use it from one thread at a time.
class ConceptFeatures {
public:
    /// The vocabulary must outlive it.
    ConceptFeatures(const Vocabulary& vocabulary, int level);
    /// With the columns of a model that was trained with another vocabulary: `ids` are its listed_ids().
    ConceptFeatures(const Vocabulary& vocabulary, int level, std::span<const std::string> ids, std::int64_t columns);

    [[nodiscard]] std::int32_t columns() const;
    /// The concepts that have a column each, in the order of those. no_concept for one that this vocabulary lacks.
    [[nodiscard]] std::vector<ConceptIndex> listed() const;
    [[nodiscard]] std::vector<std::string> listed_ids() const;
    /// `coded` are the terms of the patient's chart, which count as one more mention each.
    [[nodiscard]] std::vector<Feature> of(std::span<const Span> spans, std::span<const Span> coded = {});

private:
    /// A concept that has been met, itself or as an ancestor.
    struct Reached {
        Feature feature;
        float beneath = 0; ///< The weight of the mentions in the note at hand. 0 between notes.
    };

    /// Positions in reached_.
    const std::vector<std::uint32_t>& ancestors(ConceptIndex c);

    const Vocabulary* vocabulary_;
    int level_;
    /// The concepts that have a column each, and its position among those. Any others share columns by hash.
    std::unordered_map<ConceptIndex, std::int32_t> listed_;
    std::int32_t listed_columns_ = 0;
    bool needs_hashing_ = false;
    std::vector<Reached> reached_;
    std::unordered_map<ConceptIndex, std::uint32_t> positions_;
    std::unordered_map<ConceptIndex, std::vector<std::uint32_t>> ancestors_;
};

/// A column for each value.
std::vector<Feature> dense_features(std::span<const float> values);

/// The distinct words of the note as it reads when masked at `level`, by hash.
std::vector<Feature> word_features(std::string_view text, std::span<const Span> spans, const Vocabulary& vocabulary,
                                   int level);

} // namespace fcm
