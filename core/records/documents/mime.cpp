#include "core/records/documents/mime.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"

namespace fcm {
namespace {

constexpr auto npos = std::string_view::npos;

std::string_view take_line(std::string_view& text) {
    const auto line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

std::string from_quoted_printable(std::string_view text) {
    QByteArray bytes(text);
    return QByteArray::fromPercentEncoding(bytes.replace("=\r\n", "").replace("=\n", ""), '=').toStdString();
}

MimePart read_part(std::string_view text) {
    std::map<std::string, std::string> headers;
    std::string name;
    for (auto line = take_line(text); !line.empty(); line = take_line(text)) {
        if (!is_space(line.front())) {
            name = lower_case(line.substr(0, line.find(':')));
            line.remove_prefix(std::min(line.size(), name.size() + 1));
        }
        headers[name] += line;
    }
    const auto transfer = lower_case(trim(headers["content-transfer-encoding"]));
    const std::string type(trim(headers["content-type"]));
    if (transfer == "quoted-printable") {
        return {type, from_quoted_printable(text), Attachment::Coding::bytes};
    }
    return {type, std::string(text), transfer == "base64" ? Attachment::Coding::base64 : Attachment::Coding::text};
}

} // namespace

bool looks_like_mime(std::string_view bytes) {
    const auto start = lower_case(trim(bytes).substr(0, 16));
    return start.starts_with("mime-version:") || start.starts_with("content-type:");
}

std::string parameter_of(std::string_view text, std::string_view key) {
    const auto at = lower_case(text).find(key);
    text = trim(text.substr(at == npos ? text.size() : at + key.size()));
    if (!text.starts_with('=')) {
        return {};
    }
    text = trim(text.substr(1));
    if (text.starts_with('"') || text.starts_with('\'')) {
        return std::string(text.substr(1, text.find(text.front(), 1) - 1));
    }
    return std::string(text.substr(0, text.find_first_of("\"'; \t\r\n>")));
}

MimeMessage read_mime(const std::string& media_type, std::string_view bytes) {
    constexpr std::size_t most_parts = 1'000;
    const MimePart whole = looks_like_mime(bytes) ? read_part(trim(bytes)) : MimePart{media_type, std::string(bytes)};
    const auto delimiter = "--" + parameter_of(whole.media_type, "boundary");
    if (delimiter == "--") {
        return looks_like_mime(bytes) ? MimeMessage{{whole}} : MimeMessage();
    }
    MimeMessage message{.are_alternatives = lower_case(whole.media_type).contains("alternative")};
    const char* start = nullptr;
    for (std::string_view rest = whole.data; !rest.empty();) {
        const auto line = take_line(rest);
        const bool is_last = line.starts_with(delimiter) && trim(line.substr(delimiter.size())) == "--";
        if (!is_last && trim(line) != delimiter) {
            continue;
        }
        if (start != nullptr) {
            message.parts.push_back(read_part({start, line.data()}));
        }
        if (is_last) {
            return message;
        }
        if (message.parts.size() == most_parts) {
            throw BadInput(fmt::format("its MIME attachment has more than {} parts, which is the limit.", most_parts));
        }
        start = rest.data();
    }
    throw BadInput("its MIME attachment is cut short.");
}

} // namespace fcm
