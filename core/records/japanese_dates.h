#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fcm {

struct WrittenEra {
    int first_year = 0;
    int size = 0; ///< In letters
};

/// The era that the text starts with: 令和, or its letter in lower case.
std::optional<WrittenEra> read_japanese_era(std::u32string_view text);

/// "令和6" for 2024. A year in which an era began counts as the new one's.
std::string japanese_year(int year);

struct WrittenNumber {
    int value = -1; ///< Stays so if there is none
    int size = 0;   ///< In letters
};

/// The number that the text starts with: 24, 二十四 or 二〇二四.
WrittenNumber read_japanese_number(std::u32string_view text);

/// "令和6年4月12日" and "R6.4.12" as "2024-4-12". Empty for text that is no such date.
std::string japanese_date_in_digits(std::string_view text);

} // namespace fcm
