#include "core/trials/criteria/sentence_rule.h"

#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/cursor.h"

namespace fcm::trials {
namespace {

bool denies_motherhood(const Rule& rule) { return has_negation(rule) && every_test(rule, is_of_motherhood); }

/// "Women of childbearing potential must …" asks nothing of men, and "If female, …" neither. Empty for other sentences.
Rule subgroup_rule(Pieces sentence, const Setting& setting) {
    const bool has_lead = is_one_of(sentence.front().text, "if|for|in|in case of");
    const Pieces pieces = sentence.subspan(has_lead ? 1 : 0);
    const Pieces whom = pieces.first(size_of_whom(pieces));
    Pieces rest = pieces.subspan(whom.size());
    if (!has_role(whom, {Role::female, Role::male, Role::fertile}) || rest.empty()) {
        return {};
    }
    rest = rest.subspan(rest.front().is_any_of({Role::comma, Role::definition}) ? 1 : 0);
    const bool is_plain = !has_role(rest, {Role::condition, Role::permission, Role::cohort, Role::verdict,
                                           Role::exception, Role::male, Role::female});
    Rule said = is_plain ? phrase_rule(rest, setting) : asked(rest);
    const bool has_duty = has_role(rest, {Role::duty}) || text_of(pieces.first(whom.size() + 1)).ends_with(':');
    const bool is_of_birth =
        holds_one_of(text_of(rest), listed("birth control")) || denies_motherhood(said) ||
        (!is_whole(said) && holds_one_of(text_of(rest), "pregnant|pregnancy") && has_role(rest, {Role::negation}));
    const bool has_age = std::ranges::any_of(whom, [](const Piece& piece) { return piece.is(RuleKind::age); });
    if (!has_lead && !has_duty && (!is_of_birth || has_age)) {
        return {};
    }
    if (denies_motherhood(said) && !has_age) {
        return said;
    }
    const bool turns_to_others = has_role(rest, {Role::male, Role::female, Role::either_sex}) &&
                                 has_role(rest.first(find_role(rest, {Role::duty})), {Role::either, Role::both});
    const bool binds_both =
        holds_one_of(text_of(whom), "male|males|men") && holds_one_of(text_of(whom), "female|females|women");
    if (has_age || turns_to_others || binds_both ||
        has_role(whom, {Role::male}) == has_role(whom, {Role::female, Role::fertile}) || rest.empty() ||
        rest.front().is_separator()) {
        return asked(sentence);
    }
    const Rule others{RuleKind::sex, has_role(whom, {Role::male}) ? "female" : "male"};
    const bool is_narrower = has_role(whom, {Role::fertile, Role::trait}) ||
                             (has_role(rest, {Role::duty}) && rest.front().role != Role::duty);
    const bool binds_all = is_whole(said) && !is_narrower;
    return joined(RuleKind::any, {others, binds_all ? said : asked(sentence)});
}

/// "A negative pregnancy test for women of childbearing potential": nobody else could fail it.
Pieces without_idle_subgroup(Pieces sentence, const Setting& setting) {
    for (std::size_t at = 1; at < sentence.size(); ++at) {
        const bool is_bracketed = sentence[at].role == Role::brackets && at + 1 == sentence.size();
        const Pieces whom = is_bracketed ? Pieces(sentence[at].inner) : sentence.subspan(at);
        const bool are_women =
            has_role(whom, {Role::female, Role::fertile}) && std::ranges::all_of(whom, [](const Piece& piece) {
                return piece.is_any_of(
                           {Role::female, Role::fertile, Role::subject, Role::link, Role::condition, Role::comma}) ||
                       is_one_of(piece.text, "only");
            });
        if (are_women && whom.front().role != Role::female && (is_bracketed || !sentence[at - 1].is_separator()) &&
            !whom.front().is_separator()) {
            const Rule rule = phrase_rule(sentence.first(at), setting);
            return every_test(rule, is_of_motherhood) ? sentence.first(at) : sentence;
        }
    }
    return sentence;
}

/// "Within 30 days or 5 half-lives" excludes for 30 days, and perhaps for longer or shorter. Empty for other sentences.
Rule washout_rule(Pieces sentence, const Setting& setting) {
    const std::size_t end = find_role(sentence, {Role::timing}) + 1;
    const Pieces rest = sentence.subspan(std::min(end, sentence.size()));
    const auto words = text_of(rest);
    if (setting.includes() || !holds_one_of(words, "half life|half lives") || !Cursor{words}.sees("or|( or") ||
        has_role(rest, {Role::exception, Role::permission, Role::relative})) {
        return {};
    }
    const Rule rule = sentence_rule(sentence.first(end), setting);
    if (is_unread(rule)) {
        return {};
    }
    return holds_one_of(words, listed("shorter")) ? doubted(rule, text_of(sentence))
                                                  : joined(RuleKind::any, {rule, asked(sentence)});
}

/// An allergy to a drug is one contraindication to it. Empty for other sentences.
Rule contraindication_rule(Pieces sentence, const Setting& setting) {
    const std::size_t at = find_role(sentence, {Role::blocker});
    if (setting.includes() || at + 2 >= sentence.size() || has_content(sentence.first(at)) ||
        has_role(sentence.first(at), {Role::negation}) ||
        !is_one_of(text_of(sentence.subspan(at, 2)), listed("contraindication to"))) {
        return {};
    }
    Rule drugs = list_rule(sentence.subspan(at + 2), setting);
    if (!every_test(drugs,
                    [&](const Rule& test) { return is_in(Group::drug, test, setting.vocabulary) && !test.window; })) {
        return {};
    }
    edit_tests(drugs, [](Rule& test) { test.claim = Claim::allergic; });
    return joined(RuleKind::any, {std::move(drugs), asked(sentence)});
}

/// "Pregnant, nursing, or …" excludes those two, whatever other choices follow. Empty for other sentences.
Rule motherhood_rule(Pieces sentence, const Setting& setting) {
    std::vector<Rule> choices;
    std::size_t end = 0;
    for (; end < sentence.size(); ++end) {
        const Piece& piece = sentence[end];
        const std::size_t next = end + (end + 1 < sentence.size() && sentence[end + 1].role == Role::subject ? 2 : 1);
        if (is_of_motherhood(piece.rule) && next < sentence.size() &&
            sentence[next].is_any_of({Role::comma, Role::either})) {
            choices.push_back(piece.rule);
        } else if (piece.role > Role::verb && !piece.is_any_of({Role::with, Role::now, Role::comma, Role::either})) {
            break;
        }
    }
    const Pieces rest = sentence.subspan(end);
    if (setting.includes() || choices.empty() || has_role(rest, {Role::exception, Role::permission}) ||
        !holds_one_of(text_of(sentence), "or")) {
        return {};
    }
    choices.push_back(asked(rest));
    return joined(RuleKind::any, std::move(choices));
}

/// Whether it says what holds only if something else does, or says the opposite of its heading.
bool is_conditional(Pieces sentence, const Setting& setting) {
    if (has_role(sentence, {Role::condition, Role::permission, Role::cohort, Role::verdict, Role::following}) ||
        is_one_of(sentence.front().text, "for|among")) {
        return true;
    }
    const std::size_t duty = find_role(sentence, {Role::duty});
    if (!setting.includes()) {
        // Under exclusions, "no prior chemotherapy" mostly means that chemotherapy excludes.
        const std::size_t negation = find_role(sentence, {Role::negation});
        return duty < sentence.size() || (negation < sentence.size() && !has_content(sentence.first(negation)) &&
                                          !is_one_of(sentence[negation].text, "without|absence of") &&
                                          !has_role(sentence.first(negation), {Role::with}));
    }
    const Pieces before = sentence.first(duty);
    return duty < sentence.size() && has_content(before.subspan(size_of_whom(before))) &&
           before.back().role != Role::both;
}

/// The sentence with its exception, if it has one.
Rule statement_rule(Pieces sentence, const Setting& setting) {
    const std::size_t exception = find_role(sentence, {Role::exception});
    if (exception == 0 || is_conditional(sentence.first(exception), setting)) {
        return asked(sentence);
    }
    return exception == sentence.size() ? phrase_rule(sentence, setting)
                                        : rule_with_exception(sentence, exception, setting);
}

} // namespace

Rule sentence_rule(Pieces sentence, const Setting& setting) {
    if (sentence.empty()) {
        return asked(sentence);
    }
    for (const auto read : {consent_rule, washout_rule, contraindication_rule}) {
        if (Rule rule = read(sentence, setting); !rule.is_empty()) {
            return rule;
        }
    }
    sentence = without_idle_subgroup(sentence, setting);
    if (Rule subgroup = setting.includes() ? subgroup_rule(sentence, setting) : Rule(); !subgroup.is_empty()) {
        return subgroup;
    }
    Rule rule = statement_rule(sentence, setting);
    const Rule of_mothers = is_whole(rule) ? Rule() : motherhood_rule(sentence, setting);
    const bool says_more =
        any_test(rule, [](const Rule& test) { return test.kind == RuleKind::term && !is_of_motherhood(test); });
    return of_mothers.is_empty() || says_more ? rule : of_mothers;
}

} // namespace fcm::trials
