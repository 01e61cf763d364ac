#pragma once

#include "core/records/note_parts.h"

namespace fcm {

/// Whether a note's text is a web page, or a fragment with paragraph or line break tags.
bool looks_like_html(std::string_view text);

/// Escapes the angle brackets that clinicians type ("<ann@example.org>", "<see below>"), which HTML takes for tags.
std::string with_prose_escaped(std::string_view html);

/// Plain text with its character references, such as "&lt;", replaced.
std::string without_entities(std::string_view text);

/// What a browser would show, without what is struck out. The page's author goes to `identifiers`. Throws BadInput.
std::string html_to_text(std::string_view html, Identifiers& identifiers);

} // namespace fcm
