#pragma once

#include "core/records/demo/chart.h"

namespace fcm::demo {

/// `form` is a QDate format, such as "M/d/yyyy". Months are in English, and "ee" is the year of a Japanese era.
std::string format_date(Date date, std::string_view form);

/// "a, b and c"
std::string list_of(const std::vector<std::string>& parts, std::string_view separator, std::string_view last_joint);

std::string capitalised(std::string text);

/// Closes the gaps that dropped parts leave, and turns "a 80-year-old" into "an 80-year-old".
std::string tidy(std::string_view text);

/// Swaps two letters of a long lower-case word, so never of an identifier.
void add_typo(std::string& text, Dice& dice);

} // namespace fcm::demo
