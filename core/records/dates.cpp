#include "core/records/dates.h"

#include "core/base/text.h"
#include "core/records/japanese_dates.h"

#include <QDate>

#include <charconv>
#include <fmt/format.h>

namespace fcm {
namespace {

/// -1 if the digits are too many.
std::int64_t number(std::string_view digits) {
    std::int64_t value = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

/// MIMIC shifts its dates into the 22nd and 23rd centuries.
std::string iso(QDate date) {
    const bool plausible = date.isValid() && date.year() >= 1850 && date.year() < 2400;
    return plausible ? fmt::format("{}-{:02}-{:02}", date.year(), date.month(), date.day()) : std::string();
}

std::string iso(std::string_view year, std::int64_t month, std::string_view day) {
    if ((year.size() != 2 && year.size() != 4) || day.size() > 2 || month > 12) {
        return {};
    }
    auto full_year = number(year);
    if (year.size() == 2) {
        full_year += 2000 + full_year <= QDate::currentDate().year() + 1 ? 2000 : 1900;
    }
    return iso(QDate(full_year, month, number(day)));
}

std::string from_digits(std::string_view digits) {
    if (digits.size() == 5) { // A spreadsheet's count of days
        return iso(QDate(1899, 12, 30).addDays(number(digits)));
    }
    if (digits.size() >= 8 && digits.size() <= 14 && digits.size() % 2 == 0) {
        if (auto date = iso(digits.substr(0, 4), number(digits.substr(4, 2)), digits.substr(6, 2)); !date.empty()) {
            return date;
        }
    }
    if (digits.size() == 10 || digits.size() == 13) { // Unix seconds, or milliseconds as pandas writes them
        return digits[0] == '1' ? iso(QDate(1970, 1, 1).addDays(number(digits.substr(0, 10)) / 86'400)) : "";
    }
    return {};
}

int month_named(std::string_view word) {
    static constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                             "may",       "june",     "july",     "august",
                                                             "september", "october",  "november", "december"};
    // Where German differs. The letters after an "ä" are read as another word.
    static constexpr auto german = std::to_array<std::pair<std::string_view, int>>({{"nner", 1},
                                                                                    {"feber", 2},
                                                                                    {"rz", 3},
                                                                                    {"mrz", 3},
                                                                                    {"maerz", 3},
                                                                                    {"mai", 5},
                                                                                    {"juni", 6},
                                                                                    {"juli", 7},
                                                                                    {"okt", 10},
                                                                                    {"oktober", 10},
                                                                                    {"dez", 12},
                                                                                    {"dezember", 12}});
    const auto lower = lower_case(word);
    if (const auto* named = std::ranges::find(german, lower, [](auto& each) { return each.first; });
        named != german.end()) {
        return named->second;
    }
    const auto* found = std::ranges::find_if(months, [&](auto name) { return name.starts_with(lower); });
    return word.size() < 3 || found == months.end() ? 0 : static_cast<int>(found - months.begin()) + 1;
}

struct DateParts {
    std::vector<std::string_view> numbers;
    int named_month = 0;
};

/// SAS writes 05MAR24:10:15:00, where the year touches its month and a colon follows.
bool ends_date(const DateParts& parts, std::string_view text, std::size_t number_at) {
    return parts.named_month != 0 && parts.numbers.size() == 1 && is_letter(text[number_at - 1]);
}

DateParts date_parts(std::string_view text) {
    DateParts parts;
    for (std::size_t at = 0; at < text.size() && parts.numbers.size() < (parts.named_month != 0 ? 2U : 3U);) {
        const auto same_kind = is_digit(text[at]) ? is_digit : is_letter;
        const auto token =
            text.substr(at, std::find_if_not(text.begin() + at, text.end(), same_kind) - text.begin() - at);
        at += std::max<std::size_t>(token.size(), 1);
        if (token.empty()) {
            continue;
        }
        if (!is_digit(token[0])) {
            parts.named_month = parts.named_month != 0 ? parts.named_month : month_named(token);
        } else if (token.size() <= 2 && text.substr(at).starts_with(':') &&
                   !ends_date(parts, text, at - token.size())) {
            // A time, which may precede the year
            at = text.find(' ', at);
        } else {
            parts.numbers.push_back(token);
        }
    }
    return parts;
}

} // namespace

DateReadings read_date(std::string_view text) {
    const std::string from_japanese = japanese_date_in_digits(text);
    const auto [numbers, month] = date_parts(from_japanese.empty() ? text : from_japanese);
    std::string date;
    if (month != 0 && numbers.size() == 2) {
        date = numbers[0].size() == 4 ? iso(numbers[0], month, numbers[1]) : iso(numbers[1], month, numbers[0]);
    } else if (month == 0 && !numbers.empty() && numbers[0].size() > 4) {
        date = from_digits(numbers[0]);
    } else if (month == 0 && numbers.size() == 3 && numbers[0].size() == 4) {
        date = iso(numbers[0], number(numbers[1]), numbers[2]);
    } else if (month == 0 && numbers.size() == 3) {
        return {iso(numbers[2], number(numbers[1]), numbers[0]), iso(numbers[2], number(numbers[0]), numbers[1])};
    }
    return {date, date};
}

std::string standard_date(std::string_view text) {
    std::string digits;
    std::ranges::copy_if(trim(text).substr(0, 10), std::back_inserter(digits), [](char c) { return c != '-'; });
    digits.resize(8);
    if (auto date = std::ranges::all_of(digits, is_digit) ? from_digits(digits) : std::string(); !date.empty()) {
        return date;
    }
    const auto [day_first, month_first] = std::ranges::all_of(text, is_digit) ? DateReadings() : read_date(text);
    const bool is_clear = day_first == month_first || day_first.empty() || month_first.empty();
    return is_clear ? std::max(day_first, month_first) : std::string();
}

std::int32_t day_of(std::string_view iso_date) {
    if (iso_date.size() != std::string_view("YYYY-MM-DD").size() || iso_date[4] != '-' || iso_date[7] != '-' ||
        std::ranges::count_if(iso_date, is_digit) != 8) {
        return undated;
    }
    const QDate date(number(iso_date), number(iso_date.substr(5)), number(iso_date.substr(8)));
    return date.isValid() ? static_cast<std::int32_t>(date.toJulianDay()) : undated;
}

std::string date_of(std::int32_t day) { return day == undated ? std::string() : iso(QDate::fromJulianDay(day)); }

std::optional<int> age_on(std::string_view birth, std::string_view date) {
    if (birth.empty() || date < birth) {
        return std::nullopt;
    }
    return static_cast<int>(number(date) - number(birth)) - (date.substr(4) < birth.substr(4) ? 1 : 0);
}

} // namespace fcm
