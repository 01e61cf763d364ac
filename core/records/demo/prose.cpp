#include "core/records/demo/prose.h"

#include "core/base/text.h"
#include "core/records/japanese_dates.h"

#include <QDate>

namespace fcm::demo {

std::string format_date(Date date, std::string_view form) {
    return QDate(date)
        .toString(
            QString::fromUtf8(form).replace("ee", QString::fromStdString(japanese_year(static_cast<int>(date.year())))))
        .toStdString();
}

std::string list_of(const std::vector<std::string>& parts, std::string_view separator, std::string_view last_joint) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) {
            text += i + 1 == parts.size() ? last_joint : separator;
        }
        text += parts[i];
    }
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && is_lower(text[0])) {
        text[0] = static_cast<char>(text[0] - ('a' - 'A'));
    }
    return text;
}

std::string tidy(std::string_view text) {
    std::string out;
    out.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == ' ' && (out.empty() || is_space(out.back()))) {
            continue;
        }
        if (c == '\n' && out.ends_with(' ')) {
            out.pop_back();
        }
        if (is_digit(c) && out.ends_with(" a ") && (c == '8' || text.substr(i).starts_with("18"))) {
            out.insert(out.size() - 1, "n");
        }
        if (c != '\n' || !out.ends_with("\n\n")) {
            out += c;
        }
    }
    return std::string(trim(out));
}

void add_typo(std::string& text, Dice& dice) {
    std::vector<std::size_t> starts;
    for (const auto word : split(text, ' ')) {
        if (word.size() >= 7 && std::ranges::all_of(word, is_lower)) {
            starts.push_back(word.data() - text.data());
        }
    }
    if (!starts.empty()) {
        const std::size_t start = dice.pick(starts);
        const std::size_t at = start + dice.between(2, 4);
        std::swap(text[at], text[at + 1]);
    }
}

} // namespace fcm::demo
