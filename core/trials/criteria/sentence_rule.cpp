#include "core/trials/criteria/sentence_rule.h"

#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/cursor.h"

namespace fcm::trials {
namespace {

/// "Cancer other than basal cell carcinoma". False, with nothing changed, unless each exception is beneath a term.
bool except_terms(Rule& rule, const Rule& exceptions, const Vocabulary& vocabulary) {
    Rule narrowed = rule;
    bool is_all_placed = exceptions.kind != RuleKind::all && !has_negation(exceptions);
    for_each_test(exceptions, [&](const Rule& exception) {
        bool is_placed = false;
        edit_tests(narrowed, [&](Rule& test) {
            // The vocabulary keeps carcinomas and the like beside cancer, and screening puts them beneath it.
            const bool is_a_cancer =
                test.subject == "cancer" && category_of(exception, vocabulary) == category_of(test, vocabulary);
            if (test.subject != exception.subject && (is_a_cancer || is_kind_of(exception, test, vocabulary))) {
                test.parts.push_back({RuleKind::term, exception.subject, exception.concept_id});
                is_placed = true;
            }
        });
        is_all_placed &= is_placed && exception.qualifier.empty() && !exception.window && !exception.since;
    });
    if (is_all_placed) {
        rule = std::move(narrowed);
    }
    return is_all_placed;
}

/// In "cancer except of the skin, or stroke", the list goes on after its exception.
bool may_resume(const Rule& rule, Pieces exception, const Vocabulary& vocabulary) {
    const auto is_foreign = [&](const Piece& piece) {
        return piece.role == Role::test && !any_test(rule, [&](const Rule& test) {
                   return category_of(test, vocabulary) == category_of(piece.rule, vocabulary) ||
                          is_kind_of(piece.rule, test, vocabulary);
               });
    };
    for (std::size_t at = 1; at + 1 < exception.size(); ++at) {
        const Piece& next = exception[at + 1];
        const bool is_described = next.is_description() && at + 2 < exception.size() && is_foreign(exception[at + 2]);
        // A comma before the only "or" closes the exception.
        const bool is_closed =
            std::string_view(exception[at - 1].text.end(), exception[at].text.begin()).contains(',') &&
            !has_role(exception.first(at), {Role::comma});
        if (exception[at].is_separator() && is_closed) {
            return true;
        }
        if (exception[at].is_separator() &&
            (next.is_cue() || next.is_any_of({Role::verb, Role::subject}) || is_foreign(next) || is_described)) {
            return true;
        }
    }
    return false;
}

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
    if (has_age || turns_to_others || has_role(whom, {Role::male}) == has_role(whom, {Role::female, Role::fertile}) ||
        rest.empty() || rest.front().is_separator()) {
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

/// "Within 30 days or 5 half-lives" excludes for 30 days, and perhaps for longer. Empty for other sentences.
Rule washout_rule(Pieces sentence, const Setting& setting) {
    const std::size_t end = find_role(sentence, {Role::timing}) + 1;
    const Pieces rest = sentence.subspan(std::min(end, sentence.size()));
    const auto words = text_of(rest);
    if (setting.includes() || !holds_one_of(words, "half life|half lives") || !Cursor{words}.sees("or|( or") ||
        holds_one_of(words, listed("shorter")) || has_role(rest, {Role::exception, Role::permission, Role::relative})) {
        return {};
    }
    const Rule rule = sentence_rule(sentence.first(end), setting);
    return is_whole(rule) ? joined(RuleKind::any, {rule, asked(sentence)}) : Rule();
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

} // namespace

Rule excepted(Rule rule, Pieces exception, std::string_view words, const Setting& setting) {
    if (is_unread(rule) || is_one_of(exception.front().text, listed("proviso"))) {
        return setting.includes() ? person_rule(words) : doubted(rule, words);
    }
    const bool is_denied = rule.kind == RuleKind::negation;
    const bool narrows = !setting.includes() || (!has_negation(rule) && !has_test(rule, RuleKind::measure) &&
                                                 !is_one_of(exception.front().text, "unless"));
    if ((narrows || is_denied) &&
        except_terms(rule, phrase_rule(exception.subspan(1), setting.as_exclusion()), setting.vocabulary)) {
        return rule;
    }
    if (may_resume(rule, exception, setting.vocabulary)) {
        return person_rule(words);
    }
    if (narrows && holds_one_of(text_of(exception), listed("time unit"))) {
        edit_tests(rule, [](Rule& test) {
            test.claim = test.kind == RuleKind::term && test.claim == Claim::has ? Claim::had : test.claim;
        });
    }
    return narrows ? doubted(rule, words) : with_allowance(std::move(rule), words, setting.type);
}

Rule sentence_rule(Pieces sentence, const Setting& setting) {
    if (sentence.empty()) {
        return asked(sentence);
    }
    if (Rule consent = consent_rule(sentence, setting); !consent.is_empty()) {
        return consent;
    }
    if (Rule washout = washout_rule(sentence, setting); !washout.is_empty()) {
        return washout;
    }
    sentence = without_idle_subgroup(sentence, setting);
    if (Rule subgroup = setting.includes() ? subgroup_rule(sentence, setting) : Rule(); !subgroup.is_empty()) {
        return subgroup;
    }
    const std::size_t exception = find_role(sentence, {Role::exception});
    if (exception == 0 || is_conditional(sentence.first(exception), setting)) {
        return asked(sentence);
    }
    if (exception == sentence.size()) {
        return phrase_rule(sentence, setting);
    }
    // "Cancer other than of the skin within 5 years" dates the cancer.
    if (sentence.back().role == Role::timing) {
        std::vector<Piece> dated(sentence.begin(), sentence.begin() + exception);
        dated.push_back(sentence.back());
        Rule rule = phrase_rule(dated, setting);
        const Rule exceptions =
            phrase_rule(sentence.subspan(exception + 1, sentence.size() - exception - 2), setting.as_exclusion());
        if (is_whole(rule) && except_terms(rule, exceptions, setting.vocabulary)) {
            return rule;
        }
    }
    return excepted(phrase_rule(sentence.first(exception), setting), sentence.subspan(exception), text_of(sentence),
                    setting);
}

} // namespace fcm::trials
