#include "core/trials/cursor.h"

#include "core/base/text.h"

#include <QByteArrayView>
#include <ranges>

namespace fcm::trials {
namespace {

constexpr std::size_t longest_number = 15;

std::size_t space_at(std::string_view text, std::size_t at) {
    if (at >= text.size() || is_space(text[at])) {
        return at < text.size() ? 1 : 0;
    }
    const auto rest = text.substr(at);
    if (rest.starts_with("\u00A0")) {
        return 2;
    }
    return rest.starts_with("\u2009") || rest.starts_with("\u202F") ? 3 : 0;
}

/// Where the first of the phrases ends if it starts at `at`, or else 0.
std::size_t end_of(std::string_view phrases, std::string_view text, std::size_t at) {
    char last = 0;
    for (const char c : phrases | std::views::take_while([](char each) { return each != '|'; })) {
        last = c;
        if (c == ' ') {
            while (space_at(text, at) > 0 || (at < text.size() && text[at] == '-')) {
                at += std::max<std::size_t>(1, space_at(text, at));
            }
        } else if (at == text.size() || to_lower(text[at]) != c) {
            return 0;
        } else {
            ++at;
        }
    }
    return is_letter(last) && at < text.size() && is_letter(text[at]) ? 0 : at;
}

std::size_t digits_at(std::string_view text, std::size_t at) {
    std::size_t end = at;
    while (end < text.size() && is_digit(text[end]) && end - at <= longest_number) {
        ++end;
    }
    return end - at;
}

/// The place, from 1, of the name that comes next.
std::optional<double> take_listed(Cursor& cursor, Phrases names) {
    if (!cursor.sees(names)) {
        return std::nullopt;
    }
    const auto each = split(names.list(), '|');
    return 1 + (std::ranges::find_if(each, [&](std::string_view name) { return cursor.take(name); }) - each.begin());
}

} // namespace

void Cursor::skip_space() {
    while (const auto size = space_at(text, at)) {
        at += size;
    }
}

bool Cursor::is_at_end() const {
    Cursor ahead = *this;
    ahead.skip_space();
    return ahead.at == text.size();
}

bool Cursor::take_longest(std::string_view list) {
    Cursor ahead = *this;
    ahead.skip_space();
    if (ahead.at == text.size()) {
        return false;
    }
    const char first = to_lower(text[ahead.at]);
    std::size_t longest = 0;
    for (auto begin = list.find(first); begin != std::string_view::npos; begin = list.find(first, begin + 1)) {
        if (first != '|' && (begin == 0 || list[begin - 1] == '|')) {
            longest = std::max(longest, end_of(list.substr(begin), text, ahead.at));
        }
    }
    at = std::max(at, longest);
    return longest > 0;
}

bool Cursor::take_brackets() {
    constexpr std::size_t longest_aside = 80;
    Cursor ahead = *this;
    const auto close =
        ahead.take("(|[") ? ahead.rest().substr(0, longest_aside).find_first_of(")]") : std::string_view::npos;
    if (close == std::string_view::npos) {
        return false;
    }
    at = ahead.at + close + 1;
    return true;
}

std::optional<double> Cursor::take_number(Numerals numerals) {
    Cursor ahead = *this;
    ahead.skip_space();
    std::size_t end = ahead.at + digits_at(text, ahead.at);
    std::string digits(text.substr(ahead.at, end - ahead.at));
    const auto follows = [&](char mark) {
        return end < text.size() && text[end] == mark ? digits_at(text, end + 1) : 0;
    };
    while (numerals == Numerals::decimal && !digits.empty() && digits[0] != '0' && follows(',') == 3 &&
           digits.size() <= longest_number) {
        digits += text.substr(end + 1, 3);
        end += 4;
    }
    if (const auto places = follows('.') + (numerals == Numerals::decimal && !digits.empty() ? follows(',') : 0)) {
        digits.append(".").append(text.substr(end + 1, places));
        end += places + 1;
    }
    if (digits.empty()) {
        const auto roman = numerals == Numerals::grades ? take_listed(*this, "i|ii|iii|iv|v") : std::nullopt;
        return roman ? roman
                     : take_listed(*this, "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen"
                                          "|fourteen|fifteen|sixteen|seventeen|eighteen");
    }
    if (digits.size() > longest_number) {
        return std::nullopt;
    }
    at = end;
    return QByteArrayView(digits).toDouble();
}

} // namespace fcm::trials
