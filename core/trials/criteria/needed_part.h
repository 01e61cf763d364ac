#pragma once

#include "core/trials/criteria/sentence_rule.h"

namespace fcm::trials {

/// What a sentence that the grammar gave up on is plainly about: "gout that flares despite diet" is true of nobody who
/// never had gout. Empty if it may be true of a patient who has none of the things that it names.
Rule needed_part(Pieces sentence, const Setting& setting);

} // namespace fcm::trials
