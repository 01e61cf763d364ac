#pragma once

#include "core/trials/criteria/criteria.h"

// Lines that stand among criteria and are none.

namespace fcm::trials {

/// Takes out the lines that only name the topic of the next ones, such as "Medical conditions".
void drop_topics(CriteriaText& text);

/// Takes out the "None" with which a registered study fills a section. A study that has nothing else keeps it.
void drop_placeholders(std::vector<Criterion>& criteria);

} // namespace fcm::trials
