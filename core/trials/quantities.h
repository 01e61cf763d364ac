#pragma once

#include "core/trials/cursor.h"
#include "core/trials/rule.h"

// Numbers with their comparisons and units, as criteria, notes and rules write them.

namespace fcm::trials {

struct Quantity {
    Bounds bounds;
    std::string_view unit; ///< As resources/trials/units.tsv names it; empty if none was given
    /// The 90 of "140/90".
    std::optional<double> second;
    bool says_age = false; ///< "older than 65", "18 years of age"

    [[nodiscard]] bool is_exact() const { return bounds.low == bounds.high; }
};

/// "at least 18 years", "7.5%", "between 30 and 60 mL/min", "> 2.5 x ULN", "III or IV".
std::optional<Quantity> take_quantity(Cursor& cursor, Numerals numerals = Numerals::decimal);

/// Empty if no unit is next.
std::string_view take_unit(Cursor& cursor);

/// "6 months", "a year", "six (6) weeks".
std::optional<Period> take_period(Cursor& cursor);

/// 0 unless it is a unit of time.
double days_in(std::string_view unit);

} // namespace fcm::trials
