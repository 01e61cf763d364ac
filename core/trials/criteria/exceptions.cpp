#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/sentence_rule.h"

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

/// The same from words. "Except treated skin cancer" still counts one that a note calls untreated or recurrent.
bool except_words(Rule& rule, Pieces words, const Setting& setting) {
    std::vector<Piece> names;
    bool must_be_treated = false;
    for (const Piece& piece : words) {
        const bool is_of_cure = is_one_of(piece.text, listed("cured"));
        must_be_treated |= is_of_cure;
        if (!is_of_cure && (!names.empty() || !piece.is_separator())) {
            names.push_back(piece);
        }
    }
    Rule exceptions = names.empty() ? asked(words) : phrase_rule(names, setting.as_exclusion());
    const bool is_of_cancer = !setting.includes() && !has_negation(rule) &&
                              every_test(rule, [](const Rule& test) { return test.subject == "cancer"; });
    if (!is_of_cancer) {
        return !must_be_treated && except_terms(rule, exceptions, setting.vocabulary);
    }
    const Rule dated = rule.is_test() ? rule : rule.parts.back();
    std::vector<Rule> still_counted;
    edit_tests(exceptions, [&](Rule& test) {
        const Rule described = test;
        test.qualifier.clear();
        Rule other = test;
        if (must_be_treated) {
            still_counted.push_back(test);
            still_counted.back().qualifier = "untreated or residual or recurrent or metastatic";
        }
        // "Except carcinoma in situ of the cervix" leaves that of any other place.
        if (!described.qualifier.empty()) {
            other.claim = dated.claim;
            other.window = dated.window;
            Rule excepted = other;
            excepted.qualifier = described.qualifier;
            still_counted.push_back(joined(RuleKind::all, {std::move(other), negated(std::move(excepted))}));
        }
    });
    if (!except_terms(rule, exceptions, setting.vocabulary)) {
        return false;
    }
    still_counted.insert(still_counted.begin(), rule);
    rule = joined(RuleKind::any, std::move(still_counted));
    return true;
}

} // namespace

Rule excepted(Rule rule, Pieces exception, std::string_view words, const Setting& setting) {
    if (is_unread(rule) || is_one_of(exception.front().text, listed("proviso"))) {
        return setting.includes() ? person_rule(words) : doubted(rule, words);
    }
    const bool is_denied = rule.kind == RuleKind::negation;
    const bool narrows = !setting.includes() || (!has_negation(rule) && !has_test(rule, RuleKind::measure) &&
                                                 !is_one_of(exception.front().text, "unless"));
    if ((narrows || is_denied) && except_words(rule, exception.subspan(1), setting)) {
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

Rule rule_with_exception(Pieces sentence, std::size_t exception, const Setting& setting) {
    // "Cancer other than of the skin within 5 years" dates the cancer.
    if (sentence.back().role == Role::timing) {
        std::vector<Piece> dated(sentence.begin(), sentence.begin() + exception);
        dated.push_back(sentence.back());
        Rule rule = phrase_rule(dated, setting);
        if (is_whole(rule) &&
            except_words(rule, sentence.subspan(exception + 1, sentence.size() - exception - 2), setting)) {
            return rule;
        }
    }
    return excepted(phrase_rule(sentence.first(exception), setting), sentence.subspan(exception), text_of(sentence),
                    setting);
}

} // namespace fcm::trials
