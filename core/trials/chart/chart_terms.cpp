#include "core/trials/chart/chart_terms.h"

#include "core/trials/chart/coded_measures.h"
#include "core/trials/screening/outcome.h"
#include "core/trials/screening/relations.h"

namespace fcm {

using namespace trials;

namespace {

std::uint8_t context_of(FactStatus status) {
    if (status == FactStatus::denied || status == FactStatus::suspected) {
        return status == FactStatus::denied ? context_negated : context_hypothetical;
    }
    return 0;
}

} // namespace

ChartTerms::ChartTerms(CodeLinks& links) : links_(links) {
    for (const Relation& relation : read_relations(links.vocabulary())) {
        if (relation.proves && relation.rule.kind == RuleKind::measure) {
            const Measure* measure = find_measure(relation.rule.subject);
            proofs_.push_back({measure, limit_of(relation.rule, measure), relation.ancestors.front()});
        }
    }
}

void ChartTerms::add(const Person& person, std::span<const CodedFact> facts) {
    auto& [coded, values] = people_[person];
    for (const CodedFact& fact : facts) {
        if (fact.status == FactStatus::withdrawn) {
            continue;
        }
        const LinkedCode& linked = links_[fact.code];
        // Nothing may show before the last day on which it can have happened, or before it was recorded.
        const std::int32_t day = fact.time.day == undated
                                     ? std::numeric_limits<std::int32_t>::max()
                                     : fact.time.day + std::max(fact.time.later_days, fact.recorded_after);
        for (const Span& span : linked.spans) {
            if (span.kind == SpanKind::term) {
                coded.push_back(
                    {day, span.concept_index, static_cast<std::uint8_t>(span.context | context_of(fact.status))});
            }
        }
        if (fact.value && linked.unit && std::ranges::contains(proofs_, linked.measure, &Proof::measure)) {
            if (const auto value = value_of(fact, *linked.measure, *linked.unit)) {
                values.push_back({{day, fact.time.second}, linked.measure, *value});
            }
        }
    }
    const auto what = [](const DatedTerm& term) { return std::pair(term.concept_index, term.context); };
    std::ranges::sort(coded, {}, [&](const DatedTerm& term) { return std::pair(what(term), term.first_day); });
    coded.erase(std::ranges::unique(coded, {}, what).begin(), coded.end());
    coded.shrink_to_fit();
    std::ranges::stable_sort(values, std::greater(), &DatedValue::time);
}

std::vector<Span> ChartTerms::on(const Person& person, std::int32_t day) const {
    const auto found = people_.find(person);
    if (found == people_.end()) {
        return {};
    }
    day = day == undated ? std::numeric_limits<std::int32_t>::max() : day;
    std::vector<Span> terms;
    for (const DatedTerm& term : found->second.coded) {
        if (term.first_day <= day) {
            terms.push_back({.concept_index = term.concept_index, .context = term.context});
        }
    }
    const auto& values = found->second.values;
    const auto known =
        std::ranges::partition_point(values, [&](const DatedValue& each) { return each.time.day > day; });
    for (const auto& [measure, limit, proved] : proofs_) {
        const auto latest = std::ranges::find(known, values.end(), measure, &DatedValue::measure);
        if (latest != values.end() && limit.holds(latest->value)) {
            terms.push_back({.concept_index = proved});
        }
    }
    return terms;
}

} // namespace fcm
