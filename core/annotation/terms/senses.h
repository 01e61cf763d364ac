#pragma once

#include "core/annotation/terms/dictionary.h"

namespace fcm::terms {

/// Both are in order.
struct ListedTerms {
    Mentions mentions;
    Mentions harmless; ///< Terms that mean nothing medical where they stand
};

/// The vocabulary's terms, each in the sense that it has where it stands: "RA" is room air after "on", and "ALL" is a
/// word in a heading. One whose sense the note does not settle has no concept.
ListedTerms find_listed_terms(const Passage& passage);

} // namespace fcm::terms
