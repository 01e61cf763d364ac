#include "core/records/japanese_dates.h"

#include "core/base/text.h"

#include <QString>

#include <fmt/format.h>

namespace fcm {
namespace {

struct Era {
    std::u32string_view name;
    char32_t letter;
    int first_year;
};

constexpr auto eras = std::to_array<Era>({{U"令和", U'r', 2019},
                                          {U"平成", U'h', 1989},
                                          {U"昭和", U's', 1926},
                                          {U"大正", U't', 1912},
                                          {U"明治", U'm', 1868}});

} // namespace

std::optional<WrittenEra> read_japanese_era(std::u32string_view text) {
    for (const Era& era : eras) {
        if (text.starts_with(era.letter) || text.starts_with(era.name.front())) {
            return WrittenEra{era.first_year, text.starts_with(era.name) ? 2 : 1};
        }
    }
    return std::nullopt;
}

std::string japanese_year(int year) {
    const Era& era =
        *std::ranges::find_if(eras, [&](const Era& each) { return each.first_year <= year || &each == &eras.back(); });
    return QString::fromUcs4(era.name.data(), std::ssize(era.name)).toStdString() +
           std::to_string(year - era.first_year + 1);
}

WrittenNumber read_japanese_number(std::u32string_view text) {
    constexpr std::u32string_view numerals = U"〇一二三四五六七八九";
    constexpr int longest = 8;
    const bool is_in_digits = !text.empty() && text[0] >= U'0' && text[0] <= U'9';
    int total = 0;
    int last = 0;
    int size = 0;
    for (const char32_t c : text.substr(0, longest)) {
        const std::size_t digit = is_in_digits ? c - U'0' : numerals.find(c);
        if (digit < numerals.size()) {
            last = (last * 10) + static_cast<int>(digit);
        } else if (!is_in_digits && (c == U'十' || c == U'百')) {
            total += std::max(std::exchange(last, 0), 1) * (c == U'十' ? 10 : 100);
        } else {
            break;
        }
        ++size;
    }
    return {size == 0 ? -1 : total + last, size};
}

std::string japanese_date_in_digits(std::string_view text) {
    text = trim(text);
    const bool has_era_letter = text.size() > 1 && is_letter(text[0]) && is_digit(text[1]);
    if (!has_era_letter && std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
        return {};
    }
    const auto letters = QString::fromUtf8(text)
                             .normalized(QString::NormalizationForm_KC)
                             .toLower()
                             .remove(u' ')
                             .replace(u'元', u'1')
                             .toStdU32String();
    std::u32string_view rest = letters;
    const auto era = read_japanese_era(rest);
    rest.remove_prefix(era ? era->size : 0);
    std::array<int, 3> parts{};
    for (int& part : parts) {
        const auto [value, size] = read_japanese_number(rest);
        part = value;
        rest.remove_prefix(std::min<std::size_t>(size + 1, rest.size()));
    }
    parts[0] += era && parts[0] > 0 ? era->first_year - 1 : 0;
    return parts[0] < 1000 || parts[1] < 0 || parts[2] < 0 ? "" : fmt::format("{}-{}-{}", parts[0], parts[1], parts[2]);
}

} // namespace fcm
