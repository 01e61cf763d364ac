#pragma once

#include "core/base/phrase.h"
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
/// Attachments within attachments
constexpr int body_nesting = 5;
/// Pages often leave their tags open, and then each counts as a level.
constexpr std::size_t html_nesting = 1'000;
/// Of a Word, Excel or OpenDocument file
constexpr std::size_t package_parts = 5'000;
constexpr int pages = 2'000;
constexpr std::int64_t page_pixels = 100'000'000;
constexpr int page_seconds = 60;
} // namespace limits

/// A cause without its place. Parsers throw it, and `locate` adds the file and row.
class BadInput : public Error {
public:
    using Error::Error;
};

/// InvalidText, once its file is known.
class WrongEncoding : public Error {
public:
    WrongEncoding(const std::string& place, std::string_view file_name, const InvalidText& invalid);

    std::string file;
    std::shared_ptr<const InvalidText> cause;
};

/// The encoding most likely to suit bytes that are not UTF-8. It is only ever offered.
std::string likely_encoding(std::string_view sample);

/// Throws BadInput, "WHAT is larger than N MB", if `size` is past `limit`.
void check_size(std::size_t size, std::size_t limit, std::string_view what);
void check_nesting(std::size_t depth, std::size_t limit = limits::nesting);

/// Call it in a catch block. Throws the exception again, with "FILE, row N: " before a cause that has
/// no place yet. Row 0 stands for the whole file.
[[noreturn]] void locate(std::string_view file, std::size_t row = 0, std::string_view unit = phrase("row"));

std::string origin_of(std::string_view file, std::size_t row);

} // namespace fcm
