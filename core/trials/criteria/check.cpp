#include "core/trials/criteria/check.h"

#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/doubt.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/remarks.h"
#include "core/trials/cursor.h"

namespace fcm::trials {
namespace {

bool any_part(const Rule& rule, const std::function<bool(const Rule&)>& holds) {
    return holds(rule) || std::ranges::any_of(rule.parts, [&](const Rule& part) { return any_part(part, holds); });
}

bool is_asked(const Piece& piece, const Rule& rule) {
    const auto words = person_rule(piece.text).subject;
    return any_test(rule, [&](const Rule& test) {
        return test.kind == RuleKind::person && (test.subject.contains(words) || test.subject.ends_with("…"));
    });
}

bool has_limit(const Rule& rule, const Rule& limit) {
    return any_test(rule, [&](const Rule& test) {
        const bool has_ends = (std::isinf(limit.bounds.low) || test.bounds.low == limit.bounds.low) &&
                              (std::isinf(limit.bounds.high) || test.bounds.high == limit.bounds.high);
        return test.kind == limit.kind && test.subject == limit.subject && has_ends;
    });
}

/// Whether the rule has what a piece says, where that is a number, a time, a negation, an exception or a condition.
bool is_in_rule(const Piece& piece, const Rule& rule) {
    const auto period = piece.rule.window ? piece.rule.window : piece.rule.since;
    switch (piece.role) {
    case Role::test:
        return is_one_of(piece.text, listed("age group")) || every_test(piece.rule, [&](const Rule& test) {
                   return (test.kind != RuleKind::measure && test.kind != RuleKind::age) || has_limit(rule, test);
               });
    case Role::timing:
        return any_part(rule, [&](const Rule& part) { return part.window == period || part.since == period; });
    case Role::times:
        return any_test(rule, [&](const Rule& test) { return test.least == piece.rule.least; });
    case Role::after:
        return any_part(rule, [](const Rule& part) { return part.kind == RuleKind::sequence; });
    case Role::negation:
        return has_negation(rule);
    case Role::exception:
        return any_test(rule, [](const Rule& test) { return !test.parts.empty(); });
    case Role::condition:
        return every_test(
                   rule, [](const Rule& test) { return test.subject == "pregnancy" || test.subject == "lactation"; }) ||
               has_test(rule, RuleKind::sex);
    case Role::word:
        // A name may have a digit in it, but a word that starts with one is a number.
        return !is_digit(piece.text.front()) && !Cursor{piece.text}.sees("<|>|≥|≤|=");
    case Role::blocker:
        return is_one_of(piece.text, listed("heading word")) || is_one_of(piece.text, "cured");
    case Role::relative:
        return is_one_of(piece.text, "that|which");
    default:
        return !piece.is_any_of({Role::permission, Role::verdict, Role::cohort, Role::following});
    }
}

bool accounts_for(const Rule& rule, Pieces pieces) {
    return std::ranges::all_of(pieces, [&](const Piece& piece) {
        return is_asked(piece, rule) || (piece.role == Role::brackets && is_idle_remark(piece.inner, rule)) ||
               (is_in_rule(piece, rule) && accounts_for(rule, piece.inner));
    });
}

/// "Child care", "male partner", "Adult Treatment Panel": such a word does not say who the patient is.
bool takes_whom_from_name(const Rule& rule, Pieces pieces) {
    for (const auto [piece, next] : pieces | std::views::pairwise) {
        const bool names_people =
            piece.is_sex() || (piece.is(RuleKind::age) && is_one_of(piece.text, listed("singular age group")));
        const bool is_plural = piece.text.ends_with('s') || is_one_of(piece.text, "men|women");
        const bool is_verb = next.text.ends_with("ing") || next.text.ends_with("ed") ||
                             is_one_of(next.text, "able|capable|unable|eligible|willing");
        const bool is_noun =
            next.is_any_of({Role::word, Role::site, Role::adjective, Role::blocker, Role::remedy, Role::reading}) &&
            !is_verb && !has_digit(next.text);
        if (names_people && !is_plural && is_noun && has_test(rule, piece.is_sex() ? RuleKind::sex : RuleKind::age)) {
            return true;
        }
    }
    return false;
}

bool are_limits_of_one(const Rule& one, const Rule& other) {
    return (one.kind == RuleKind::measure || one.kind == RuleKind::age) && one.kind == other.kind &&
           one.subject == other.subject && one.unit == other.unit;
}

/// No protocol asks for what nobody can meet, or for what everybody does.
bool is_senseless(const Rule& rule) {
    for (const Rule& one : rule.parts) {
        for (const Rule& other : rule.parts) {
            const bool are_opposed = other.kind == RuleKind::negation && other.parts.front() == one;
            const bool are_sexes = one.kind == RuleKind::sex && other.kind == RuleKind::sex && one != other;
            const bool are_limits = are_limits_of_one(one, other);
            const bool meet = one.bounds.overlaps(other.bounds);
            if (are_opposed || (rule.kind == RuleKind::all && (are_sexes || (are_limits && !meet)))) {
                return true;
            }
            // Of two limits on one side, one was meant for some patients only.
            if (are_limits && meet && one != other && (rule.kind == RuleKind::any || one.bounds.holds(other.bounds))) {
                return true;
            }
        }
    }
    return false;
}

std::size_t size_of(Pieces pieces) {
    return std::ranges::fold_left(pieces, pieces.size(),
                                  [](std::size_t sum, const Piece& piece) { return sum + size_of(piece.inner); });
}

/// In "(A and ask) or ask", A decides nothing and is at most a hint.
Rule without_idle_parts(Rule rule, CriterionType type) {
    if (rule.kind != RuleKind::any || rule.least > 1) {
        return rule;
    }
    std::vector<Rule> parts;
    std::vector<Rule> idle;
    std::string words;
    for (const Rule& part : rule.parts) {
        const auto question = std::ranges::find_if(part.parts, [&](const Rule& needed) {
            return needed.kind == RuleKind::person && std::ranges::contains(rule.parts, needed);
        });
        const bool is_idle = part.kind == RuleKind::all && question != part.parts.end();
        words = is_idle ? question->subject : words;
        (is_idle ? idle : parts).push_back(part);
    }
    if (!idle.empty()) {
        std::erase(parts, person_rule(words));
        parts.push_back(hinted(joined(RuleKind::any, std::move(idle)), words, type));
    }
    std::ranges::stable_partition(parts, std::not_fn(is_unread));
    return joined(RuleKind::any, std::move(parts));
}

/// A long sentence that mixes "and" with "or" can be read in more ways than a grammar can choose from.
bool is_tangled(const Rule& rule, Pieces sentence) {
    constexpr std::size_t most_pieces = 24;
    constexpr std::size_t most_partly_read = 32;
    const bool nests = any_part(rule, [](const Rule& part) {
        return part.kind == RuleKind::any && std::ranges::any_of(part.parts, [](const Rule& inner) {
                   return inner.kind == RuleKind::all && is_whole(inner);
               });
    });
    const bool mixes = nests && has_role(sentence, {Role::both}) && has_role(sentence, {Role::either});
    // The reach of words that are not understood is as hard to tell, but for a rule of sex or pregnancy alone.
    const bool is_of_mothers =
        every_test(rule, [](const Rule& test) { return test.kind == RuleKind::person || is_of_motherhood(test); });
    // Any one of "risk factors such as" will do, however many follow.
    const Pieces lead = sentence.first(find_role(sentence, {Role::example}));
    const bool are_examples = lead.size() < sentence.size() && ends_in_one_of(text_of(lead), listed("open class"));
    const bool has_loose_ends = !are_examples && has_test(rule, RuleKind::person) && !has_test(rule, RuleKind::sex) &&
                                !is_of_mothers && size_of(sentence) > most_partly_read;
    return has_loose_ends || (mixes && !are_examples && sentence.size() > most_pieces);
}

} // namespace

Rule checked(Rule rule, Pieces sentence, CriterionType type) {
    // Consent is read only from words that say nothing else.
    const bool is_told = has_test(rule, RuleKind::consent) || accounts_for(rule, sentence);
    if (!is_told || takes_whom_from_name(rule, sentence) || any_part(rule, is_senseless)) {
        return asked(sentence);
    }
    return is_tangled(rule, sentence) ? hinted(rule, text_of(sentence), type)
                                      : without_idle_parts(std::move(rule), type);
}

} // namespace fcm::trials
