#include "core/trials/criteria/doubt.h"

namespace fcm::trials {
namespace {

/// What must hold however its questions are answered. Empty if nothing must.
Rule necessary_part(const Rule& rule) {
    if (!has_test(rule, RuleKind::person)) {
        return rule;
    }
    if (rule.kind != RuleKind::all && rule.kind != RuleKind::any) {
        return {};
    }
    std::vector<Rule> parts;
    for (const Rule& part : rule.parts) {
        if (parts.emplace_back(necessary_part(part)).is_empty() && rule.kind == RuleKind::any) {
            return {};
        }
    }
    return joined(rule.kind, std::move(parts));
}

/// Without its questions and what it denies.
Rule affirmed_part(const Rule& rule) {
    if (rule.kind != RuleKind::all && rule.kind != RuleKind::any) {
        return rule.kind == RuleKind::term || rule.kind == RuleKind::measure ? rule : Rule();
    }
    return joined(rule.kind, rule.parts | std::views::transform(affirmed_part) | std::ranges::to<std::vector>());
}

} // namespace

Rule hinted(const Rule& guess, std::string_view words, CriterionType type) {
    const Rule hint = affirmed_part(guess);
    if (type == CriterionType::inclusion || hint.is_empty()) {
        return person_rule(words);
    }
    return joined(RuleKind::any, {doubted(hint, "it counts here"), person_rule(words)});
}

Rule doubted(const Rule& rule, std::string_view words) {
    return joined(RuleKind::all, {necessary_part(rule), person_rule(words)});
}

Rule with_allowance(Rule rule, std::string_view words, CriterionType type) {
    return joined(type == CriterionType::inclusion ? RuleKind::any : RuleKind::all,
                  {std::move(rule), person_rule(words)});
}

Rule some_of(std::vector<Rule> parts, int least) {
    if (std::cmp_greater(least, parts.size())) {
        return {};
    }
    if (least <= 1 || std::cmp_equal(least, parts.size())) {
        return joined(least == 1 ? RuleKind::any : RuleKind::all, std::move(parts));
    }
    return {.kind = RuleKind::any, .parts = std::move(parts), .least = least};
}

bool every_test(const Rule& rule, const std::function<bool(const Rule&)>& holds) {
    return !any_test(rule, std::not_fn(holds));
}

bool any_test(const Rule& rule, const std::function<bool(const Rule&)>& holds) {
    bool is_so = false;
    for_each_test(rule, [&](const Rule& test) { is_so = is_so || holds(test); });
    return is_so;
}

bool has_negation(const Rule& rule) {
    return rule.kind == RuleKind::negation || std::ranges::any_of(rule.parts, has_negation);
}

} // namespace fcm::trials
