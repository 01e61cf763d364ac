#pragma once

#include "core/annotation/annotation.h"
#include "core/base/phrase.h"
#include "core/records/note_reader.h"
#include "core/vocabulary/vocabulary.h"

#include <unordered_map>

namespace fcm {

inline constexpr int highest_level = 3;
inline constexpr std::array<std::string_view, 4> level_names{phrase("Original"), phrase("Parent"), phrase("Category"),
                                                             phrase("Placeholder")};

/// The rules that mask some terms more than the chosen level does.
struct MaskRules {
    /// By sensitive class, in the order of sensitive_class_names.
    std::array<int, sensitive_class_names.size()> lowest_levels{};
    /// At level 1, a term of any sensitive class shows only its category.
    bool sensitive_by_category = false;
    /// Adaptive masking: a concept that too few patients share, and the one above it that every level starts
    /// from instead. With no_concept, even its category is too rare.
    std::unordered_map<ConceptIndex, ConceptIndex> lifts;
};

class Surrogates;

struct MaskOptions {
    int level = 1;
    const MaskRules* rules = nullptr;
    /// Whole dates move by this many days, instead of becoming [DATE].
    std::optional<int> date_shift;
    DateOrder date_order = DateOrder::detect;
    /// Flagged words go at level 0 too.
    bool always_hides_flagged = false;
    /// Identifiers get invented stand-ins, instead of placeholders.
    const Surrogates* surrogates = nullptr;
};

/// Where a span stands in the masked text, in bytes.
struct MaskedRange {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// The note at one level. Identifiers go at every level, and text outside spans is kept byte for byte.
/// `ranges`, if given, receives one entry per span.
std::string mask_text(std::string_view text, std::span<const Span> spans, const Vocabulary& vocabulary,
                      const MaskOptions& options, std::vector<MaskedRange>* ranges = nullptr);

/// Whether the span's words give way to something else.
bool is_replaced(const Span& span, const Vocabulary& vocabulary, const MaskOptions& options);

/// The concept that a reader learns from a term's span: its own, one above it, or no_concept for a placeholder.
ConceptIndex shown_concept(const Span& span, const Vocabulary& vocabulary, const MaskOptions& options);

/// A concept as it stands in for one below it: "heart disease", or "[CARDIOVASCULAR_DISORDER]" for a category.
std::string replacement_name(ConceptIndex c, const Vocabulary& vocabulary);

/// The level 3 replacement.
std::string_view placeholder(Group group);

} // namespace fcm
