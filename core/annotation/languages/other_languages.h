#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"

#include <optional>

namespace fcm {

/// The language without rules, if any, that has this among its commonest words.
std::optional<Language> told_language(const Token& word);

/// Which language without rules the text is likeliest to be in.
Language guess_language(std::string_view text);

/// True when much of the note, or a long passage of it, is not English. Clinical shorthand is English, and so is a
/// sentence whose only foreign words are among the identifiers in `spans`.
bool is_foreign(const Reading& reading, const std::vector<Span>& spans);

} // namespace fcm
