#pragma once

#include "core/trials/trial.h"

namespace fcm::trials {

/// What some words do in a criterion. resources/trials/criteria_words.tsv lists the words.
enum class Role : std::uint8_t {
    filler,    ///< Changes nothing
    subject,   ///< "patients": a filler that may start a new alternative
    test,      ///< Has a rule
    word,      ///< Not understood
    qualifier, ///< A word that describes the term after it
    unread,    ///< A whole stretch that is left for a person
    brackets,
    stop,
    comma,
    either,
    both,
    with, ///< Binds the lists on its two sides
    negation,
    refusal,
    exception,
    permission, ///< Its sentence says what does not count
    example,
    definition,
    following,
    aside,  ///< Starts words that say how a thing was found out
    option, ///< "with or without": what follows is not asked for
    ever,
    now,
    suspected,
    allergy,
    family,
    blocker, ///< The terms after it are not things that the patient has
    commitment,
    condition,
    cohort,
    age,
    female,
    male,
    window, ///< Its rule has only a window
};

struct Piece {
    Role role = Role::filler;
    std::string_view text;
    Rule rule;
    std::vector<Piece> inner; ///< Of brackets

    [[nodiscard]] bool is(RuleKind kind) const { return role == Role::test && rule.kind == kind; }
    [[nodiscard]] bool is_separator() const { return role >= Role::comma && role <= Role::both; }
    [[nodiscard]] bool is_word() const { return role == Role::word || role == Role::qualifier; }
    [[nodiscard]] bool has_content() const { return role >= Role::test && role <= Role::brackets; }
};

using Pieces = std::span<const Piece>;

/// From the first piece to the last, as written.
inline std::string_view text_of(Pieces pieces) { return {pieces.front().text.begin(), pieces.back().text.end()}; }

/// The pieces refer to `line`.
std::vector<Piece> read_pieces(std::string_view line, const Vocabulary& vocabulary);

/// Lets each cue of one sentence act on the tests within its reach, and leaves only what shapes the rule.
void apply_cues(std::vector<Piece>& sentence, CriterionType type, const Vocabulary& vocabulary);

/// Whether a word carries no meaning of its own in a criterion.
bool is_empty_word(std::string_view word);

} // namespace fcm::trials
