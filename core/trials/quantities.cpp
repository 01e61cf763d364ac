#include "core/trials/quantities.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

namespace fcm::trials {
namespace {

constexpr std::string_view times_upper_limit = "x ULN";

/// Adds the next character to a unit's key, which has no spaces, capitals, raised digits or marks of a power.
std::size_t extend_key(std::string& key, std::string_view rest) {
    static constexpr auto plain = std::to_array<std::pair<std::string_view, std::string_view>>({{" ", ""},
                                                                                                {"\u00A0", ""},
                                                                                                {"^", ""},
                                                                                                {"°", ""},
                                                                                                {"º", ""},
                                                                                                {"µ", "u"},
                                                                                                {"μ", "u"},
                                                                                                {"²", "2"},
                                                                                                {"³", "3"},
                                                                                                {"⁹", "9"},
                                                                                                {"×", "x"},
                                                                                                {"*", "x"},
                                                                                                {"℃", "c"},
                                                                                                {"℉", "f"},
                                                                                                {"per ", "/"}});
    for (const auto& [written, meant] : plain) {
        if (rest.front() == written.front() && rest.starts_with(written)) {
            key += meant;
            return written.size();
        }
    }
    key += to_lower(rest.front());
    return 1;
}

/// By key. The start of a key is there too, without a unit.
const std::unordered_map<std::string, std::string>& units() {
    static const auto table = [] {
        std::unordered_map<std::string, std::string> by_key;
        for_each_line(read_file(":/trials/units.tsv"), TableHeader::present, [&](const TableLine& line) {
            for (const auto& spelling : split_list(fmt::format("{}|{}", line[0], line[1]), '|')) {
                std::string key;
                for (std::string_view rest = spelling; !rest.empty();) {
                    rest.remove_prefix(extend_key(key, rest));
                    by_key[key];
                }
                by_key[key] = line[0];
            }
        });
        return by_key;
    }();
    return table;
}

bool take_upper_limit(Cursor& cursor) {
    Cursor ahead = cursor;
    const bool is_multiple = ahead.take("x|×|*|times|fold|-fold");
    while (ahead.take("the|above|of|institutional|institution's|local|laboratory|lab")) {
    }
    if (!ahead.take("uln|iuln|unl|upper limit of normal|upper limits of normal|upper limit of the normal|upper limit"
                    "|upper normal limits|upper limits|upper range of normal|upper normal range|upper normal "
                    "value|upper normal limit|upper limit normal|upper reference limit|normal upper limit") &&
        !(is_multiple && ahead.take("normal"))) {
        return false;
    }
    ahead.take("range|value|value range");
    cursor = ahead;
    return true;
}

struct Comparison {
    int direction = 0; ///< 1 for more, -1 for less, 0 for equal or none
    bool is_strict = false;
};

/// 1 if one of the phrases `more` is next, -1 if one of `less` is, and otherwise 0.
int take_direction(Cursor& cursor, Phrases more, Phrases less) {
    if (cursor.take(more)) {
        return 1;
    }
    return cursor.take(less) ? -1 : 0;
}

Comparison take_comparison(Cursor& cursor, bool& says_age) {
    if (cursor.take("≥|≧|⩾|>=|> =|=>|>/=|=/>|>or=|> or =|at least|minimum|minimum of|a minimum of")) {
        return {1, false};
    }
    if (cursor.take("≤|≦|⩽|<=|< =|=<|</=|=/<|<or=|< or =|at most|maximum|maximum of|a maximum of|up to")) {
        return {-1, false};
    }
    Cursor ahead = cursor;
    const bool is_denied = ahead.take("no|not");
    bool is_inclusive = ahead.take("equal to or|equal or|at or|= or");
    const bool is_of_age = ahead.sees("older|younger");
    const int direction = take_direction(
        ahead,
        ">|＞|greater|more|higher|older|longer|larger|above|over|exceeding|exceeds|exceed|in excess of|superior to",
        "<|＜|less|lesser|lower|fewer|younger|shorter|smaller|below|under|inferior to");
    if (direction == 0) {
        cursor.take("=|equal to");
        return {};
    }
    ahead.take("than");
    is_inclusive |=
        ahead.take("or equal to|to or equal|or equals|equal to|equals to|or equal than|or equal|or =|/ equal to");
    says_age |= is_of_age;
    cursor = ahead;
    return is_denied ? Comparison{-direction, is_inclusive} : Comparison{direction, !is_inclusive};
}

/// A number with all that belongs to it, on one side of a range.
struct End {
    Comparison comparison;
    double value = 0;
};

/// The "x 10^5" of "2 x 10^5 copies/mL", unless it belongs to a unit such as "x 10^9/L".
double take_power_of_ten(Cursor& cursor) {
    Cursor ahead = cursor;
    if (Cursor unit = cursor; !take_unit(unit).empty() || !ahead.take("x|×|*") || !ahead.take("10")) {
        return 1;
    }
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::optional<double> exponent;
    const bool is_written_out = ahead.take("^|**|e");
    const double sign = ahead.take("⁻") || (is_written_out && ahead.take("-|−")) ? -1 : 1;
    exponent = is_written_out ? ahead.take_number() : std::nullopt;
    while (!is_written_out && exponent < 10) {
        const auto* digit = std::ranges::find_if(raised, [&](const char* any) { return ahead.take(any); });
        if (digit == raised.end()) {
            break;
        }
        exponent = (exponent.value_or(0) * 10) + static_cast<double>(digit - raised.begin());
    }
    if (!exponent || *exponent > 15) {
        return 1;
    }
    cursor = ahead;
    return std::pow(10, sign * *exponent);
}

void take_suffixes(Cursor& cursor, Quantity& quantity) {
    Cursor ahead = cursor;
    ahead.take("-");
    if (const auto unit = take_unit(ahead); !unit.empty()) {
        quantity.unit = unit;
        cursor = ahead;
    }
    quantity.says_age |= cursor.take("old|-old|olds|-olds|of age|in age");
}

std::optional<End> take_end(Cursor& cursor, Quantity& quantity, Numerals numerals) {
    Cursor ahead = cursor;
    bool says_age = quantity.says_age;
    End end{take_comparison(ahead, says_age)};
    const bool is_compared = end.comparison.direction != 0;
    says_age |= is_compared && ahead.take("the age of|age of|age|aged");
    const bool has_sign = ahead.at > cursor.at && ahead.take("-|−");
    if (const auto value = ahead.take_number(numerals)) {
        end.value = (has_sign ? -*value : *value) * take_power_of_ten(ahead);
    } else if (Cursor unit = ahead; is_compared && (unit.take("twice|double"), take_upper_limit(unit))) {
        end.value = ahead.take("twice|double") ? 2 : 1;
    } else {
        return std::nullopt;
    }
    Quantity read = quantity;
    read.says_age = says_age;
    if (Cursor pair = ahead; pair.take("/")) {
        read.second = pair.take_number();
        ahead = read.second ? pair : ahead;
    }
    if (ahead.rest().starts_with('+') && !is_compared) {
        ahead.take("+");
        end.comparison.direction = 1;
    }
    take_suffixes(ahead, read);
    cursor = ahead;
    quantity = read;
    return end;
}

void limit(Bounds& bounds, const End& end) {
    if (end.comparison.direction >= 0) {
        bounds.low = end.value;
        bounds.excludes_low = end.comparison.is_strict;
    }
    if (end.comparison.direction <= 0) {
        bounds.high = end.value;
        bounds.excludes_high = end.comparison.is_strict;
    }
}

/// The upper end of "18 to 65", "between 7 and 10" or "> 25 and < 90".
bool take_upper_end(Cursor& cursor, Quantity& quantity, End lower, bool is_between, Numerals numerals) {
    Cursor ahead = cursor;
    const bool is_range = ahead.take("-|–|—|~|to|through|up to|and up to") || (is_between && ahead.take("and|&"));
    if (!is_range) {
        ahead.take(",");
        ahead.take("and|but|&");
    }
    Quantity read = quantity;
    auto upper = take_end(ahead, read, numerals);
    if (!upper || lower.comparison.direction < 0 || upper->comparison.direction > 0 ||
        (!is_range && (lower.comparison.direction == 0 || upper->comparison.direction == 0))) {
        return false;
    }
    if (!quantity.unit.empty() && quantity.unit != read.unit) {
        if (days_in(quantity.unit) == 0 || days_in(read.unit) == 0) {
            return false;
        }
        // "6 months to 5 years" runs to the end of the last year.
        const double ratio = days_in(read.unit) / days_in(quantity.unit);
        upper->value = std::round((upper->value + (upper->comparison.is_strict ? 0 : 1)) * ratio);
        upper->comparison.is_strict = true;
        read.unit = quantity.unit;
    }
    if (upper->value <= lower.value) {
        return false;
    }
    read.bounds = {lower.value, upper->value, lower.comparison.is_strict, upper->comparison.is_strict};
    quantity = read;
    cursor = ahead;
    return true;
}

/// The direction of "18 years or older", which follows its number. 0 if there is none.
int take_trailing_direction(Cursor& cursor, Quantity& quantity) {
    Cursor ahead = cursor;
    if (!ahead.take("or|and|, or")) {
        return 0;
    }
    const bool is_of_age = ahead.sees("older|younger");
    const int direction =
        take_direction(ahead, "older|more|above|over|greater|higher|up|longer", "younger|less|below|under|lower|fewer");
    // "18 years and less than 70" goes on to another number.
    if (direction == 0 || ahead.sees("than")) {
        return 0;
    }
    quantity.says_age |= is_of_age;
    take_suffixes(ahead, quantity);
    cursor = ahead;
    return direction;
}

/// The rest of "0, 1 or 2".
void take_further_grades(Cursor& cursor, Bounds& bounds) {
    for (Cursor ahead = cursor; ahead.take(",|or|, or|/|and|, and|&"); cursor = ahead) {
        ahead.take("class|grade|stage");
        if (ahead.take_number(Numerals::grades) != bounds.high + 1) {
            return;
        }
        ++bounds.high;
    }
}

} // namespace

std::string_view take_unit(Cursor& cursor) {
    if (take_upper_limit(cursor)) {
        return times_upper_limit;
    }
    constexpr std::size_t longest_unit = 48;
    const auto rest = cursor.rest();
    std::string key;
    std::string_view unit;
    for (std::size_t start = cursor.at, read = 0; read < std::min(rest.size(), longest_unit);) {
        const auto before = key.size();
        read += extend_key(key, rest.substr(read));
        if (key.size() == before) {
            continue;
        }
        const auto known = units().find(key);
        if (known == units().end()) {
            break;
        }
        const bool runs_on = read < rest.size() && (is_letter(rest[read]) || rest[read] == '/');
        if (!known->second.empty() && !runs_on) {
            unit = known->second;
            cursor.at = start + read;
        }
    }
    return unit;
}

std::optional<Quantity> take_quantity(Cursor& cursor, Numerals numerals) {
    Cursor ahead = cursor;
    const bool is_between = ahead.take("between|in between");
    ahead.take("from|ranging from|ranged from|ranges from|in the range of|in the range|within the range of|within the "
               "range|range");
    Quantity quantity{.says_age = is_between && ahead.take("the ages of|the age of|ages of|ages|age")};
    auto end = take_end(ahead, quantity, numerals);
    if (!end) {
        return std::nullopt;
    }
    if (!take_upper_end(ahead, quantity, *end, is_between, numerals)) {
        if (end->comparison.direction == 0) {
            end->comparison.direction = take_trailing_direction(ahead, quantity);
        }
        limit(quantity.bounds, *end);
        if (numerals == Numerals::grades && quantity.is_exact()) {
            take_further_grades(ahead, quantity.bounds);
        }
    }
    cursor = ahead;
    return quantity;
}

std::optional<Period> take_period(Cursor& cursor) {
    Cursor ahead = cursor;
    const auto count = ahead.take_number();
    if (count) {
        ahead.take_brackets();
        ahead.take("-");
    } else {
        ahead.take("a|an");
    }
    const auto unit = take_unit(ahead);
    if (days_in(unit) == 0 || count == 0) {
        return std::nullopt;
    }
    cursor = ahead;
    return Period{count.value_or(1), std::string(unit)};
}

double days_in(std::string_view unit) {
    constexpr auto lengths = std::to_array<std::pair<std::string_view, double>>(
        {{"years", 365.25}, {"months", 365.25 / 12}, {"weeks", 7}, {"days", 1}, {"hours", 1.0 / 24}});
    const auto found = std::ranges::find(lengths, unit, &std::pair<std::string_view, double>::first);
    return found == lengths.end() ? 0 : found->second;
}

} // namespace fcm::trials
