#pragma once

#include "core/trials/criteria/sentence_rule.h"

namespace fcm::trials {

/// The items of a list that stands beneath a line.
struct Beneath {
    std::vector<Rule> rules;
    /// What the ends of the items say: 1 for "or", all_items for "and".
    int count = unsaid_count;
};

/// The rule of one line, with the list that it introduces.
Rule line_rule(std::string_view line, const Beneath& beneath, const Setting& setting);

} // namespace fcm::trials
