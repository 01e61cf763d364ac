#include "core/trials/screening/plan.h"

#include "core/annotation/annotation.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/trials/rule_text.h"

namespace fcm::trials {
namespace {

/// A row of resources/trials/related_terms.tsv.
struct Relation {
    std::vector<ConceptIndex> ancestors; ///< The term first
    std::vector<ConceptIndex> included;
    Rule rule;
    bool proves = false;
};

std::vector<Relation> read_relations(const Vocabulary& vocabulary) {
    const auto named = [&](std::string_view name) {
        return concept_of({RuleKind::term, std::string(name)}, vocabulary);
    };
    std::vector<Relation> relations;
    for_each_line(read_file(":/trials/related_terms.tsv"), TableHeader::present, [&](const TableLine& line) {
        if (named(line[0]) == no_concept) {
            return;
        }
        Relation& relation = relations.emplace_back(vocabulary.with_ancestors(named(line[0])));
        if (line[1] != "includes") {
            relation.rule = parse_rule(line[2]);
            relation.proves = line[1] == "proves";
            return;
        }
        std::ranges::transform(split_list(line[2], '|'), std::back_inserter(relation.included), named);
        std::erase(relation.included, no_concept);
    });
    return relations;
}

class Planner {
public:
    Planner(std::vector<Probe>& probes, const Vocabulary& vocabulary)
        : probes_(probes), vocabulary_(vocabulary), relations_(read_relations(vocabulary)) {}

    Step step(const Rule& rule, bool follows_relations) {
        Step step{rule};
        step.rule.parts.clear();
        if (!rule.is_test()) {
            for (const Rule& part : rule.parts) {
                step.parts.push_back(this->step(part, follows_relations));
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
        } else if (rule.kind >= RuleKind::wording) {
            probe.words = rule.subject;
        }
        probe.is_timed = rule.kind == RuleKind::term && rule.window.has_value();
        step.probe = std::ranges::find(probes_, probe) - probes_.begin();
        if (step.probe == probes_.size()) {
            probes_.push_back(std::move(probe));
        }
        return step;
    }

private:
    [[nodiscard]] Probe term_probe(const Rule& rule) const {
        Probe probe{.roots = {concept_of(rule, vocabulary_)}, .words = rule.qualifier};
        probe.context = rule.claim == Claim::family     ? context_family
                        : rule.claim == Claim::allergic ? context_allergy
                                                        : 0;
        for (const Relation& relation : relations_) {
            if (relation.ancestors.front() == probe.roots.front()) {
                probe.roots.insert(probe.roots.end(), relation.included.begin(), relation.included.end());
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
            const bool is_plain = own == asked && term.rule.qualifier.empty();
            if (!relation.rule.is_empty() && (own == asked || std::ranges::contains(vocabulary_.parents(own), asked) ||
                                              std::ranges::contains(vocabulary_.parents(asked), own))) {
                Rule rule = relation.rule;
                edit_tests(rule, [&](Rule& test) { test.window = term.rule.window; });
                (relation.proves && is_plain ? term.proofs : term.hints).push_back(step(rule, false));
            }
        }
    }

    std::vector<Probe>& probes_;
    const Vocabulary& vocabulary_;
    std::vector<Relation> relations_;
};

} // namespace

Plan::Plan(const Trial& trial, const Vocabulary& vocabulary) {
    Planner planner(probes, vocabulary);
    for (const Criterion& criterion : trial.criteria) {
        criteria.push_back(planner.step(criterion.rule, true));
    }
}

} // namespace fcm::trials
