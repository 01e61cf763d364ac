#pragma once

#include <string>
#include <string_view>

namespace fcm {

/// The singular of a folded word, in its own spelling.
std::string singular(std::string_view word);

/// One form for a folded word's singular, plural, British and American spellings. It need not be a word.
std::string stem(std::string_view word);

} // namespace fcm
