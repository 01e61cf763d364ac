#pragma once

#include "core/trials/criteria/pieces.h"

namespace fcm::trials {

/// Gives its role to each word whose sense rests on its neighbours. `whole` is the sentence, if these are its brackets.
void settle_roles(std::span<Piece> sentence, CriterionType type, const Vocabulary& vocabulary, std::string_view whole);

} // namespace fcm::trials
