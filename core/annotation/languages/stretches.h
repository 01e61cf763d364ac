#pragma once

#include "core/annotation/reading.h"
#include "core/vocabulary/languages/language.h"

namespace fcm {

/// Whole sentences of one language.
struct Stretch {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    Language language = Language::english; ///< One that has rules, or `unknown`

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// They cover the text, and there is at least one. A sentence that shows no language goes with its neighbours.
/// `reading` is left with what was last read, so that a note in one language is read only once.
std::vector<Stretch> split_by_language(std::string_view text, const Vocabulary& vocabulary, Reading& reading);

} // namespace fcm
