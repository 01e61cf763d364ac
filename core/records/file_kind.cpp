#include "core/records/file_kind.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"

#include <QStringConverter>

namespace fcm {
namespace {

/// The start of the file as text, as far as it is valid.
std::string text_head(const ByteSource& file, const std::string& encoding) {
    constexpr std::size_t size = 1U << 12U;
    try {
        return std::string(TextReader(memory_stream(std::string(file.head().substr(0, size))), encoding).peek(size));
    } catch (const InvalidText&) {
        return {};
    }
}

bool is_pdf(const ByteSource& file) { return file.head().starts_with("%PDF-"); }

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

} // namespace

FileKind kind_of(const ByteSource& file, const ReadOptions& options, bool is_listed) {
    const auto extension = file.extension();
    const bool is_office = file.head().starts_with("PK\3\4") || file.head().starts_with("\xd0\xcf\x11\xe0");
    if (is_office && (extension == "xlsx" || extension == "xlsm" || extension == "xls")) {
        return FileKind::workbook;
    }
    if (is_office || is_pdf(file)) {
        return FileKind::unreadable;
    }
    const auto head = text_head(file, options.encoding);
    const auto start = trim(head);
    const auto named = kind_by_extension(extension);
    if (start.starts_with("MSH|") || start.starts_with("FHS|") || start.starts_with("BHS|")) {
        return FileKind::hl7;
    }
    if (named == FileKind::json || starts_as_json(start)) {
        return head.contains("\"resourceType\"") ? FileKind::fhir : FileKind::json;
    }
    if (start.starts_with('<') && start.contains("ClinicalDocument")) {
        return FileKind::xml;
    }
    if (named && named != FileKind::text) {
        return *named;
    }
    if (starts_with_header(start, options.columns)) { // Spreadsheets save tables as .txt too.
        return FileKind::csv;
    }
    const auto first_bytes = file.head().substr(0, 512);
    const bool is_binary = extension != "txt" && first_bytes.contains('\0') && options.encoding == "UTF-8" &&
                           !QStringConverter::encodingForData(first_bytes);
    return !is_binary && (named || is_listed || start.starts_with("{\\rtf")) ? FileKind::text : FileKind::unreadable;
}

std::string unreadable_reason(const ByteSource& file) {
    if (is_pdf(file)) {
        return "It is a PDF, whose text cannot be read. Save it as text first.";
    }
    const auto extension = file.extension();
    return extension.empty() ? "It is not a text file." : "Files of the type ." + extension + " are not read as notes.";
}

std::vector<TableOpener> tables_in(const ByteSource& file, FileKind kind, const ReadOptions& options) {
    switch (kind) {
    case FileKind::csv:
        return {[&] { return open_csv(file, options); }};
    case FileKind::json:
        return {[&] { return open_json_table(file, options); }};
    default:
        return {};
    }
}

} // namespace fcm
