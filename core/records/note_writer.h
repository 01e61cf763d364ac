#pragma once

#include "core/records/note.h"

#include <span>
#include <string_view>

namespace fcm {

enum class NoteFormat : std::uint8_t { text, jsonl, csv };

/// One CSV row with its line end. A cell that a spreadsheet would run as a formula stays text.
std::string csv_row(std::span<const std::string_view> cells);

/// Appends `text` as a quoted JSON string.
void append_json_string(std::string& out, std::string_view text);

} // namespace fcm
