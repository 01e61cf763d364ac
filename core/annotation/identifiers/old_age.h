#pragma once

#include <charconv>
#include <string_view>

namespace fcm {

/// So few people are this old that the age is an identifier.
constexpr bool is_old_age(int years) { return years >= 90 && years <= 125; }

inline bool implies_old_age(int birth_year, std::string_view note_date) {
    // For a note without a date: the clock would give the same note other spans on another day.
    int year = 2030;
    std::from_chars(note_date.data(), note_date.data() + note_date.size(), year);
    return is_old_age(year - birth_year);
}

} // namespace fcm
