#pragma once

#include "core/trials/criteria/pieces.h"

// Words that change nobody's eligibility.

namespace fcm::trials {

/// Where the words end that start at `first` and say only how a finding was made: "confirmed by PCR", "in a serum
/// sample". 0 if there are none.
std::size_t end_of_method(Pieces sentence, std::size_t first);

/// "See Appendix 3".
bool is_reference(Pieces pieces);

/// Whether a sentence or a bracket only says when to test, or allows what `rule` leaves out anyway.
bool is_idle_remark(Pieces remark, const Rule& rule);

} // namespace fcm::trials
