#pragma once

#include <string>
#include <string_view>

namespace fcm {

/// Whether a note's text is a web page, or a fragment with paragraph or line break tags.
bool looks_like_html(std::string_view text);

/// What a browser would show. Angle brackets that are no tag ("BP <120", "<ann@example.org>") stay.
std::string html_to_text(std::string_view html);

} // namespace fcm
