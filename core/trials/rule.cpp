#include "core/trials/rule.h"

#include "core/vocabulary/languages/lexicon.h"

#include "core/base/text.h"
#include "core/trials/quantities.h"

namespace fcm {
namespace {

/// Whether some value is both at or above the lower end of one, and at or below the upper end of the other.
bool starts_before_end(const Bounds& one, const Bounds& other) {
    return one.low < other.high || (one.low == other.high && !one.excludes_low && !other.excludes_high);
}

} // namespace

bool Bounds::holds(const Bounds& inner) const {
    return (inner.low > low || (inner.low == low && (inner.excludes_low || !excludes_low))) &&
           (inner.high < high || (inner.high == high && (inner.excludes_high || !excludes_high)));
}

bool Bounds::overlaps(const Bounds& other) const {
    return starts_before_end(*this, other) && starts_before_end(other, *this);
}

double Period::days() const { return count * trials::days_in(unit); }

Rule joined(RuleKind kind, std::vector<Rule> parts) {
    Rule whole{.kind = kind};
    const auto add = [&](Rule& part) {
        if (!part.is_empty() && !std::ranges::contains(whole.parts, part)) {
            whole.parts.push_back(std::move(part));
        }
    };
    for (Rule& part : parts) {
        if (part.kind == kind && part.least == 1) {
            std::ranges::for_each(part.parts, add);
        } else {
            add(part);
        }
    }
    if (whole.parts.size() < 2) {
        return whole.parts.empty() ? Rule() : std::move(whole.parts.front());
    }
    return whole;
}

Rule negated(Rule rule) {
    if (rule.is_empty()) {
        return rule;
    }
    if (rule.kind == RuleKind::negation) {
        return std::move(rule.parts.front());
    }
    return {.kind = RuleKind::negation, .parts = {std::move(rule)}};
}

Rule term_rule(ConceptIndex c, const Vocabulary& vocabulary) {
    Rule term{RuleKind::term, std::string(vocabulary.name(c)), std::string(vocabulary.id(c))};
    std::ranges::replace(term.subject, '"', '\'');
    return term;
}

Rule person_rule(std::string_view words) {
    constexpr qsizetype longest = 160;
    QString text = QString::fromUtf8(words).simplified();
    for (const QChar quote : QStringView(u"\"“”")) {
        text.replace(quote, u'\'');
    }
    if (text.size() > longest) {
        auto cut = text.lastIndexOf(u' ', longest);
        if (cut <= 0) {
            cut = text[longest].isLowSurrogate() ? longest - 1 : longest;
        }
        text = text.left(cut) + u'…';
    }
    return {RuleKind::person, text.isEmpty() ? "?" : text.toStdString()};
}

void for_each_test(const Rule& rule, const std::function<void(const Rule&)>& visit) {
    if (rule.is_test()) {
        visit(rule);
        return;
    }
    for (const Rule& part : rule.parts) {
        for_each_test(part, visit);
    }
}

void edit_tests(Rule& rule, const std::function<void(Rule&)>& edit) {
    if (rule.is_test()) {
        edit(rule);
        return;
    }
    for (Rule& part : rule.parts) {
        edit_tests(part, edit);
    }
}

bool has_test(const Rule& rule, RuleKind kind) {
    return rule.is_test() ? rule.kind == kind
                          : std::ranges::any_of(rule.parts, [&](const Rule& part) { return has_test(part, kind); });
}

RuleCoverage coverage_of(const Rule& rule) {
    bool checks = false;
    for_each_test(rule, [&](const Rule& test) { checks |= test.kind != RuleKind::person; });
    if (!checks) {
        return RuleCoverage::none;
    }
    return has_test(rule, RuleKind::person) ? RuleCoverage::part : RuleCoverage::whole;
}

ConceptIndex concept_of(const Rule& term, const Vocabulary& vocabulary) {
    const ConceptIndex by_id = vocabulary.find_id(term.concept_id.empty() ? term.subject : term.concept_id);
    return by_id != no_concept ? by_id : find_term_in_any_language(term.subject, vocabulary);
}

} // namespace fcm
