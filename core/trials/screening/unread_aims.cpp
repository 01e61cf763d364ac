#include "core/trials/screening/unread_aims.h"

#include "core/base/text.h"
#include "core/trials/measures.h"

#include <set>

namespace fcm::trials {

namespace {

bool names_a_disease(std::string_view text, std::span<const Token> tokens, const Vocabulary& vocabulary) {
    constexpr std::size_t most_words = 4;
    constexpr std::size_t shortest_name = 4;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        for (const Token& last : tokens.subspan(first) | std::views::take(most_words)) {
            const auto words = text.substr(tokens[first].begin, last.end - tokens[first].begin);
            const ConceptIndex c = words.size() < shortest_name ? no_concept : vocabulary.find_term(words);
            // Every protocol speaks of pregnancy, and of disease in general.
            if (c != no_concept && vocabulary.group(c) == Group::condition && !vocabulary.is_category(c) &&
                !std::ranges::contains(split("pregnancy lactation menopause disease", ' '), vocabulary.name(c))) {
                return true;
            }
        }
    }
    return false;
}

bool limits_another_measure(std::span<const Token> tokens, const std::set<const Measure*>& asked) {
    constexpr std::size_t reach = 12;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        const auto hit = measure_wordings().longest(tokens, first);
        if (hit.value != nullptr && *hit.value != nullptr && !asked.contains(*hit.value) && tokens[first].size() > 2 &&
            std::ranges::any_of(tokens.subspan(hit.end) | std::views::take(reach), &Token::is_number)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<bool> unread_aims(const Trial& trial, const Vocabulary& vocabulary) {
    bool asks_for_term = false;
    std::set<const Measure*> asked;
    for (const Criterion& criterion : trial.criteria) {
        if (criterion.type == CriterionType::inclusion) {
            for_each_test(criterion.rule, [&](const Rule& test) {
                asks_for_term |= test.kind == RuleKind::term || test.kind == RuleKind::code;
                asked.insert(test.kind == RuleKind::measure ? find_measure(test.subject) : nullptr);
            });
        }
    }
    const auto is_unread_aim = [&](const Criterion& criterion) {
        if (criterion.type != CriterionType::inclusion || criterion.is_edited ||
            coverage_of(criterion.rule) != RuleCoverage::none) {
            return false;
        }
        const auto tokens = tokenize(criterion.text);
        return (!asks_for_term && names_a_disease(criterion.text, tokens, vocabulary)) ||
               limits_another_measure(tokens, asked);
    };
    return trial.criteria | std::views::transform(is_unread_aim) | std::ranges::to<std::vector>();
}

} // namespace fcm::trials
