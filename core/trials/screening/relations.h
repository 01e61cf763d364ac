#pragma once

#include "core/trials/rule.h"

namespace fcm::trials {

/// A row of resources/trials/related_terms.tsv.
struct Relation {
    std::vector<ConceptIndex> ancestors; ///< The term first
    std::vector<ConceptIndex> included;
    Rule rule;
    bool proves = false;
    std::optional<Period> lasts;
};

std::vector<Relation> read_relations(const Vocabulary& vocabulary);

} // namespace fcm::trials
