#pragma once

#include "core/trials/trial.h"

namespace fcm::trials {

/// What some words do in a criterion. resources/trials/criteria_words.tsv lists the words.
enum class Role : std::uint8_t {
    filler,     ///< Changes nothing
    subject,    ///< "patients"
    either_sex, ///< "men or women"
    verb,       ///< "has": changes nothing, but starts afresh
    onset,      ///< "diagnosed": matters only beside a time
    link,       ///< A preposition
    illness,    ///< "disease": empty beside a condition
    remedy,     ///< "treatment": empty beside a drug or a procedure
    reading,    ///< "serum": empty beside a measure
    qualifier,  ///< Describes the term after it
    // These have content.
    adjective, ///< An unlisted word that looks like a description
    site,      ///< A part of the body
    test,      ///< Has a rule
    word,      ///< Not understood
    blocker,   ///< The terms after it may not be things that the patient has
    trait,     ///< "healthy": said of the patient, for a person to judge
    marker,    ///< "HBsAg": a test, once it is said to be positive
    fertile,   ///< "of childbearing potential". Its rule says who can be.
    cohort,
    following, ///< "two of the following". Its rule's `least` is a count as some_of takes it.
    female,
    male,
    brackets,
    // These shape the rule.
    stop,
    comma,
    either,
    both,
    with,     ///< Binds what is on its two sides
    relative, ///< Starts words that narrow what came before
    need,     ///< "requiring"
    negation,
    exception,
    permission, ///< Its sentence says what does not count
    verdict,    ///< "are excluded"
    example,
    and_so_on,
    definition,
    aside,  ///< Starts words that say how a thing was found out
    option, ///< "with or without": what follows is not asked for
    ever,
    now,
    undergoing,
    suspected,
    allergy,
    family,
    condition,
    duty,
    age,
    timing, ///< Its rule has a `window`, or a `since` with the claim that tells how long from how long ago
    times,  ///< Its rule has a `least`
    after,  ///< Its rule may have a `window`
};

struct Piece {
    Role role = Role::filler;
    std::string_view text;
    Rule rule;
    std::vector<Piece> inner;  ///< Of brackets
    bool shares_words = false; ///< Of a term: "breast" in "breast or ovarian cancer"

    [[nodiscard]] bool is(RuleKind kind) const { return role == Role::test && rule.kind == kind; }
    [[nodiscard]] bool is_any_of(std::initializer_list<Role> roles) const { return std::ranges::contains(roles, role); }
    [[nodiscard]] bool is_separator() const { return role >= Role::comma && role <= Role::both; }
    [[nodiscard]] bool is_description() const { return role >= Role::qualifier && role <= Role::site; }
    [[nodiscard]] bool is_sex() const { return role == Role::female || role == Role::male; }
    [[nodiscard]] bool is_cue() const { return role >= Role::ever && role <= Role::family; }
    [[nodiscard]] bool has_content() const { return role >= Role::adjective && role <= Role::brackets; }
};

using Pieces = std::span<const Piece>;

/// From the first piece to the last, as written.
inline std::string_view text_of(Pieces pieces) {
    return pieces.empty() ? std::string_view()
                          : std::string_view(pieces.front().text.begin(), pieces.back().text.end());
}

/// The size if there is none.
inline std::size_t find_role(Pieces pieces, std::initializer_list<Role> roles) {
    return std::ranges::find_first_of(pieces, roles, {}, &Piece::role) - pieces.begin();
}

inline bool has_role(Pieces pieces, std::initializer_list<Role> roles) {
    return find_role(pieces, roles) < pieces.size();
}

inline bool has_content(Pieces pieces) { return std::ranges::any_of(pieces, &Piece::has_content); }
inline bool has_separator(Pieces pieces) { return std::ranges::any_of(pieces, &Piece::is_separator); }

/// The pieces refer to `line`.
std::vector<Piece> read_pieces(std::string_view line, const Vocabulary& vocabulary);

/// Leaves only what shapes the rule of one sentence: no fillers, asides or needless commas.
void tidy(std::vector<Piece>& sentence, CriterionType type, const Vocabulary& vocabulary);

/// Whether a word carries no meaning of its own in a criterion.
bool is_empty_word(std::string_view word);

} // namespace fcm::trials
