#pragma once

#include <string>
#include <string_view>

namespace fcm {

bool looks_like_rtf(std::string_view bytes);

/// The visible text as UTF-8, with headers, footers and footnotes. Throws BadInput.
std::string rtf_to_text(std::string_view bytes);

} // namespace fcm
