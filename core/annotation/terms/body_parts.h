#pragma once

#include "core/annotation/terms/passage.h"

namespace fcm::terms {

/// Makes one mention of a place in the body that takes several terms to name. "The lip of the cervix" is a part of the
/// cervix, whatever a lip is elsewhere.
void join_body_parts(const Passage& passage, Mentions& mentions);

} // namespace fcm::terms
