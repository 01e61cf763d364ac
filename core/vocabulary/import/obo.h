#pragma once

#include "core/vocabulary/compile/draft.h"

namespace fcm {

struct OboTerm {
    std::string id;
    std::string name;
    std::vector<std::string> synonyms; ///< The exact ones
    std::vector<std::string> parents;
};

/// The terms that are not obsolete. Throws Error, naming `file` and the line.
std::vector<OboTerm> parse_obo(std::string_view text, std::string_view file);

/// A term that names a known concept lends it its synonyms. Any other becomes a concept, under
/// `fallback_category` if none of its ancestors is known.
void add_obo(Draft& draft, const std::vector<OboTerm>& terms, ConceptIndex fallback_category);

/// The same for an ontology of unknown subject, after the overlay. Its fallback is the general category of
/// the terms that we know already, and is returned.
ConceptIndex add_ontology(Draft& draft, const std::vector<OboTerm>& terms);

} // namespace fcm
