#include "core/annotation/identifiers/finders.h"

namespace fcm {
namespace {

/// The tokens of "3/14".
constexpr int pair_size = 3;

bool is_day(const Scan& scan, int i) { return scan.digits(i) <= 2 && scan.is_between(i, 1, 31) && scan.is_free(i); }
bool is_month(const Scan& scan, int i) { return scan.digits(i) <= 2 && scan.is_between(i, 1, 12); }
bool is_year(const Scan& scan, int i) { return scan.digits(i) == 4 && scan.is_between(i, 1880, 2099); }
bool is_padded(const Scan& scan, int i) { return scan.digits(i) == 2 && scan.text(i)[0] == '0'; }

bool is_day_and_month(const Scan& scan, int one, int other) {
    return is_day(scan, one) && is_day(scan, other) && (is_month(scan, one) || is_month(scan, other));
}

bool has_cue_before(const Scan& scan, int first, std::uint64_t cues) {
    return scan.is(scan.skip_back(scan.skip_back(first - 1, "(~"), ":-."), cues);
}

/// Takes in the time of an ISO stamp: "T08:15:00+01:00".
int end_of_stamp(const Scan& scan, int end) {
    constexpr int most_tokens = 14;
    if (!scan.touches(end) || !scan.reads(end, "t"_word) || !scan[end + 1].is_number()) {
        return end;
    }
    int at = end + 2;
    while (at - end < most_tokens && scan.links(at, ":.+-") && scan[at + 1].is_number()) {
        at += 2;
    }
    return scan.touches(at) && scan.reads(at, "z"_word) ? at + 1 : at;
}

/// "20240203", with or without a time.
bool is_compact_date(const Scan& scan, int at) {
    const auto text = scan.text(at);
    const auto is_in = [&](std::size_t from, std::string_view lowest, std::string_view highest) {
        const auto part = text.substr(from, lowest.size());
        return part >= lowest && part <= highest;
    };
    return (text.size() == 8 || text.size() == 12 || text.size() == 14) && is_in(0, "1900", "2099") &&
           is_in(4, "01", "12") && is_in(6, "01", "31");
}

/// "14.ii.2019"
bool is_roman_date(const Scan& scan, int first) {
    static constexpr std::array months{"i"_word,   "ii"_word,   "iii"_word, "iv"_word, "v"_word,  "vi"_word,
                                       "vii"_word, "viii"_word, "ix"_word,  "x"_word,  "xi"_word, "xii"_word};
    return scan.links(first + 1, "./-") && std::ranges::contains(months, scan[first + 2].hash) && is_day(scan, first) &&
           scan.links(first + 3, "./-") && is_year(scan, first + 4);
}

/// "3/4/21", unless the numbers are part of a series, an outline or a measure.
bool is_date_with_unsure_year(const Scan& scan, int first, int second, int third, bool is_cued) {
    const char separator[] = {scan[first + 1].symbol, '\0'};
    const bool is_in_series = (scan.links(first - 1, separator) && scan[first - 2].is_number()) ||
                              (scan.links(third + 1, separator) && scan[third + 2].is_number() && separator[0] != '-');
    const bool is_outline = separator[0] == '.' && !is_cued && scan.digits(first) + scan.digits(second) < 3 &&
                            (!scan.follows(first) || scan.value(third) < 15);
    const bool is_measure = (scan.is_unit(third + 1) && !scan.is_letter(third + 1)) ||
                            (!is_cued && !is_padded(scan, first) && scan.comes_after(first, cue::score, 3));
    const bool fits =
        is_day_and_month(scan, first, second) && (scan.digits(third) == 2 || (is_cued && scan.digits(third) == 4));
    return fits && !is_in_series && !is_outline && !is_measure;
}

/// Three numbers. Returns their end, or `first`.
int read_full_date(const Scan& scan, int first) {
    if (is_roman_date(scan, first)) {
        return first + 5;
    }
    const bool is_spaced = scan[first + 1].is_number();
    const int step = is_spaced ? 1 : 2;
    const int second = first + step;
    const int third = second + step;
    // Dictation puts commas there.
    const auto* marks = is_year(scan, third) ? "/-.\\_," : "/-.\\_";
    if (!scan[third].is_number() ||
        (!is_spaced && !(scan.is_one_of(first + 1, marks) && scan.is_one_of(second + 1, marks)))) {
        return first;
    }
    const bool is_alike = scan[first + 1].symbol == scan[second + 1].symbol;
    const bool is_tight = !is_spaced && scan.touches(second) && scan.touches(third);
    const bool is_cued = has_cue_before(scan, first, cue::before_day_month | cue::birth);
    if (!is_cued && (is_spaced || (!is_tight && !scan.is_one_of(first + 1, "/")))) {
        return first;
    }
    if ((is_year(scan, first) && is_day_and_month(scan, second, third)) ||
        (is_day_and_month(scan, first, second) && is_year(scan, third))) {
        return is_alike || is_cued ? end_of_stamp(scan, third + 1) : first;
    }
    return is_alike && is_date_with_unsure_year(scan, first, second, third, is_cued) ? third + 1 : first;
}

int read_unmistakable_date(const Scan& scan, int first) {
    return is_compact_date(scan, first) ? end_of_stamp(scan, first + 1) : read_full_date(scan, first);
}

/// Whether two linked numbers are all there is: no part of a longer number, a code or a quantity.
bool is_lone_pair(const Scan& scan, int first) {
    const int end = first + pair_size;
    if (!scan.links(first + 1, "/-") || !scan[first + 2].is_number()) {
        return false;
    }
    const bool is_part = (scan.links(first - 1, "/.,") && scan[first - 2].is_number()) ||
                         (scan.links(end, "/.") && scan[end + 1].is_number()) || scan.is_unit(end) ||
                         (scan.touches(first) && scan[first - 1].is_word()) ||
                         (scan.touches(end) && scan.is_letter(end) && scan.links(end + 1, "."));
    return !is_part;
}

/// The heads of a table's columns: "3/4  3/5  3/6".
bool heads_column(const Scan& scan, int first) {
    const int next = first + pair_size;
    const auto is_day_after = [&](int later, int earlier) {
        return scan.links(later + 1, "/") && scan.links(earlier + 1, "/") && is_month(scan, later) &&
               scan.value(later) == scan.value(earlier) && is_day(scan, later + 2) &&
               scan.value(later + 2) > scan.value(earlier + 2) && scan.follows(later);
    };
    return (is_day_after(next, first) && is_day_after(next + pair_size, next)) ||
           (scan.is_marked(first - 1, IdentifierType::date) && is_day_after(first, first - pair_size));
}

/// Two numbers with a slash between them.
struct Ratio {
    int first = 0;
    int end = 0;
    int top = 0;
    int bottom = 0;

    [[nodiscard]] bool is_scale() const { return top <= bottom && (bottom <= 6 || bottom == 10); }
};

bool is_score(const Scan& scan, const Ratio& ratio, bool is_cued) {
    constexpr int reach_to_scale = 8;
    constexpr int reach_to_other = 4;
    const auto [first, end, top, bottom] = ratio;
    const bool is_scored =
        scan.is(end, cue::score) ||
        (ratio.is_scale() ? scan.reads(end, "of"_word) || scan.comes_after(first, cue::score, reach_to_scale)
                          : !is_cued && scan.comes_after(first, cue::score, reach_to_other));
    const bool says_date = has_cue_before(scan, first, cue::birth) ||
                           (scan.reads(first - 1, "on"_word) && bottom > 4 && !scan.is(end, cue::score));
    return is_scored && !says_date;
}

/// For numbers that could be a day and a month.
bool can_only_be_date(const Scan& scan, const Ratio& ratio) {
    const auto [first, end, top, bottom] = ratio;
    // Scales and sizes end on these; other days of the month mean nothing else after a month's number.
    const bool is_size = std::ranges::contains(std::array{15, 16, 18, 20, 24, 25, 30}, bottom) &&
                         !scan.is_term(first - 1, Group::procedure);
    // British notes count days and months as "14/7" and "18/12".
    const bool is_day_first = top > 12 && bottom != 7 && bottom != 12 && !scan.is_term(first - 1, Group::anatomy);
    return (is_day_first || (top <= 12 && bottom > 12 && !is_size)) && scan.standing(first) != Standing::detail &&
           !scan.is_term(first - 1, Group::drug) && !scan.is_term(first - 1, Group::lab);
}

/// At the head of a line, or before a time.
bool is_placed_as_date(const Scan& scan, const Ratio& ratio) {
    const auto [first, end, top, bottom] = ratio;
    const bool heads_line =
        scan.follows(first) ? scan.is_one_of(first - 1, "(") && scan.is_one_of(end + 1, ":") : scan.is_one_of(end, ":");
    const bool is_before_time = scan.digits(end) == 4 || (scan[end].is_number() && scan.links(end + 1, ":"));
    return !ratio.is_scale() && (heads_line || (is_before_time && scan.follows(end)));
}

bool is_month_and_short_year(const Scan& scan, int first) {
    return is_month(scan, first) && scan.digits(first + 2) == 2;
}

/// "3/14", where neither a year nor a leading zero tells.
bool is_ratio_a_date(const Scan& scan, int first, bool is_cued) {
    if (heads_column(scan, first)) {
        return true;
    }
    const int second = first + 2;
    const Ratio ratio{first, first + pair_size, scan.value(first), scan.value(second)};
    if (is_score(scan, ratio, is_cued)) {
        return false;
    }
    if (!is_day_and_month(scan, first, second)) {
        return is_month_and_short_year(scan, first) && ratio.bottom > 60 &&
               has_cue_before(scan, first, cue::before_date);
    }
    const bool is_fraction =
        ratio.top < ratio.bottom && ratio.bottom <= 4 && scan[ratio.end].is_word() && !scan.is(ratio.end, cue::stop);
    return (is_cued && !is_fraction) || can_only_be_date(scan, ratio) || is_placed_as_date(scan, ratio);
}

/// Two numbers, which are far more often a fraction, a score or a pressure.
bool is_short_date(const Scan& scan, int first) {
    const int second = first + 2;
    if (!is_lone_pair(scan, first)) {
        return false;
    }
    if (is_year(scan, first) || is_year(scan, second)) {
        const int month = is_year(scan, first) ? second : first;
        return is_month(scan, month) && (scan.digits(month) == 2 || (month == first && scan.is_one_of(first + 1, "/")));
    }
    const bool is_cued =
        has_cue_before(scan, first, cue::before_day_month | cue::birth) ||
        (scan.is_marked(first - 2, IdentifierType::date) &&
         (scan.is_one_of(first - 1, "-") || scan.reads(first - 1, "to"_word) || scan.reads(first - 1, "and"_word)));
    const bool has_zero = is_padded(scan, first) || is_padded(scan, second);
    if (scan.is_one_of(first + 1, "-")) {
        return is_cued && has_zero && is_day_and_month(scan, first, second);
    }
    if (has_zero) {
        return is_day_and_month(scan, first, second) || is_month_and_short_year(scan, first);
    }
    return is_ratio_a_date(scan, first, is_cued);
}

/// The end of a date that starts with a number, or `at`.
int read_date_at_number(const Scan& scan, int at) {
    if (const int end = read_unmistakable_date(scan, at); end > at) {
        return end;
    }
    if (is_short_date(scan, at)) {
        return at + pair_size;
    }
    // A month of another language or calendar: "8 mars 1983".
    const int month = scan.touches(at + 1) ? at + 2 : at + 1;
    const bool has_strange_month = is_day(scan, at) && scan[at + 1].is_word() && scan[month].is_word() &&
                                   scan.digits(month + 1) == 4 && scan.adjoins(month + 1) && !scan.is_unit(at + 1) &&
                                   !scan.is_unit(month + 2) && !scan.is(month, cue::month) &&
                                   (scan.is_unknown(month) || has_cue_before(scan, at, cue::birth));
    if (has_strange_month) {
        return month + 2;
    }
    return scan.digits(at) >= 6 && has_cue_before(scan, at, cue::birth) ? at + 1 : at;
}

/// The end of a day of the month at `at`, in digits or words, or `at`.
int read_day(const Scan& scan, int at) {
    if (is_day(scan, at)) {
        return scan.is(at + 1, cue::ordinal_ending) && scan.touches(at + 1) ? at + 2 : at + 1;
    }
    const bool is_tens = scan.reads(at, "twenty"_word) || scan.reads(at, "thirty"_word);
    const int last = is_tens ? scan.skip(at + 1, "-") : at;
    return scan.is(last, cue::ordinal_word) ? last + 1 : at;
}

/// The first day of "3-5" or "3rd and 5th", given the start of the last; else `first`.
int start_of_range(const Scan& scan, int first) {
    const int joint = first - 1;
    const bool is_range = scan.is_one_of(joint, "-&") || scan.reads(joint, "to"_word) || scan.reads(joint, "and"_word);
    const int earlier = scan.is(joint - 1, cue::ordinal_ending) ? joint - 2 : joint - 1;
    return is_range && is_day(scan, earlier) && scan.value(earlier) < scan.value(first) ? earlier : first;
}

/// The start of "3", "3rd of" or "twenty-third day of" before a month, or `month`.
int day_before(const Scan& scan, int month) {
    int end =
        scan.is_one_of(month - 1, "-/.") && scan.touches(month - 1) && (scan.touches(month) || !scan.follows(month - 2))
            ? month - 1
            : month;
    const bool has_of = scan.reads(end - 1, "of"_word);
    if (has_of) {
        end -= scan.reads(end - 2, "day"_word) ? 2 : 1;
    }
    if (scan[month].gap == Gap::paragraph || (scan.is_one_of(end, ".") && !scan.touches(month))) {
        return month;
    }
    for (int first = end - 3; first < end; ++first) {
        const bool is_part = scan.links(first - 1, "./:") && scan[first - 2].is_number();
        if (first >= 0 && read_day(scan, first) == end && !is_part && (has_of || !scan[first].is_word())) {
            return start_of_range(scan, first);
        }
    }
    return month;
}

/// The end of a year at `at`, after a month or a day, or `at`.
int read_year(const Scan& scan, int at, bool follows_day) {
    const int year = scan.reads(at, "of"_word) ? at + 1 : scan.skip(scan.skip(at, ",-/."), "'");
    if (scan[year].gap == Gap::paragraph || !scan.is_free(year) ||
        (scan.is_unit(year + 1) && !scan.is_letter(year + 1))) {
        return at;
    }
    const bool is_short =
        scan.digits(year) == 2 && !scan.links(year + 1, ":/.") && !scan.is(scan.skip(year + 1, "-"), cue::years) &&
        (scan.touches(year) ||
         (scan.follows(year) && year == at && (follows_day || scan.value(year) > 31 || scan.value(year) == 0)));
    return is_year(scan, year) || is_short ? year + 1 : at;
}

/// The name of a month, with the day beside it and a year before it, if it has them.
struct NamedMonth {
    int at = 0;
    int first = 0;
    int end = 0;
    bool is_short = false;
    bool is_sure = false; ///< Its spelling or its capital shows it to be no ordinary word
    bool has_day = false;
};

/// Takes in the "3rd", "the third" or "3-5" after the month.
void add_day_after(const Scan& scan, NamedMonth& month) {
    const int end = month.end;
    const auto* marks = month.is_short ? ".-/" : "-/";
    int day = scan.touches(end) ? scan.skip(end, marks) : end;
    day += scan.reads(day, "the"_word) ? 1 : 0;
    const int day_end = read_day(scan, day);
    const bool is_amount = (scan.is_unit(day_end) && !scan.is_letter(day_end)) ||
                           (scan.links(day_end, ".:") && scan[day_end + 1].is_number() && !is_year(scan, day_end + 1));
    if (day_end > day && scan[day].gap != Gap::paragraph && !is_amount &&
        (scan[day].is_number() || month.is_sure ||
         ((scan.is_titled(month.at) || scan.is_caseless(month.at)) && !scan[day_end].is_word()))) {
        month.has_day = true;
        const bool is_range = scan.is_one_of(day_end, "-&") && read_day(scan, day_end + 1) > day_end + 1;
        month.end = is_range ? read_day(scan, day_end + 1) : day_end;
    }
}

NamedMonth read_named_month(const Scan& scan, int at) {
    NamedMonth month{.at = at, .first = day_before(scan, at), .end = at + 1};
    month.is_short = scan[at].size() <= 4 && !scan.reads(at, "june"_word) && !scan.reads(at, "july"_word);
    const bool is_also_word = scan.has(at, word_english | word_abbreviation) || month.is_short;
    month.is_sure = !is_also_word || (scan.is_titled(at) && !scan.starts_sentence(at));
    month.has_day = month.first < at;
    if (!month.has_day) {
        if (const int year = scan.skip_back(at - 1, "-/"); is_year(scan, year) && scan.touches(at)) {
            month.first = year;
        }
        add_day_after(scan, month);
    }
    return month;
}

/// "3 May", but not "type 2 may recur".
bool is_date_with_day(const Scan& scan, const NamedMonth& month, bool is_cued) {
    const int at = month.at;
    const bool has_ordinal =
        scan.is(month.end - 1, cue::ordinal_ending) || scan.is(month.first + 1, cue::ordinal_ending);
    const bool has_of = scan.reads(at - 1, "of"_word);
    const bool is_verb = scan.reads(at, "may"_word) && !has_of && month.first < at && scan[at].shape != Shape::title &&
                         scan[month.end].is_word() && !is_cued;
    return (month.is_sure || is_cued || has_ordinal || has_of || scan.is(month.end - 1, cue::ordinal_word) ||
            scan.is_titled(at) || !scan.has(at, word_english | word_abbreviation)) &&
           !is_verb;
}

/// A month with neither a day nor a year after it.
bool is_date_alone(const Scan& scan, const NamedMonth& month, bool is_cued) {
    const int at = month.at;
    const int next = month.end;
    // "April Jones" and "his wife June" are left for the rules on names.
    const bool is_name = scan.has(at, word_first_name) &&
                         ((scan.is_titled(next) && scan.follows(next) && !scan.is(next, cue::stop)) || !is_cued);
    if (is_name) {
        return false;
    }
    if (month.is_sure) {
        return is_cued || !month.is_short;
    }
    const bool is_timed = scan.reads(at - 1, "in"_word) || scan.reads(at - 1, "since"_word);
    return is_timed && (scan[at].shape == Shape::lower || scan.is_shouted(at)) && !scan.reads(at, "dec"_word);
}

bool is_date(const Scan& scan, const NamedMonth& month, int year_end) {
    const bool is_cued =
        has_cue_before(scan, month.first, cue::before_date | cue::before_day_month | cue::relative_time | cue::birth);
    if (year_end > month.end) {
        return month.has_day || month.is_sure || is_cued || is_year(scan, year_end - 1) || scan.touches(year_end - 1);
    }
    return month.has_day ? is_date_with_day(scan, month, is_cued) : is_date_alone(scan, month, is_cued);
}

void mark_named_month(Scan& scan, int at) {
    const NamedMonth month = read_named_month(scan, at);
    const int year_end = read_year(scan, month.end, month.has_day);
    if (is_date(scan, month, year_end)) {
        const int weekday = scan.skip_back(month.first - 1, ",");
        scan.mark(month.has_day && scan.is(weekday, cue::weekday) ? weekday : month.first, year_end,
                  IdentifierType::date, Reason::date_form);
    }
}

/// "On the 14th", but not "on the 5th digit".
bool is_lone_day(const Scan& scan, int day) {
    const int next = day + 2;
    const bool ends_phrase = !scan[next].is_word() || (scan.is(next, cue::stop) && !scan[next + 1].is_number());
    return scan.is(day + 1, cue::ordinal_ending) && is_day(scan, day) && ends_phrase && !scan.is_one_of(next, "-") &&
           ((scan.reads(day - 1, "the"_word) &&
             (scan.is(day - 2, cue::before_day_month | cue::weekday) || scan.reads(day - 2, "by"_word)) &&
             !scan.reads(day - 2, "from"_word)) ||
            scan.is(day - 1, cue::weekday));
}

} // namespace

void mark_numeric_dates(Scan& scan) {
    for (const int at : scan.numbers()) {
        if (scan.is_free(at)) {
            scan.mark(at, read_unmistakable_date(scan, at), IdentifierType::date, Reason::date_form);
        }
    }
}

void mark_dates(Scan& scan) {
    for (const int at : scan.numbers()) {
        if (scan.is_free(at)) {
            scan.mark(at, read_date_at_number(scan, at), IdentifierType::date, Reason::date_form);
        }
    }
    for (const int at : scan.leads()) {
        if (!scan.is(at, cue::month | cue::holiday | cue::weekday) || !scan.is_free(at)) {
            continue;
        }
        if (scan.is(at, cue::month)) {
            mark_named_month(scan, at);
        } else if (scan.is(at, cue::holiday) && scan.term_size(at) == 0 && !scan.is(at - 1, cue::title) &&
                   !scan.is(at + 1, cue::eponym_noun)) {
            int end = at + 1;
            while (end - at < 4 && scan.is(end, cue::holiday)) {
                ++end;
            }
            scan.mark(at, read_year(scan, end, false), IdentifierType::date, Reason::date_form);
        } else if (scan.is(at, cue::weekday) && scan[at].size() > 5 && scan.is(at - 1, cue::relative_time)) {
            scan.mark(at, at + 1, IdentifierType::date, Reason::date_form);
        }
    }
    for (const int at : scan.numbers()) {
        if (is_lone_day(scan, at)) {
            scan.mark(at, at + 2, IdentifierType::date, Reason::date_form);
        }
    }
}

} // namespace fcm
