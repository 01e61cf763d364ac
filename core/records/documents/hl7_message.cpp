#include "core/records/documents/hl7_message.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/note_parts.h"

#include <QStringConverter>

namespace fcm {
namespace {

constexpr auto npos = std::string_view::npos;

/// Without the bytes that frame a message on the wire, and the marks of files that were joined.
std::string_view unframed(std::string_view line) {
    while (line.starts_with('\x0b') || line.starts_with('\x1c') || line.starts_with("\ufeff")) {
        line.remove_prefix(line.starts_with("\ufeff") ? 3 : 1);
    }
    return line.substr(0, line.find_last_not_of("\x1c\x1a") + 1);
}

bool is_mark(char c) { return c > ' ' && c < '\x7f' && !is_letter(c) && !is_digit(c); }

bool is_header(std::string_view line, std::string_view name) {
    return line.starts_with(name) && line.size() >= 6 && std::ranges::all_of(line.substr(3, 3), is_mark);
}

Hl7Segment header_from(std::string_view line) {
    Hl7Segment header{std::string(line), {.field = line[3]}};
    const auto declared = header.field(2);
    auto& marks = header.marks;
    std::size_t at = 0;
    for (auto* mark : {&marks.component, &marks.repeat, &marks.escape, &marks.subcomponent}) {
        *mark = at < declared.size() && is_mark(declared[at]) ? declared[at] : *mark;
        ++at;
    }
    return header;
}

bool starts_segment(std::string_view line, const Hl7Segment& before) {
    const bool has_name = line.size() >= 3 && is_upper(line[0]) &&
                          std::ranges::all_of(line.substr(1, 2), [](char c) { return is_upper(c) || is_digit(c); });
    const bool after_text = before.name() == "OBX" || before.name() == "NTE";
    return has_name && (line.size() == 3 ? !after_text : line[3] == before.marks.field);
}

/// By HL7's table 0211. Empty if the header names none, or only ASCII.
std::string declared_encoding(const Hl7Segment& header) {
    static const std::map<std::string, std::string> names{
        {"8859/1", "windows-1252"}, {"unicode", "UTF-8"}, {"unicode utf-8", "UTF-8"},  {"gb 18030-2000", "GB18030"},
        {"ks x 1001", "EUC-KR"},    {"big-5", "Big5"},    {"cns 11643-1992", "EUC-TW"}};
    // Its bytes may look like separators, so the fields before it cannot be counted.
    if (header.line.contains("ISO IR159") || header.line.contains("ISO IR87")) {
        return header.line.contains("ISO IR159") ? "ISO-2022-JP-1" : "ISO-2022-JP";
    }
    auto name = lower_case(trim(hl7_piece(header.field(18), header.marks.repeat, 1)));
    if (const auto found = names.find(name); found != names.end()) {
        return found->second;
    }
    name = name.starts_with("8859/") ? "ISO-8859-" + name.substr(5) : name;
    return !name.contains("ascii") && is_known_encoding(name) ? name : std::string();
}

bool is_hex(std::string_view code) {
    return code.starts_with('X') && code.size() > 1 && code.size() % 2 == 1 &&
           code.find_first_not_of("0123456789abcdefABCDEF", 1) == npos;
}

std::optional<std::string> meaning_of(std::string_view code, const Hl7Marks& marks) {
    if (const auto known = std::string_view("FSRET").find(code); code.size() == 1 && known != npos) {
        return std::string(
            1, std::array{marks.field, marks.component, marks.repeat, marks.escape, marks.subcomponent}.at(known));
    }
    if (code == ".br" || code == ".ce" || code.starts_with(".sp")) {
        return "\n";
    }
    if (code.starts_with(".sk")) {
        return " ";
    }
    if (code == "H" || code == "N" || code == ".fi" || code == ".nf" || code.starts_with(".in") ||
        code.starts_with(".ti")) {
        return "";
    }
    if (is_hex(code)) {
        return decoded(QByteArray::fromHex(QByteArray(code.substr(1))).toStdString(), *marks.encoding);
    }
    return std::nullopt;
}

} // namespace

std::string_view hl7_piece(std::string_view raw, char separator, std::size_t number) {
    for (; number > 1; --number) {
        const auto end = raw.find(separator);
        raw.remove_prefix(end == npos ? raw.size() : end + 1);
    }
    return raw.substr(0, raw.find(separator));
}

std::string Hl7Marks::unescaped(std::string_view raw) const {
    std::string text;
    if (raw == "\"\"") {
        return text;
    }
    for (auto start = raw.find(escape); start != npos; start = raw.find(escape)) {
        text += raw.substr(0, start);
        raw.remove_prefix(start + 1);
        auto end = raw.find(escape);
        auto code = std::string(raw.substr(0, end == npos ? 0 : end));
        // One character's bytes may each have an escape of their own.
        const std::string more{escape, escape, 'X'};
        for (const bool has_bytes = is_hex(code); has_bytes && raw.substr(end).starts_with(more);) {
            const auto next = raw.find(escape, end + more.size());
            if (next == npos || !is_hex(raw.substr(end + 2, next - end - 2))) {
                break;
            }
            code += raw.substr(end + more.size(), next - end - more.size());
            end = next;
        }
        const auto meaning = end == npos ? std::nullopt : meaning_of(code, *this);
        text += meaning.value_or(std::string(1, escape)); // Senders forget to escape a backslash.
        raw.remove_prefix(meaning ? end + 1 : 0);
    }
    return text.append(raw);
}

std::string Hl7Marks::part(std::string_view raw, std::size_t number) const {
    return std::string(trim_spaces(unescaped(hl7_piece(hl7_piece(raw, component, number), subcomponent, 1))));
}

std::string_view Hl7Segment::field(std::size_t number) const {
    return hl7_piece(line, marks.field, name() == "MSH" ? number : number + 1);
}

std::string Hl7Segment::value(std::size_t field_number, std::size_t component) const {
    return marks.part(hl7_piece(field(field_number), marks.repeat, 1), component);
}

std::string first_value(Hl7Segments segments, std::initializer_list<Hl7Place> places) {
    for (const auto& [name, field] : places) {
        const auto found = std::ranges::find(segments, name, &Hl7Segment::name);
        if (auto value = found == segments.end() ? std::string() : found->value(field); !value.empty()) {
            return value;
        }
    }
    return {};
}

bool looks_like_hl7(std::string_view text) {
    text = unframed(trim(text));
    return is_header(text, "MSH") || is_header(text, "FHS") || is_header(text, "BHS");
}

Hl7Messages::Hl7Messages(const ByteSource& file, const EncodingChoice& encoding)
    : choice_(encoding), is_decoded_whole_(QStringConverter::encodingForData(file.head()) ||
                                           lower_case(encoding.name).starts_with("utf-16")),
      text_(file.open(), is_decoded_whole_ ? std::optional(encoding.given()) : std::nullopt) {}

std::string Hl7Messages::text_of(std::string_view line, const Encoding& encoding) const {
    const bool is_ascii = std::ranges::all_of(line, [](unsigned char c) { return c < 0x80 && c != '\x1b'; });
    return is_ascii || is_decoded_whole_ ? std::string(line) : decoded(line, encoding);
}

Hl7Segment Hl7Messages::header_of(std::string_view line) const {
    auto encoding = choice_.given(declared_encoding(header_from(line)));
    if (lower_case(encoding.name).starts_with("utf-16")) { // Escapes then hold single bytes all the same.
        encoding.name = "UTF-8";
    }
    auto header = header_from(text_of(line, encoding));
    header.marks.encoding = std::make_shared<const Encoding>(std::move(encoding));
    return header;
}

bool Hl7Messages::next(Hl7Message& message) {
    message.clear();
    if (next_header_) {
        message.push_back(*std::exchange(next_header_, std::nullopt));
    }
    std::size_t bytes = 0;
    std::size_t line_breaks = 0;
    for (std::string raw; text_.read_line(raw, limits::record_bytes);) {
        check_size(bytes += raw.size() + sizeof(Hl7Segment), limits::record_bytes, "the message");
        const auto line = unframed(raw);
        ++line_breaks;
        if (trim(line).empty() || is_header(line, "FHS") || is_header(line, "BHS")) {
            continue;
        }
        if (is_header(trim(line), "MSH")) {
            if (!message.empty()) {
                next_header_ = header_of(trim(line));
                return true;
            }
            message.push_back(header_of(trim(line)));
        } else if (message.empty()) {
            if (!line.starts_with("BTS") && !line.starts_with("FTS")) {
                throw BadInput("an HL7 message must start with an MSH segment.");
            }
        } else if (auto text = text_of(line, *message.front().marks.encoding); !starts_segment(text, message.back())) {
            message.back().line.append(line_breaks, '\n').append(text); // Senders leave a report's line breaks in its
                                                                        // field.
        } else if (text.starts_with("ADD") && text.size() > 3) {
            message.back().line += text.substr(4);
        } else {
            message.push_back({std::move(text), message.front().marks});
        }
        line_breaks = 0;
    }
    return !message.empty();
}

} // namespace fcm
