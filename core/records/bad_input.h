#pragma once

#include "core/base/text_reader.h"

namespace fcm {

/// The limits that docs/formats.md states, beside ExpansionLimits.
namespace limits {
constexpr std::size_t note_bytes = 16U << 20U;
/// One row, JSON value, XML or RTF document, or HL7 message. These may hold attachments and images.
constexpr std::size_t record_bytes = 128U << 20U;
constexpr std::size_t nesting = 100;
constexpr std::size_t columns = 16'384;
constexpr std::size_t sheets = 1'000;
/// A workbook is held in memory, and so are the strings that its sheets share.
constexpr std::size_t workbook_bytes = 256U << 20U;
constexpr std::size_t workbook_text_bytes = 1024U << 20U;
/// Different names, ids, addresses and phone numbers in the record of one note.
constexpr std::size_t identifiers = 5'000;
} // namespace limits

/// A cause without its place. Parsers throw it, and `locate` adds the file and row.
class BadInput : public Error {
public:
    using Error::Error;
};

/// Throws BadInput, "WHAT is larger than N MB", if `size` is past `limit`.
void check_size(std::size_t size, std::size_t limit, std::string_view what);
void check_nesting(std::size_t depth);

/// Call it in a catch block. Throws the exception again, with "FILE, row N: " before a cause that has
/// no place yet. Row 0 stands for the whole file.
[[noreturn]] void locate(std::string_view file, std::size_t row = 0, std::string_view unit = "row");

std::string origin_of(std::string_view file, std::size_t row);

} // namespace fcm
