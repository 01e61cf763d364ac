#include "core/workflows/remote/offer_rules.h"

#include "core/base/phrase.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/tables/table_question.h"
#include "core/trials/cohorts/cohort_rules.h"

namespace fcm {

namespace {

/// Throws Error if they cannot be read.
Trial rules_of(const Offer& offer, const Vocabulary& vocabulary) {
    if (offer.kind == OfferKind::count) {
        return trial_from_json(offer.question);
    }
    const TableQuestion question =
        offer.kind == OfferKind::table ? question_from_text(offer.question) : TableQuestion{offer.study.cohort_words()};
    return CohortRules(question.words, question.rows, vocabulary).trial();
}

} // namespace

std::vector<std::string> rule_mismatches(const Offer& offer, const Vocabulary& vocabulary) {
    try {
        const auto unknown = unknown_terms(rules_of(offer, vocabulary), vocabulary);
        if (unknown.empty()) {
            return {};
        }
        return {printable("This site's vocabulary lacks: " + join(unknown, "; ") + ".")};
    } catch (const Error& error) {
        return {printable(fmt::format(phrase("The question cannot be read. {}"), error.what()))};
    }
}

std::vector<std::string> off_topic(const Offer& offer, const std::vector<std::string>& topics,
                                   const Vocabulary& vocabulary) {
    std::set<std::string> words;
    std::set<ConceptIndex> concepts;
    for (const auto& topic : topics) {
        const auto* measure = trials::find_measure(topic);
        words.insert({folded(topic), folded(measure != nullptr ? measure->name : topic)});
        concepts.insert(vocabulary.find_term(topic));
    }
    std::set<std::string> beyond;
    const auto check_words = [&](const std::string& asked) {
        if (!asked.empty() && !words.contains(folded(asked))) {
            beyond.insert(asked);
        }
    };
    const auto check = [&](const Rule& test) {
        check_words(test.qualifier);
        if (test.kind == RuleKind::visit || test.kind == RuleKind::death) {
            check_words(test.kind == RuleKind::visit ? "visits" : "death");
        } else if (test.kind == RuleKind::measure || test.kind == RuleKind::code || test.kind == RuleKind::wording) {
            check_words(test.subject);
        } else if (test.kind == RuleKind::term) {
            // By the concept that would be counted, whatever the rule calls it.
            const ConceptIndex asked = concept_of(test, vocabulary);
            if (std::ranges::none_of(vocabulary.with_ancestors(asked),
                                     [&](ConceptIndex c) { return concepts.contains(c); })) {
                beyond.emplace(vocabulary.name(asked));
            }
        }
    };
    for (const Criterion& criterion : rules_of(offer, vocabulary).criteria) {
        for_each_test(criterion.rule, check);
    }
    return {beyond.begin(), beyond.end()};
}

} // namespace fcm
