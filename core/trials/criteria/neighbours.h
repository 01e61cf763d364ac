#pragma once

#include "core/trials/criteria/criteria.h"

namespace fcm::trials {

/// Adds a question to each rule that binds only some patients, by a heading above it or an "or" beside it.
void heed_neighbours(CriteriaText& text, const Vocabulary& vocabulary);

} // namespace fcm::trials
