#include "core/records/file_kind.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/cda.h"
#include "core/records/documents/hl7_message.h"
#include "core/records/documents/html.h"
#include "core/records/documents/rtf.h"
#include "core/records/letters/letters.h"
#include "core/records/workbooks/workbook.h"

#include <QStringConverter>

namespace fcm {
namespace {

/// The start of the file as text, as far as it is valid.
std::string text_head(const ByteSource& file, const std::string& encoding, std::size_t size) {
    try {
        return std::string(
            TextReader(memory_stream(std::string(file.head().substr(0, size))), Encoding{encoding}).peek(size));
    } catch (const InvalidText&) {
        return {};
    }
}

bool is_named_as_workbook(const std::string& extension) {
    return extension == "xlsx" || extension == "xlsm" || extension == "xls" || extension == "ods";
}

/// Such a file would otherwise pass for text if the user named it.
bool is_named_as_letter(const std::string& extension, std::string_view head) {
    return std::ranges::contains(split("pdf docx odt tif tiff png jpg jpeg parquet", ' '), extension) &&
           !head.starts_with("PAR1") && !looks_like_rtf(head);
}

bool starts_as_json(std::string_view text) {
    const auto brace = text.find_first_not_of("[ \t\r\n");
    return brace != std::string_view::npos && text[brace] == '{' && trim(text.substr(brace + 1)).starts_with('"');
}

std::optional<FileKind> kind_by_extension(const std::string& extension) {
    using enum FileKind;
    static const std::map<std::string, FileKind> kinds{
        {"csv", csv},    {"tsv", csv},  {"tab", csv},   {"psv", csv}, {"json", json}, {"jsonl", json}, {"ndjson", json},
        {"xml", xml},    {"ccda", xml}, {"cda", xml},   {"ccd", xml}, {"hl7", hl7},   {"html", html},  {"htm", html},
        {"xhtml", html}, {"txt", text}, {"text", text}, {"md", text}, {"note", text}, {"rtf", text},   {"", text}};
    const auto found = kinds.find(extension);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

/// Nothing for a file that may be text.
std::optional<FileKind> binary_kind(const ByteSource& file, const std::string& extension) {
    const bool is_office = file.head().starts_with("PK\3\4") || file.head().starts_with("\xd0\xcf\x11\xe0");
    if (is_office && (is_named_as_workbook(extension) || extension == "csv")) {
        return FileKind::workbook;
    }
    if (starts_as_letter(file.head()) && extension != "pptx" && extension != "odp" && extension != "xlsb") {
        return FileKind::letter;
    }
    if (is_office || is_named_as_letter(extension, file.head())) {
        return FileKind::unreadable;
    }
    if (file.head().starts_with("PAR1") && (extension == "parquet" || file.head().substr(4, 1) == "\x15")) {
        return FileKind::parquet;
    }
    return std::nullopt;
}

} // namespace

FileKind kind_of(const ByteSource& file, const ReadOptions& options, bool is_listed) {
    const auto extension = file.extension();
    if (const auto kind = binary_kind(file, extension)) {
        return *kind;
    }
    const auto encoding = options.encoding_of(file.name()).name;
    const auto head = text_head(file, encoding, 1U << 13U);
    const auto start = trim(head);
    const auto named = kind_by_extension(extension);
    if (extension == "doc" && looks_like_html(start)) { // As web reports save a letter
        return FileKind::html;
    }
    if (looks_like_hl7(start)) {
        return FileKind::hl7;
    }
    if (looks_like_rtf(start)) {
        return FileKind::text;
    }
    if (named == FileKind::json || starts_as_json(start)) {
        // Writers that sort their keys put this one after a long attachment.
        constexpr std::string_view key = "\"resourceType\"";
        const bool is_fhir = head.contains(key) || text_head(file, encoding, 1U << 20U).contains(key);
        return is_fhir ? FileKind::fhir : FileKind::json;
    }
    if (looks_like_cda(start)) {
        return FileKind::xml;
    }
    if (named && named != FileKind::text) {
        return *named;
    }
    if (starts_with_header(start, options.columns)) { // Spreadsheets save tables as .txt too.
        return FileKind::csv;
    }
    if (is_named_as_workbook(extension)) { // Web reports call their HTML tables .xls.
        return FileKind::unreadable;
    }
    const auto first_bytes = file.head().substr(0, 512);
    const bool is_binary = extension != "txt" && first_bytes.contains('\0') && encoding == "UTF-8" &&
                           !QStringConverter::encodingForData(first_bytes);
    return !is_binary && (named || is_listed) ? FileKind::text : FileKind::unreadable;
}

std::string unreadable_reason(const ByteSource& file) {
    const auto extension = file.extension();
    if (file.head().empty()) {
        return "It is empty.";
    }
    if (extension == "doc") {
        return phrase("It is in Word's format from before 2007. Save it as .docx or PDF.");
    }
    if (is_named_as_letter(extension, file.head())) {
        return phrase("It is damaged, has a password, or is not what its name says.");
    }
    if (is_named_as_workbook(extension)) {
        return phrase("It is not an Excel workbook, despite its name. Open it and save it as .xlsx.");
    }
    return extension.empty() ? phrase("It is not a text file.")
                             : fmt::format(phrase("Files of the type .{} are not read as notes."), extension);
}

std::vector<TableOpener> tables_in(const ByteSource& file, FileKind kind, const ReadOptions& options) {
    switch (kind) {
    case FileKind::csv:
        return {[&] { return open_csv(file, options); }};
    case FileKind::json:
        return {[&] { return open_json_table(file, options); }};
    case FileKind::parquet:
        return {[&] { return open_parquet(file, options); }};
    case FileKind::workbook:
        return file.head().starts_with("PK") ? zipped_sheets(file, options) : xls_sheets(file, options);
    default:
        return {};
    }
}

} // namespace fcm
