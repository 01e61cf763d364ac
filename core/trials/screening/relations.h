#pragma once

#include "core/trials/rule.h"

namespace fcm::trials {

/// A row of resources/trials/related_terms.tsv.
struct Relation {
    std::vector<ConceptIndex> ancestors; ///< The term first
    std::vector<ConceptIndex> included;
    Rule rule;
    bool proves = false;
    bool is_named_at = false; ///< A record would name the term if the rule held
    std::optional<Period> lasts;
};

std::vector<Relation> read_relations(const Vocabulary& vocabulary);

} // namespace fcm::trials
