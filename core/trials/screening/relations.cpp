#include "core/trials/screening/relations.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/trials/rule_text.h"

namespace fcm::trials {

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
        if (line[1] == "lasts") {
            relation.lasts = parse_period(line[2]);
            return;
        }
        if (line[1] != "includes") {
            relation.rule = parse_rule(line[2]);
            relation.proves = line[1] == "proves";
            relation.is_named_at = line[1] == "is named at";
            return;
        }
        std::ranges::transform(split_list(line[2], '|'), std::back_inserter(relation.included), named);
        std::erase(relation.included, no_concept);
    });
    return relations;
}

} // namespace fcm::trials
