#include "core/base/text.h"

namespace fcm {

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string without_controls(std::string_view text) {
    std::string safe(text);
    // Writing every byte lets the compiler take many at once.
    std::ranges::transform(safe, safe.begin(), [](char c) {
        return (static_cast<unsigned char>(c) < ' ' && !is_space(c)) || c == 0x7F ? ' ' : c;
    });
    // U+0080 to U+009F, the second set of controls
    for (auto at = safe.find('\xC2'); at != std::string::npos; at = safe.find('\xC2', at + 1)) {
        if ((static_cast<unsigned char>(safe[at + 1]) & 0xE0U) == 0x80U) {
            safe[at] = safe[at + 1] = ' ';
        }
    }
    return safe;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string> split_list(std::string_view text, char separator) {
    std::vector<std::string> items;
    for (const auto part : split(text, separator)) {
        if (const auto item = trim(part); !item.empty()) {
            items.emplace_back(item);
        }
    }
    return items;
}

} // namespace fcm
