#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/item.h"
#include "core/trials/criteria/lexicon.h"

namespace fcm::trials {
namespace {

// Each of these reads one shape of phrase, and gives an empty rule for any other.

bool is_only_whom(Pieces pieces) { return !has_content(pieces.subspan(size_of_whom(pieces))); }

/// "Aged over 18 and able to consent".
Rule with_consent(Pieces pieces, const Setting& setting) {
    if (Rule consent = consent_rule(pieces, setting); !consent.is_empty() || !setting.includes()) {
        return consent;
    }
    for (std::size_t at = 1; at + 1 < pieces.size(); ++at) {
        const Pieces before = pieces.first(at);
        const Pieces after = pieces.subspan(at + 1);
        if (pieces[at].role == Role::both && has_role(before, {Role::test}) && !has_role(before, {Role::negation}) &&
            !consent_rule(after, setting).is_empty()) {
            return joined(RuleKind::all, {phrase_rule(before, setting), consent_rule(after, setting)});
        }
    }
    return {};
}

/// "Adequate organ function, defined as" says no more than the limits after it.
Rule by_heading(Pieces pieces, const Setting& setting) {
    const std::size_t end =
        find_role(pieces, {Role::definition, Role::example, Role::brackets, Role::timing, Role::with});
    const Pieces heading = pieces.first(end);
    if (end == pieces.size() || !has_content(heading) || !has_only(text_of(heading), listed("heading word")) ||
        (!setting.includes() && has_separator(heading))) {
        return {};
    }
    Pieces rest = pieces.subspan(end);
    const auto window = rest.front().rule.window;
    rest = rest.subspan(window && rest.size() > 1 ? 1 : 0);
    rest = rest.size() == 1 && rest.front().role == Role::brackets ? Pieces(rest.front().inner) : rest;
    const bool gives_examples = rest.front().role == Role::example;
    rest = rest.subspan(rest.front().is_any_of({Role::definition, Role::example, Role::with}) ? 1 : 0);
    if (rest.empty() || rest.front().role == Role::brackets || (gives_examples && !setting.includes())) {
        return {};
    }
    Rule rule = phrase_rule(rest, setting);
    edit_tests(
        rule, [&](Rule& test) { test.window = test.kind == RuleKind::measure && !test.window ? window : test.window; });
    // Of "liver and kidney function", one limit covers only a part.
    const bool covers_all = !has_separator(heading) || !rule.is_test();
    const bool are_limits = has_test(rule, RuleKind::measure) && !has_test(rule, RuleKind::term);
    return covers_all && are_limits ? rule : Rule();
}

/// "Patients with A, or those with B".
Rule by_subjects(Pieces pieces, const Setting& setting) {
    const std::size_t end = find_role(pieces, {Role::example, Role::definition});
    for (std::size_t at = 1; at + 2 < end; ++at) {
        const Pieces before = pieces.first(at);
        const Pieces after = pieces.subspan(at + 1);
        const bool starts_anew = (after.front().role == Role::subject || after.front().is_sex()) &&
                                 after[1].is_any_of({Role::with, Role::verb, Role::now, Role::undergoing});
        if (!pieces[at].is_separator() || !starts_anew || is_only_whom(before) ||
            before.front().role == Role::negation) {
            continue;
        }
        if (setting.includes() && (pieces[at].role != Role::either || size_of_whom(before) > 0)) {
            return asked(pieces);
        }
        return joined(RuleKind::any, {phrase_rule(before, setting), phrase_rule(after, setting)});
    }
    return {};
}

/// "BMI of 30 or more, or of 27 or more with diabetes": the looser limit comes with a demand.
Rule by_two_limits(Pieces pieces, const Setting& setting) {
    if (pieces.empty() || !pieces.front().is(RuleKind::measure)) {
        return {};
    }
    const Rule& first = pieces.front().rule;
    for (std::size_t at = 1; at + 1 < pieces.size(); ++at) {
        const Rule& second = pieces[at + 1].rule;
        if (pieces[at].role != Role::either || second.kind != first.kind || second.subject != first.subject ||
            second.unit != first.unit) {
            continue;
        }
        const auto is_choice = [](Pieces side, const Rule& other) {
            return side.size() == 1 ? other.bounds.holds(side.front().rule.bounds)
                                    : side[1].role == Role::with && !has_role(side, {Role::both, Role::timing});
        };
        const Pieces before = pieces.first(at);
        const Pieces after = pieces.subspan(at + 1);
        if (pieces.size() == 3 || !is_choice(before, second) || !is_choice(after, first)) {
            break;
        }
        const auto side_rule = [&](Pieces side) {
            return joined(RuleKind::all,
                          {side.front().rule, side.size() > 1 ? phrase_rule(side.subspan(1), setting) : Rule()});
        };
        return joined(RuleKind::any, {side_rule(before), side_rule(after)});
    }
    return {};
}

bool names_people(const Piece& piece) {
    return piece.is_sex() || piece.role == Role::fertile || has_test(piece.rule, RuleKind::age) ||
           std::ranges::any_of(piece.inner, names_people);
}

/// "Women aged over 50 with osteoporosis".
Rule by_whom(Pieces pieces, const Setting& setting) {
    const std::size_t size = size_of_whom(pieces);
    if (size == 0) {
        return {};
    }
    Rule whom = whom_rule(pieces.first(size), setting);
    Pieces rest = pieces.subspan(size);
    if (rest.empty()) {
        return whom.is_empty() && setting.includes()
                   ? joined(RuleKind::any, {{RuleKind::sex, "female"}, {RuleKind::sex, "male"}})
                   : whom;
    }
    const Role joint = rest.front().role;
    const bool is_an_item =
        joint == Role::either || joint == Role::brackets || (rest.front().is_separator() && !setting.includes()) ||
        (joint == Role::comma && size <= 2 && has_role(rest, {Role::either}) && !has_role(rest, {Role::with}));
    if (is_an_item) {
        const bool is_one_age = std::ranges::count_if(pieces.first(size), &Piece::has_content) == 1;
        return is_one_age || whom.is_empty() ? Rule() : asked(pieces);
    }
    rest = rest.subspan(rest.front().is_separator() ? 1 : 0);
    const Rule said = phrase_rule(rest, setting);
    const bool may_turn_to_others = std::ranges::any_of(rest, names_people) && has_separator(rest);
    if (!whom.is_empty() && (may_turn_to_others || (!setting.includes() && has_separator(rest) && !is_whole(said)))) {
        return asked(pieces);
    }
    return joined(RuleKind::all, {std::move(whom), said});
}

/// "Has A or B, and is taking C", "A, no B".
Rule by_clauses(Pieces pieces, const Setting& setting) {
    const auto starts_clause = [&](std::size_t at) {
        const Pieces next = pieces.subspan(at + 1);
        return (!next.empty() && next.front().is_any_of({Role::verb, Role::duty, Role::negation, Role::with})) ||
               (next.size() > 1 && next.front().role == Role::now && next[1].role == Role::negation);
    };
    const std::size_t end =
        find_role(pieces, {Role::example, Role::definition, Role::relative, Role::blocker, Role::need});
    for (std::size_t at = 1; at < end; ++at) {
        const Pieces before = pieces.first(at);
        const bool is_joint = pieces[at].role == Role::both || (pieces[at].role == Role::comma && setting.includes());
        if (!is_joint || !starts_clause(at) || !has_content(before)) {
            continue;
        }
        const bool has_choice = std::ranges::any_of(std::views::iota(0UZ, pieces.size()), [&](std::size_t other) {
            return pieces[other].role == Role::either && starts_clause(other);
        });
        const bool is_excluded_list = !setting.includes() && has_role(pieces, {Role::either, Role::comma});
        const Pieces after = pieces.subspan(at + 1);
        if (has_choice || is_excluded_list || has_role(after, {Role::verdict})) {
            return asked(pieces);
        }
        return joined(RuleKind::all, {phrase_rule(before, setting), phrase_rule(after, setting)});
    }
    return {};
}

/// "No A, B or C" denies each. `pieces` start at the negation.
Rule denial(Pieces pieces, const Setting& setting) {
    std::vector<Piece> denied(pieces.begin() + 1, pieces.end());
    for (std::size_t at = 0; at < denied.size(); ++at) {
        Piece& piece = denied[at];
        const bool follows_separator = at > 0 && denied[at - 1].is_separator();
        // "Not pregnant, or using contraception" may deny only the first.
        const bool escapes = piece.is_any_of({Role::verb, Role::duty}) || is_one_of(piece.text, "using|on") ||
                             has_test(piece.rule, RuleKind::measure) || piece.is(RuleKind::age);
        if (piece.role == Role::negation || (follows_separator && escapes)) {
            return asked(pieces);
        }
        // "No steroids for at least 4 weeks" is none in that time.
        if (piece.role == Role::timing && piece.rule.since) {
            if (piece.rule.claim != Claim::has || holds_one_of(piece.text, "more than|longer than|>|over")) {
                return asked(pieces);
            }
            piece.rule = {.window = piece.rule.since};
        }
    }
    const Rule rule = phrase_rule(denied, setting.as_exclusion());
    return is_unread(rule) || has_negation(rule) || (!is_whole(rule) && has_separator(denied)) ? asked(pieces)
                                                                                               : negated(rule);
}

/// Examples and definitions run to the end, and are read as if they stood in brackets.
Rule with_gloss(Pieces pieces, std::size_t hinge, const Setting& setting) {
    const Pieces gloss = pieces.subspan(hinge);
    // Each is read twice, so a chain of them would take very long.
    constexpr int most_glosses = 3;
    if (std::ranges::count_if(gloss, [](const Piece& piece) {
            return piece.is_any_of({Role::example, Role::definition});
        }) > most_glosses) {
        return asked(pieces);
    }
    std::vector<Piece> list(pieces.begin(), pieces.begin() + hinge);
    list.push_back({.role = Role::brackets, .text = text_of(gloss), .inner = {gloss.begin(), gloss.end()}});
    return list_rule(list, setting);
}

/// "Infection with HIV" is one thing.
Rule both_of(Rule head, Rule tail, const Vocabulary& vocabulary) {
    const bool names_kind = head.kind == RuleKind::term && head.qualifier.empty() && !head.window &&
                            every_test(tail, [&](const Rule& test) {
                                return test.kind == RuleKind::term &&
                                       (is_kind_of(test, head, vocabulary) ||
                                        (head.subject == "infection" && category_of(test, vocabulary) == "PATHOGEN"));
                            });
    if (!names_kind || has_negation(tail)) {
        return joined(RuleKind::all, {std::move(head), std::move(tail)});
    }
    edit_tests(tail, [&](Rule& test) { test.claim = std::max(test.claim, head.claim); });
    return tail;
}

/// "A with B", "A without B", "A on B".
Rule bound_rule(Pieces pieces, std::size_t hinge, const Setting& setting) {
    const Pieces before = pieces.first(hinge);
    const Pieces after = pieces.subspan(hinge);
    const Rule head = list_rule(before, setting);
    Rule tail = phrase_rule(after, setting);
    const bool is_limit = every_test(tail, [](const Rule& test) { return test.kind != RuleKind::term; });
    const bool has_second_hinge = has_role(after.subspan(find_role(after, {Role::either})), {Role::with});
    if (is_unread(tail) || has_second_hinge ||
        (!is_whole(tail) && (reverses(after.subspan(1)) || has_role(after, {Role::either})))) {
        return {};
    }
    if (is_unread(head)) {
        const bool is_a_name = !has_separator(before) && before.size() <= 4 && is_limit &&
                               has_test(tail, RuleKind::measure) && !has_role(before, {Role::allergy}) &&
                               !has_separator(after);
        return is_a_name ? doubted(tail, text_of(pieces)) : Rule();
    }
    // In "A or B with C", C may be asked of both or of B alone.
    const bool head_is_clear = !has_separator(before) || head.is_test() || (setting.includes() && is_limit);
    const bool are_drugs =
        every_test(tail, [&](const Rule& test) { return is_in(Group::drug, test, setting.vocabulary); }) &&
        after.front().role != Role::negation;
    const bool tail_is_clear =
        !has_separator(after) || setting.includes() || (is_whole(tail) && (is_limit || are_drugs));
    Rule both = both_of(head, tail, setting.vocabulary);
    if (!head_is_clear || !is_whole(head) || (!tail_is_clear && both.kind == RuleKind::all)) {
        return {};
    }
    // The time and the past of "prior transplant with rejection within a year" may be those of either.
    const bool is_of_past = any_test(
        head, [](const Rule& test) { return test.claim >= Claim::had && test.subject != "surgical procedure"; });
    return is_of_past && both.kind == RuleKind::all &&
                   !any_test(tail, [](const Rule& test) { return test.claim == Claim::has_now; }) && !is_limit
               ? Rule()
               : both;
}

/// Whether `piece` ties what follows it to a head among the pieces before it.
bool binds_to_head(const Piece& piece, Pieces before) {
    const bool binds = piece.is_any_of({Role::with, Role::negation}) || is_one_of(piece.text, listed("taking")) ||
                       is_one_of(piece.text, "treated|currently");
    const bool follows_lead =
        !before.empty() && (before.back().is_separator() || before.back().is_cue() || before.back().role == Role::verb);
    const bool starts_item =
        has_separator(before) &&
        !has_content(
            Pieces(std::ranges::find_if(before | std::views::reverse, &Piece::is_separator).base(), before.end()));
    return binds && has_content(before) && !follows_lead && !starts_item;
}

Rule by_hinge(Pieces pieces, const Setting& setting) {
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const Piece& piece = pieces[at];
        const Pieces before = pieces.first(at);
        const bool has_head = has_content(before);
        if (piece.role == Role::negation && !has_head) {
            const bool is_plain = std::ranges::all_of(before, [](const Piece& each) {
                return each.role <= Role::verb || each.is_any_of({Role::with, Role::duty, Role::now});
            });
            return is_plain ? denial(pieces.subspan(at), setting) : asked(pieces);
        }
        if (piece.is_any_of({Role::example, Role::definition})) {
            const bool is_label = !has_head && std::ranges::all_of(before, [](const Piece& each) {
                return each.role <= Role::verb || each.role == Role::with;
            });
            return is_label && piece.role == Role::definition ? phrase_rule(pieces.subspan(at + 1), setting)
                                                              : with_gloss(pieces, at, setting);
        }
        if (piece.is_any_of({Role::relative, Role::blocker, Role::need}) ||
            (piece.role == Role::link && at > 0 && pieces[at - 1].has_content())) {
            break;
        }
        if (binds_to_head(piece, before)) {
            return bound_rule(pieces, at, setting);
        }
    }
    return {};
}

} // namespace

Rule phrase_rule(Pieces pieces, const Setting& setting) {
    for (const auto read :
         {with_consent, by_heading, by_subjects, by_whom, by_two_limits, by_clauses, need_rule, by_hinge}) {
        if (Rule rule = read(pieces, setting); !rule.is_empty()) {
            return is_unread(rule) ? asked(pieces) : rule;
        }
    }
    return list_rule(pieces, setting);
}

} // namespace fcm::trials
