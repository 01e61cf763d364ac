#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace fcm {

/// What a written date can mean, as YYYY-MM-DD. A reading that is impossible is empty; the two are
/// equal where the order plays no part.
struct DateReadings {
    std::string day_first;
    std::string month_first;
};

/// Reads ISO, HL7, numeric, English, German and Japanese dates, spreadsheet serials and Unix times. A time of day and
/// its zone are ignored.
DateReadings read_date(std::string_view text);

/// A date of a standard that puts the year first (FHIR, HL7). Empty if it is partial or invalid, or is
/// spelled otherwise and has two readings.
std::string standard_date(std::string_view text);

/// Comes before every day.
inline constexpr std::int32_t undated = std::numeric_limits<std::int32_t>::min();
/// The Julian day of YYYY-MM-DD, or `undated`.
std::int32_t day_of(std::string_view iso_date);
/// Empty for `undated`.
std::string date_of(std::int32_t day);

/// Whole years between two YYYY-MM-DD dates, unless one is empty or they are out of order.
std::optional<int> age_on(std::string_view birth, std::string_view date);

} // namespace fcm
