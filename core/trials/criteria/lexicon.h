#pragma once

#include "core/annotation/terms/phrase_table.h"
#include "core/trials/criteria/pieces.h"

namespace fcm::trials {

struct Meaning {
    Role role = Role::filler;
    Rule rule; ///< Of a test. Its terms have no ids yet.
};

const PhraseTable<Meaning>& criteria_words();

} // namespace fcm::trials
