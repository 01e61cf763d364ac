#pragma once

#include "core/annotation/terms/passage.h"

namespace fcm::terms {

/// Flags every word that is neither in a mention nor known to be harmless. Where nothing about it suggests medicine,
/// its reason is `unknown_name`, and the rules on identifiers have the last word.
void flag_unknown_words(const Passage& passage, const Mentions& harmless, Mentions& mentions);

} // namespace fcm::terms
