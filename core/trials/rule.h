#pragma once

#include "core/vocabulary/vocabulary.h"

#include <functional>
#include <limits>

namespace fcm {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Bounds {
    double low = -unbounded;
    double high = unbounded;
    bool excludes_low = false;
    bool excludes_high = false;

    [[nodiscard]] bool holds(double value) const { return holds(Bounds{value, value}); }
    [[nodiscard]] bool holds(const Bounds& inner) const;
    [[nodiscard]] bool overlaps(const Bounds& other) const;

    bool operator==(const Bounds&) const = default;
};

struct Period {
    double count = 0;
    std::string unit; ///< "hours", "days", "weeks", "months" or "years"

    [[nodiscard]] double days() const;
    bool operator==(const Period&) const = default;
};

enum class RuleKind : std::uint8_t {
    all,
    any,
    negation,
    sequence, ///< Its first part happened on a later day than its second, and no more than `window` later
    // The rest are tests, which look at the notes and the coded chart.
    term,
    measure,
    visit, ///< Its subject is one of `visit_names`
    code,  ///< A coded fact whose code starts with the subject
    death,
    age,
    sex,
    consent, ///< Agrees to take part and to follow the protocol
    wording, ///< A sentence has these words
    person,  ///< Words that were not understood, for a person to judge
};

inline constexpr auto visit_names =
    std::to_array<std::string_view>({"visit", "admission", "discharge", "emergency visit"});

/// What a rule says of a term.
enum class Claim : std::uint8_t {
    has,      ///< The latest note that speaks of it affirms it
    has_now,  ///< The same, and not as history
    had,      ///< Any note affirms it
    may_have, ///< Affirmed or suspected
    allergic,
    family,
};

/// A condition on a patient. By default it is empty, and the functions that join rules leave it out.
struct Rule {
    RuleKind kind = RuleKind::all;
    /// The name of a term or a measure, "female" or "male", or the words of a `wording` or a `person`.
    std::string subject;
    std::string concept_id;
    /// What is joined or negated. Of a term, the terms beneath it that do not count.
    std::vector<Rule> parts;
    int least = 1; ///< How many parts of `any` must hold, or on how many days an event must have happened
    Claim claim = Claim::has;
    /// Words that must stand with a term: "severe or uncontrolled".
    std::string qualifier;
    Bounds bounds;
    std::string unit;
    std::optional<Period> window;
    /// What the patient has began at least so long ago. What they had last happened at least so long ago.
    std::optional<Period> since;

    [[nodiscard]] bool is_empty() const { return kind == RuleKind::all && parts.empty(); }
    [[nodiscard]] bool is_test() const { return kind >= RuleKind::term; }

    /// Whether it is a test of something that happens on a day.
    [[nodiscard]] bool is_event() const { return is_test() && kind <= RuleKind::death; }
    bool operator==(const Rule&) const = default;
};

/// `kind` is all or any. Repeated and empty parts are left out, and a single part stands for itself.
Rule joined(RuleKind kind, std::vector<Rule> parts);
Rule negated(Rule rule);
Rule term_rule(ConceptIndex c, const Vocabulary& vocabulary);
/// Long words are cut short: the criterion keeps them all.
Rule person_rule(std::string_view words);

void for_each_test(const Rule& rule, const std::function<void(const Rule&)>& visit);
void edit_tests(Rule& rule, const std::function<void(Rule&)>& edit);
bool has_test(const Rule& rule, RuleKind kind);

/// How much of a criterion its rule can check.
enum class RuleCoverage : std::uint8_t { whole, part, none };
inline constexpr auto coverage_names = std::to_array<std::string_view>({"whole", "part", "none"});
RuleCoverage coverage_of(const Rule& rule);

/// A term's concept: by its id, or else by its name. no_concept if the vocabulary has neither.
ConceptIndex concept_of(const Rule& term, const Vocabulary& vocabulary);

} // namespace fcm
