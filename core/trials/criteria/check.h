#pragma once

#include "core/trials/criteria/pieces.h"

namespace fcm::trials {

/// The last step for each sentence: the rule, if it is true to the words as far as can be told without the grammar
/// that made it, and otherwise a question.
Rule checked(Rule rule, Pieces sentence, CriterionType type);

} // namespace fcm::trials
