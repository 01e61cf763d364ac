#pragma once

#include "core/annotation/annotation.h"
#include "core/vocabulary/vocabulary.h"

#include <map>
#include <unordered_map>

namespace fcm {

/// What a reviewer says that some words are. It holds nothing that depends on one vocabulary's numbering.
struct Decision {
    /// None: leave the words as they are. A flagged word is medical but has no concept, and gets a placeholder.
    std::optional<SpanKind> kind;
    std::uint8_t type = 0; ///< Of an identifier or a trait
    std::string concept_id;
    std::string concept_name; ///< Finds the concept in a vocabulary that lacks its id
    std::uint8_t lowest_level = 0;
    /// ContextFlags. By default they are read from the sentence.
    std::optional<std::uint8_t> context;
    /// For a decision on every occurrence: also where the rules found nothing.
    bool finds_more = false;

    bool operator==(const Decision&) const = default;
};

/// The decision that keeps a span as it is.
Decision acceptance(const Span& span, const Vocabulary& vocabulary);

struct NoteDecision {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    Decision decision;

    bool operator==(const NoteDecision&) const = default;
};

/// What a decision on every occurrence is filed under: the words, whatever their case and spacing. Identifiers are
/// filed apart, so that a decision on "Parkinson" the disease never reveals Mr. Parkinson.
std::string wording_of(std::string_view words, bool is_identifier);

/// A possible name is filed with the terms, so that releasing "Kocher" never reveals Dr. Kocher.
inline bool is_filed_as_identifier(const Span& span) { return span.kind == SpanKind::identifier && !span.is_unknown(); }

/// The decision again, for each other place in the note where its words stand and were read in the same way. Making
/// words an identifier takes every place. A change to one mention's level or context goes nowhere else.
std::vector<NoteDecision> for_same_words(std::string_view text, std::span<const Span> spans,
                                         const NoteDecision& decided);

using TermDecisions = std::map<std::string, Decision>;

/// Applies decisions to what the rules found. Any thread may use it. The vocabulary must outlive it.
class DecisionApplier {
public:
    DecisionApplier(TermDecisions terms, const Vocabulary& vocabulary);

    /// A note's own decisions, in order and free of overlaps, win over those on every occurrence. Nothing undoes an
    /// identifier that the record itself supplies.
    [[nodiscard]] Annotation apply(std::string_view text, Annotation found, std::span<const NoteDecision> own) const;

    [[nodiscard]] const TermDecisions& terms() const { return terms_; }

private:
    [[nodiscard]] Span span_of(std::uint32_t begin, std::uint32_t end, const Decision& decision) const;
    void apply_to_found(std::string_view text, std::vector<Span>& spans) const;
    [[nodiscard]] std::vector<Span> find_more(std::string_view text) const;
    [[nodiscard]] std::vector<Span> with_context(std::string_view text, std::vector<Span> spans) const;

    TermDecisions terms_;
    /// The phrases of the decisions that find more, and their beginnings (with an empty wording).
    std::unordered_map<std::uint64_t, std::string> phrases_;
    const Vocabulary* vocabulary_;
};

} // namespace fcm
