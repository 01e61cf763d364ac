#pragma once

#include "core/vocabulary/compile/draft.h"

namespace fcm {

struct ParentLink {
    ConceptIndex child = no_concept;
    ConceptIndex parent = no_concept;

    auto operator<=>(const ParentLink&) const = default;
};

/// Hangs imported concepts, whose one parent so far is a category, under their is-a parents.
///
/// The preferred parent is the one of the most telling category. A concept is sensitive if any parent is. A link
/// is dropped if it closes a cycle, leaves the concept's group, leads to a chemical family or lies 100 tiers deep.
void place_under_parents(Draft& draft, std::vector<ParentLink> links);

} // namespace fcm
