#include "core/records/note_writer.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace fcm {
namespace {

bool would_run_as_formula(std::string_view cell) {
    cell = trim(cell);
    if (cell.empty() || !std::string_view("=+-@").contains(cell.front())) {
        return false;
    }
    const bool is_negative_number =
        cell.front() == '-' && cell.size() > 1 && cell.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    return !is_negative_number;
}

/// Semicolons and tabs too: a spreadsheet in another locale would start a new cell there.
bool needs_quotes(std::string_view cell) {
    return std::ranges::any_of(cell,
                               [](char c) { return c == ',' || c == '"' || c == ';' || (c >= '\t' && c <= '\r'); });
}

} // namespace

std::string csv_row(std::span<const std::string_view> cells) {
    std::string row;
    std::string_view separator;
    for (auto cell : cells) {
        row += std::exchange(separator, ",");
        const bool quoted = needs_quotes(cell) || (cell.empty() && cells.size() == 1);
        row += quoted ? "\"" : "";
        row += would_run_as_formula(cell) ? "'" : "";
        for (auto quote = cell.find('"'); quote != std::string_view::npos; quote = cell.find('"')) {
            row.append(cell.substr(0, quote + 1)).push_back('"');
            cell.remove_prefix(quote + 1);
        }
        row += cell;
        row += quoted ? "\"" : "";
    }
    return without_controls(row += '\n');
}

void append_json_string(std::string& out, std::string_view text) {
    out += '"';
    std::size_t copied = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto c = static_cast<unsigned char>(text[i]);
        if (c >= ' ' && c != '"' && c != '\\') {
            continue;
        }
        out.append(text.substr(copied, i - copied)).push_back('\\');
        copied = i + 1;
        if (const auto known = std::string_view("\"\\\n\r\t").find(text[i]); known != std::string_view::npos) {
            out += "\"\\nrt"[known];
        } else {
            out += fmt::format("u{:04x}", c);
        }
    }
    out.append(text.substr(copied)).push_back('"');
}

} // namespace fcm
