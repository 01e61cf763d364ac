#include "core/trials/screening/plan.h"

#include "core/annotation/annotation.h"
#include "core/trials/screening/outcome.h"
#include "core/trials/screening/relations.h"
#include "core/trials/screening/unread_aims.h"

namespace fcm::trials {
namespace {

class Planner {
public:
    Planner(std::vector<Probe>& probes, const Vocabulary& vocabulary)
        : probes_(probes), vocabulary_(vocabulary), relations_(read_relations(vocabulary)) {}

    Step step(const Rule& rule, bool follows_relations, bool is_timed) {
        Step step{rule};
        step.rule.parts.clear();
        if (!rule.is_test()) {
            for (const Rule& part : rule.parts) {
                step.parts.push_back(this->step(part, follows_relations, is_timed || rule.kind == RuleKind::sequence));
            }
            return step;
        }
        Probe probe{rule.kind};
        if (rule.kind == RuleKind::term && concept_of(rule, vocabulary_) == no_concept) {
            probe = {.kind = step.rule.kind = RuleKind::person, .words = follows_relations ? rule.subject : ""};
        } else if (rule.kind == RuleKind::term) {
            probe = term_probe(rule);
            if (follows_relations && probe.context == 0) {
                relate(step, probe.roots.front());
            }
        } else if (rule.kind == RuleKind::measure) {
            probe.measure = find_measure(rule.subject);
            probe.words = probe.measure == nullptr ? rule.subject : "";
            probe.unit = probe.measure == nullptr ? rule.unit : "";
            if (follows_relations && probe.measure != nullptr) {
                add_diagnoses(step, *probe.measure);
            }
        } else if (rule.is_event() || rule.kind >= RuleKind::wording) {
            probe.words = rule.subject;
            step.rule.claim = Claim::had;
        }
        probe.is_timed = rule.kind == RuleKind::term && (is_timed || rule.window || rule.since || rule.least > 1);
        step.probe = std::ranges::find(probes_, probe) - probes_.begin();
        if (step.probe == probes_.size()) {
            probes_.push_back(std::move(probe));
        }
        return step;
    }

private:
    [[nodiscard]] Probe term_probe(const Rule& rule) const {
        Probe probe{.roots = {concept_of(rule, vocabulary_)}, .words = rule.qualifier};
        if (rule.claim == Claim::family) {
            probe.context = context_family;
        } else if (rule.claim == Claim::allergic) {
            probe.context = context_allergy;
        }
        // What a term includes, so does any term that includes it.
        for (std::size_t at = 0; at < probe.roots.size(); ++at) {
            for (const Relation& relation : relations_) {
                if (std::ranges::contains(relation.ancestors, probe.roots[at])) {
                    std::ranges::copy_if(relation.included, std::back_inserter(probe.roots),
                                         [&](ConceptIndex c) { return !std::ranges::contains(probe.roots, c); });
                }
            }
        }
        for (const Rule& excepted : rule.parts) {
            probe.exceptions.push_back(concept_of(excepted, vocabulary_));
        }
        std::erase(probe.exceptions, no_concept);
        return probe;
    }

    /// What suggests a disease also suggests the next wider one: metformin, diabetes of any type.
    void relate(Step& term, ConceptIndex asked) {
        for (const Relation& relation : relations_) {
            const ConceptIndex own = relation.ancestors.front();
            if (relation.lasts && own == asked) {
                term.longest_course = relation.lasts->days();
            }
            const bool is_plain =
                own == asked && term.rule.qualifier.empty() && !term.rule.since && term.rule.least == 1;
            if (!relation.rule.is_empty() && !relation.is_named_at &&
                (own == asked || std::ranges::contains(vocabulary_.parents(own), asked) ||
                 std::ranges::contains(vocabulary_.parents(asked), own))) {
                Rule rule = relation.rule;
                edit_tests(rule, [&](Rule& test) { test.window = term.rule.window; });
                (relation.proves && is_plain ? term.proofs : term.hints).push_back(step(rule, false, false));
            }
        }
    }

    void add_diagnoses(Step& value, const Measure& measure) {
        for (const Relation& relation : relations_ | std::views::filter(&Relation::is_named_at)) {
            for_each_test(relation.rule, [&](const Rule& test) {
                if (find_measure(test.subject) == &measure &&
                    limit_of(test, &measure).holds(limit_of(value.rule, &measure))) {
                    value.diagnoses.push_back(step(term_rule(relation.ancestors.front(), vocabulary_), false, false));
                }
            });
        }
    }

    std::vector<Probe>& probes_;
    const Vocabulary& vocabulary_;
    std::vector<Relation> relations_;
};

} // namespace

Plan::Plan(const Trial& trial, const Vocabulary& vocabulary, bool dates_events)
    : probes{{RuleKind::age}, {RuleKind::sex}, {RuleKind::death}}, is_unread_aim(unread_aims(trial, vocabulary)) {
    Planner planner(probes, vocabulary);
    for (const Criterion& criterion : trial.criteria) {
        criteria.push_back(planner.step(criterion.rule, true, dates_events));
        types.push_back(criterion.type);
    }
}

} // namespace fcm::trials
