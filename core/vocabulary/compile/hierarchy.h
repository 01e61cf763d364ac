#pragma once

#include "core/vocabulary/compile/draft.h"

namespace fcm {

/// Where a concept stands, once the graph is a true hierarchy.
struct Standing {
    ConceptIndex category = no_concept;
    ConceptIndex generalisation = no_concept;
    int tier = 0;
    std::uint8_t sensitive = 0;
};

/// Cuts the links that close a cycle, and chooses each concept's level 1 replacement. That always lies on
/// its chain of preferred parents, so each level is a function of the one before.
std::vector<Standing> settle_hierarchy(Draft& draft);

} // namespace fcm
