#pragma once

#include "core/trials/trial.h"

namespace fcm::trials {

/// For each criterion: whether it is an inclusion, wholly left for a person, that says whom the trial is for. It names
/// a disease where no rule asks for one, or a limit on a measure that no rule asks for. Nobody is likely until it is
/// read.
std::vector<bool> unread_aims(const Trial& trial, const Vocabulary& vocabulary);

} // namespace fcm::trials
