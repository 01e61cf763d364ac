#pragma once

#include "core/records/note_parts.h"

#include <span>

namespace fcm {

bool looks_like_rtf(std::string_view bytes);

/// RTF in a cell or a field has been decoded with the rest of its file. RTF on its own names its code page.
enum class RtfSource : bool { bytes, text };

/// The visible text as UTF-8, with headers, footers and footnotes. Its authors go to `identifiers`. Throws BadInput.
std::string rtf_to_text(std::string_view rtf, RtfSource source, Identifiers& identifiers);

/// Lines as one text. RTF may have been cut anywhere, even inside a control word, and is put together again.
std::string joined_lines(std::span<const std::string> lines);

} // namespace fcm
