#pragma once

#include "core/annotation/languages/gloss.h"
#include "core/masking/sentences.h"
#include "core/trials/cursor.h"
#include "core/trials/screening/screener.h"

namespace fcm::trials {

/// What a clause says of when something happened. Times are in days before the note.
struct StatedTime {
    bool lasts = false; ///< Something that began then has gone on until now
    std::optional<float> duration;
    std::optional<std::pair<float, float>> ago; ///< At least and at most

    void apply_to(Observation& observation) const;
};

/// One note as the screener may see it, and where its observations go. Tokens and sentences are made on first use.
class NoteView {
public:
    NoteView(const Note& note, std::span<const Span> spans, std::int64_t key, std::int32_t day, PatientRecord& record,
             const Vocabulary& vocabulary, const ScreenOptions& options);

    /// Of the same note in English. Evidence is still quoted from the original.
    NoteView(NoteView& original, const Gloss& gloss);

    /// Shows it to another reader, at another masking level. What has been worked out of its words is kept.
    void show_to(PatientRecord& record, const ScreenOptions& options);

    [[nodiscard]] std::string_view text() const { return gloss_ != nullptr ? gloss_->text : note.text; }
    std::span<const Token> tokens();
    /// The first token that starts at or after a byte.
    std::size_t token_at(std::size_t byte);
    Sentence sentence_at(std::size_t byte);
    /// The tokens around some bytes, up to the nearest comma, "and" or end of the sentence.
    std::span<const Token> clause_around(std::size_t begin, std::size_t end);
    /// The first span that overlaps the bytes, or null.
    [[nodiscard]] const Span* span_at(std::size_t begin, std::size_t end) const;

    /// The concept that a reader learns from a term: its own unless it is masked.
    [[nodiscard]] ConceptIndex shown(const Span& term) const;
    [[nodiscard]] bool is_masked(const Span& span) const;
    /// Whether masking hides any of these bytes.
    [[nodiscard]] bool hides(std::size_t begin, std::size_t end) const;
    /// Whether one of the phrases starts among the `reach` tokens before a byte, in the same sentence.
    bool follows(std::size_t byte, Phrases phrases, std::size_t reach);

    /// With the sentence at a byte as its evidence.
    void observe(Observation observation, std::size_t byte);
    void observe(Observation observation, std::string_view evidence);

    /// For observers to keep what they have read around a term, which does not depend on the masking level.
    struct AroundTerm {
        std::optional<bool> is_only_a_topic;
        std::optional<bool> is_stopped;
        std::optional<StatedTime> time;
        std::array<std::optional<std::optional<Quantity>>, 2> values; ///< That follow it, by Numerals
    };
    AroundTerm& around(const Span& term);

    const Note& note;
    std::span<const Span> spans;
    const std::int32_t day;

private:
    std::int64_t key_;
    PatientRecord* record_;
    const Vocabulary& vocabulary_;
    const ScreenOptions* options_;
    NoteView* original_ = nullptr;
    const Gloss* gloss_ = nullptr;
    std::vector<Token> fine_tokens_;
    std::optional<std::span<const Token>> tokens_;
    Sentence last_sentence_;
    std::vector<AroundTerm> around_terms_;
    std::map<std::uint32_t, std::int32_t> evidence_by_sentence_;
};

} // namespace fcm::trials
