#pragma once

#include "core/masking/masking.h"

#include <deque>
#include <ranges>

namespace fcm {

enum class KnownFactKind : std::uint8_t {
    term,   ///< Of the patient, now or in the past
    family, ///< Of a relative
    allergy,
    unaffirmed, ///< Negated or hypothetical: it shows in the text, but is nothing to know the patient by
    trait,
    flagged,
    demographic,
};

/// Something that a note tells of its patient.
struct Fact {
    KnownFactKind kind = KnownFactKind::term;
    std::uint8_t lowest_level = 0; ///< As a reviewer set it
    std::uint32_t value = 0;       ///< A concept, or the number of a wording
    std::uint8_t sensitive = 0;    ///< Of a trait, as in its Span

    [[nodiscard]] bool is_concept() const { return kind <= KnownFactKind::unaffirmed; }
    [[nodiscard]] std::uint64_t key() const {
        return (std::uint64_t{value} << 24U) | (std::uint64_t{sensitive} << 16U) | (std::uint64_t{lowest_level} << 8U) |
               static_cast<std::uint64_t>(kind);
    }
};

/// The facts in a collection of notes, in four bytes for each distinct fact of a note. No result depends on the
/// order in which notes were added. One thread adds; then any may read. The vocabulary must outlive it.
class RiskCohort {
public:
    struct Entry {
        std::int64_t key = 0;
        std::size_t first_fact = 0;
        std::uint32_t fact_count = 0;
        std::uint32_t patient = 0; ///< A position in patient_keys()
    };

    explicit RiskCohort(const Vocabulary& vocabulary) : vocabulary_(&vocabulary) {}

    /// Notes with the same `patient_key` are one patient's. Results name a note by its `note_key`. `labels`
    /// has what was found in each of the note's labels.
    void add(const Note& note, const Annotation& annotation, std::uint64_t patient_key, std::int64_t note_key,
             std::span<const Annotation> labels = {});

    [[nodiscard]] const Vocabulary& vocabulary() const { return *vocabulary_; }
    [[nodiscard]] std::span<const std::uint64_t> patient_keys() const { return patient_keys_; }
    [[nodiscard]] std::span<const Entry> notes() const { return notes_; }
    /// The notes, with each patient's together and patients in order.
    [[nodiscard]] std::vector<const Entry*> notes_by_patient() const;
    /// Each distinct fact, once.
    [[nodiscard]] std::span<const Fact> facts() const { return facts_; }
    /// Positions in facts().
    [[nodiscard]] auto facts_of(const Entry& note) const {
        return std::views::counted(note_facts_.begin() + static_cast<std::ptrdiff_t>(note.first_fact), note.fact_count);
    }

    /// What a reader of the masked text learns in its place, if anything.
    [[nodiscard]] std::optional<Fact> shown(Fact fact, const MaskOptions& options) const;
    /// In words: "asthma", "allergy to penicillin", "age 54". These come from notes, so keep them out of logs.
    [[nodiscard]] std::string describe(const Fact& fact) const;

private:
    const Vocabulary* vocabulary_;
    std::vector<Entry> notes_;
    std::deque<std::uint32_t> note_facts_; ///< Grows without a second copy
    std::vector<Fact> facts_;
    std::unordered_map<std::uint64_t, std::uint32_t> fact_numbers_;
    std::vector<std::string> wordings_;
    std::unordered_map<std::string, std::uint32_t> wording_numbers_;
    std::vector<std::uint64_t> patient_keys_;
    std::unordered_map<std::uint64_t, std::uint32_t> patient_numbers_;
};

} // namespace fcm
