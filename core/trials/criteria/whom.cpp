#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/sentence_rule.h"

namespace fcm::trials {
namespace {

bool says_who(const Piece& piece) {
    if (piece.role == Role::brackets) {
        return size_of_whom(piece.inner) == piece.inner.size();
    }
    if (piece.role == Role::test) {
        return every_test(piece.rule,
                          [](const Rule& test) { return test.kind == RuleKind::age || test.kind == RuleKind::sex; });
    }
    return piece.is_sex() || piece.is_any_of({Role::either_sex, Role::trait, Role::fertile});
}

bool may_stand_between(const Piece& piece) {
    return piece.is_separator() || piece.is_any_of({Role::subject, Role::verb, Role::age, Role::with, Role::duty}) ||
           is_one_of(piece.text, "of|at|from|in");
}

struct Parts {
    std::vector<Rule> stated_ages;
    std::vector<Rule> named_ages; ///< "adults"
    std::vector<Rule> sexes;
    std::vector<Rule> others;
    bool offers_ages = false; ///< An "or" stands between stated ages
    bool needs_person = false;
};

void gather(Pieces pieces, Parts& parts) {
    bool follows_or = false;
    for (const Piece& piece : pieces) {
        follows_or |= piece.role == Role::either && !parts.stated_ages.empty();
        if (piece.role == Role::brackets) {
            gather(piece.inner, parts);
        } else if (piece.is_sex()) {
            parts.sexes.push_back(sex_rule(piece));
        } else if (piece.is(RuleKind::age) && is_one_of(piece.text, listed("age group"))) {
            parts.named_ages.push_back(piece.rule);
        } else if (piece.is(RuleKind::age)) {
            parts.stated_ages.push_back(piece.rule);
            parts.offers_ages |= follows_or;
        } else if (piece.role == Role::test || piece.role == Role::fertile) {
            parts.others.push_back(piece.rule);
        }
        parts.needs_person |= piece.is_any_of({Role::trait, Role::fertile});
    }
}

/// "Adults under 65" has two limits, but "children aged 2 to 20" only its own.
Rule completed(Rule stated, const Rule& named) {
    if (stated.kind != RuleKind::age || stated.unit != named.unit || !stated.bounds.overlaps(named.bounds)) {
        return stated;
    }
    if (std::isinf(stated.bounds.low) && named.bounds.low < stated.bounds.high) {
        stated.bounds.low = named.bounds.low;
    }
    if (std::isinf(stated.bounds.high) && named.bounds.high > stated.bounds.low) {
        stated.bounds.high = named.bounds.high;
        stated.bounds.excludes_high = named.bounds.excludes_high;
    }
    return stated;
}

Rule age_rule(const Parts& parts, const Setting& setting) {
    if (parts.stated_ages.empty()) {
        return joined(RuleKind::any, parts.named_ages);
    }
    const Rule& first = parts.stated_ages.front();
    const Rule& last = parts.stated_ages.back();
    const bool are_apart = first.unit == last.unit ? !first.bounds.overlaps(last.bounds) : !setting.includes();
    // "Under 18 and over 80" excludes either.
    const bool is_choice = setting.includes() ? are_apart && parts.offers_ages : are_apart || parts.offers_ages;
    Rule stated = joined(is_choice ? RuleKind::any : RuleKind::all, parts.stated_ages);
    return parts.named_ages.size() == 1 ? completed(std::move(stated), parts.named_ages.front()) : stated;
}

} // namespace

std::size_t size_of_whom(Pieces pieces) {
    std::size_t size = 0;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (says_who(pieces[at]) || (at == size && size > 0 && pieces[at].is_any_of({Role::subject, Role::age}))) {
            size = at + 1;
        } else if (!may_stand_between(pieces[at])) {
            break;
        }
    }
    return size;
}

Rule whom_rule(Pieces pieces, const Setting& setting) {
    Parts parts;
    gather(pieces, parts);
    const Rule sex = joined(RuleKind::any, parts.sexes);
    const bool has_both = sex.kind == RuleKind::any;
    const bool has_choice = has_role(pieces, {Role::either}) && !parts.stated_ages.empty() &&
                            parts.stated_ages.size() + parts.named_ages.size() == 1 && !setting.includes();
    // Which age, or which other word, goes with which sex?
    if (has_choice || (has_both && (parts.stated_ages.size() > 1 || !parts.others.empty())) ||
        (!parts.others.empty() && has_role(pieces, {Role::either}))) {
        return asked(pieces);
    }
    parts.others.insert(parts.others.begin(), {has_both ? Rule() : sex, age_rule(parts, setting)});
    const Rule rule = joined(RuleKind::all, std::move(parts.others));
    return parts.needs_person ? doubted(rule, text_of(pieces)) : rule;
}

} // namespace fcm::trials
