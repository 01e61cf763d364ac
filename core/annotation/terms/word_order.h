#pragma once

#include "core/annotation/terms/passage.h"

namespace fcm::terms {

/// Finds terms whose words stand in another order or apart: "cancer of the breast", "diabetes, type 2",
/// "hepatic and renal failure".
void add_reordered_terms(const Passage& passage, Mentions& mentions);

} // namespace fcm::terms
