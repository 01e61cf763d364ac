#include "core/annotation/identifiers/codes.h"
#include "core/annotation/identifiers/finders.h"

// A long number goes unless something shows it to be a quantity, a range, a series of results or a medical detail.

namespace fcm {
namespace {

/// "800-1200" is a range, and "555-0147" is not.
bool is_range(const Scan& scan, int low) {
    const int from = scan.value(low);
    const int to = scan.value(low + 2);
    const bool is_shift = scan.digits(low) == 4 && scan.digits(low + 2) == 4 && from <= 2400 && to <= 2400 &&
                          from % 5 == 0 && to % 5 == 0;
    return is_shift || (from < to && scan.text(low + 2)[0] != '0' &&
                        ((from % 5 == 0 && to % 10 == 0) || (from >= 1900 && to <= 2100)));
}

/// Whether a test or a drug stands just before the number.
bool is_result(const Scan& scan, int first) {
    int before = scan.skip_back(first - 1, ":=(");
    before -= scan.is(before, cue::stop) && !scan.reads(before, "at"_word) && !scan.reads(before, "on"_word) ? 1 : 0;
    return scan.follows(first) &&
           (scan.is(before, cue::score) || scan.is_term(before, Group::lab) || scan.is_term(before, Group::drug) ||
            scan.is_term(before, Group::other) || scan.is_term(before, Group::anatomy));
}

/// Results in a row, decimals, doses that taper, years and the like.
bool is_series(const Scan& scan, int number, const DigitGroups& groups) {
    const auto all_are = [&](auto test) {
        return std::ranges::all_of(std::views::iota(number, groups.end),
                                   [&](int i) { return !scan[i].is_number() || test(i); });
    };
    const auto dots = std::ranges::count(groups.separators, '.');
    const bool has_decimals = dots > 0 && !groups.separators.contains("..") && groups.form != "4.4";
    const auto slashes = std::ranges::count(groups.separators, '/');
    const bool has_single_digits =
        std::ranges::count(groups.form.substr(std::min<std::size_t>(2, groups.form.size())), '1') > 1;
    if (is_dated(groups) || has_single_digits || has_decimals || slashes > 1 || (slashes == 1 && groups.digits < 9)) {
        return true;
    }
    if (groups.count() == 2 && groups.separators == "-" && is_range(scan, number)) {
        return true;
    }
    int row = number;
    while (number - row < 12 && scan[row - 1].is_number() && scan.adjoins(row)) {
        --row;
    }
    const bool is_one_long_code = groups.digits >= 10 && !groups.separators.contains(' ');
    return (is_result(scan, row) && !is_one_long_code) ||
           all_are([&](int i) { return scan.is_between(i, 1900, 2099); }) || all_are([&](int i) {
               return scan.text(i).ends_with('0') || (scan.digits(i) <= 2 && scan.text(i).ends_with('5'));
           });
}

/// Whether the token is joined to a number or to capitals before it.
bool continues_code(const Scan& scan, int first) {
    return scan.touches(first) &&
           (scan.is_one_of(first - 1, "-/.:*,")
                ? scan.touches(first - 1) && (scan[first - 2].is_number() || scan[first - 2].shape == Shape::upper)
                : scan[first - 1].shape == Shape::upper);
}

IdentifierType type_of(const Scan& scan, int first, const DigitGroups& groups) {
    if (groups.form == "3-2-4" || groups.form == "3 2 4") {
        return IdentifierType::ssn;
    }
    if (groups.form.starts_with("4 4 4") || groups.form.starts_with("4-4-4")) {
        return IdentifierType::account;
    }
    const bool is_fax = scan.comes_after(first, cue::fax_label, 4) ||
                        (scan.is_one_of(groups.end, "(") && scan.is(groups.end + 1, cue::fax_label));
    return is_fax ? IdentifierType::fax : IdentifierType::phone;
}

void mark_if_phone(Scan& scan, int number) {
    constexpr int fewest_digits = 7;
    int first = scan.touches(number) ? scan.skip_back(scan.skip_back(number - 1, "+"), "(") + 1 : number;
    const DigitGroups groups = read_groups(scan, first);
    const bool has_plus = scan.is_one_of(number - 1, "+") && scan.touches(number) &&
                          (!scan.touches(number - 1) || scan[number - 2].is_symbol());
    // The long postcodes of the Americas are left to the rules on addresses.
    if (groups.digits < fewest_digits || groups.form == "5-4" || groups.form == "5-3" ||
        (groups.count() == 1 && !has_plus)) {
        return;
    }
    const bool is_in_code = continues_code(scan, first);
    const bool has_prefix = is_in_code && groups.digits >= 8 && groups.count() > 2 && scan[first - 2].is_word() &&
                            scan.is_one_of(first - 1, "-") && scan.term_size(first - 2) == 0;
    if (has_prefix) {
        scan.mark(first - 2, groups.end, IdentifierType::id, Reason::unknown_number);
        return;
    }
    const bool is_dialled = has_plus || groups.form.starts_with("3-3-4") || groups.form == "3.3.4" ||
                            (scan.text(number)[0] == '0' && groups.digits >= 9 && !groups.form.starts_with("1.") &&
                             !groups.form.contains('/') && !groups.form.starts_with("4 4 4"));
    const bool is_amount = scan.is_unit(groups.end) && !scan.is_letter(groups.end) && groups.digits < 10;
    // Short groups with spaces are as often a row of results, unless a sentence goes on around them.
    const bool is_row = groups.digits == fewest_digits && groups.count() > 2 && !groups.form.starts_with('3');
    if (!is_dialled && (is_in_code || is_amount || is_row || is_series(scan, number, groups))) {
        return;
    }
    if (groups.digits <= 8 && groups.count() == 3 && scan.comes_after(first, cue::birth, 2)) {
        return;
    }
    first += scan.is_one_of(first, "(") && !scan.is_one_of(number + 1, ")") ? 1 : 0;
    scan.mark(first, end_of_extension(scan, groups.end), type_of(scan, first, groups), Reason::phone_form);
}

/// "no. 5512", and each of "nos. 260, 268 and 45", but not "a no. 15 blade".
bool is_numbered(const Scan& scan, const Code& code) {
    const int before = scan.skip_back(code.first - 1, ".:");
    const bool is_label = scan.is(before, cue::number_label) && !scan.is_one_of(before, "#") &&
                          (before < code.first - 1 || !scan.reads(before, "no"_word) ||
                           (code.longest_number >= 4 && scan[before - 1].is_word()));
    const bool is_size = code.digits < 3 && scan[code.end].is_word() && !scan.reads(code.end, "and"_word);
    const int other = scan.reads(before, "and"_word) || scan.is_one_of(before, ",") ? before - 1 : -1;
    const bool is_listed = scan.is_marked(other, IdentifierType::id) && scan[other].is_number() && code.letters == 0 &&
                           !scan.is(scan.skip(code.end, "-"), cue::years);
    return is_listed || (is_label && code.digits > 1 && !is_size && !scan.is(before - 1, cue::unit) &&
                         scan.term_size(before - 1) == 0);
}

/// Takes in whatever else touches a code, so that no part of it is left.
int end_of_code(const Scan& scan, int end) {
    const int limit = end + 16;
    while (end < limit && scan.links(end, "./,:") && scan.is_free(end + 1) &&
           (scan[end + 1].is_number() || scan.is_letter(end + 1)) && !scan[end + 1].is_symbol()) {
        end = std::max(end + 2, read_code(scan, end + 1, "-_/").end);
    }
    return end;
}

/// Digits, capitals and slashes in one word, which no measurement has: "2019/HC/114".
bool is_mixed_reference(const Scan& scan, int first) {
    const Code whole = read_code(scan, first, "-_/.");
    const auto tokens = std::views::iota(first, whole.end);
    return whole.digits >= 5 && whole.numbers > 1 && whole.letters > 0 &&
           std::ranges::any_of(tokens, [&](int i) { return scan.is_one_of(i, "/"); }) &&
           std::ranges::none_of(tokens,
                                [&](int i) {
                                    return scan[i].is_word() &&
                                           (scan[i].shape != Shape::upper || scan.is(i, cue::unit | cue::score) ||
                                            scan.standing(i) >= Standing::guessed);
                                }) &&
           !is_result(scan, first);
}

bool is_lettered_id(const Scan& scan, const Code& code) {
    const int first = code.first;
    const bool is_jumble = code.numbers >= 3 && code.digits + code.letters >= 11 && !code.has_word &&
                           code.digits >= 5 && scan.standing(first) != Standing::term && code.longest_word <= 5 &&
                           scan[code.end - 1].shape != Shape::lower;
    const bool is_prefixed = code.longest_number >= 4 && scan[first].shape == Shape::upper &&
                             !scan.has(first, word_abbreviation | word_english) && scan.term_size(first) == 0 &&
                             (code.digits >= 6 || code.letters > 2 || scan[first].size() > 1);
    const bool has_infix = code.numbers > 1 && code.digits >= 6 && code.longest_number >= 4 &&
                           scan[first].is_number() && scan.links(first + 1, "-") &&
                           scan[first + 2].shape == Shape::upper && !scan.is_unit(first + 2);
    return code.longest_number >= 5 || is_jumble || is_prefixed || has_infix;
}

bool is_numeric_id(const Scan& scan, const Code& code) {
    const int first = code.first;
    const bool is_round = scan.text(first).ends_with("00");
    if (code.numbers == 1 && scan.is_between(first, 1900, 2099) && scan.links(first + 1, ":") &&
        scan[first + 2].is_number()) {
        return true; // A year and a serial number: "2019:437"
    }
    if (code.numbers == 1) {
        return code.digits >= 8 ||
               (code.digits >= 5 &&
                (scan.text(first)[0] == '0' ||
                 (!is_result(scan, first) && !(is_round && (code.digits == 5 || scan.text(first).ends_with("000"))))));
    }
    // A reference and its year: "5512/22".
    const bool is_reference = code.numbers == 2 && scan.is_one_of(first + 1, "/") && !is_round &&
                              !is_result(scan, first) &&
                              !(scan.is_between(first, 1900, 2099) && scan.value(first + 2) == scan.value(first) + 1) &&
                              (scan.digits(first) >= 4 || (scan.digits(first) == 3 && scan.digits(first + 2) == 4) ||
                               scan.digits(first + 2) >= 5);
    const bool is_long = code.longest_number >= 5 || (code.numbers > 2 && code.longest_number == 4 &&
                                                      code.digits >= 8 && !scan.text(code.end - 1).ends_with("00"));
    return is_reference || (is_long && !is_round && !is_result(scan, first));
}

bool is_unknown_number(const Scan& scan, const Code& code) {
    const int first = code.first;
    const bool is_decimal = (scan.links(first - 1, ".,") && scan[first - 2].is_number()) ||
                            (scan.links(code.end, ".,") && scan[code.end + 1].is_number());
    if (is_quantity(scan, code) || scan.standing(first) == Standing::detail ||
        scan.standing(code.end - 1) == Standing::detail || scan.standing(code.end - 1) == Standing::guessed ||
        scan.is(first, cue::code_label) || scan.comes_after(first, cue::code_label, 4)) {
        return false;
    }
    if (is_numbered(scan, code)) {
        return true;
    }
    if (is_mixed_reference(scan, first)) {
        return true;
    }
    if (is_decimal) {
        return false;
    }
    return code.letters > 0 ? is_lettered_id(scan, code) : is_numeric_id(scan, code);
}

/// "51.5014, -0.1419"
void mark_if_coordinates(Scan& scan, int first) {
    const auto is_precise = [&](int at) {
        return scan.links(at + 1, ".") && scan.digits(at + 2) >= 4 && scan.is_between(at, 0, 180);
    };
    if (is_precise(first)) {
        int second = first + 3;
        while (second - first < 8 && (scan[second].is_symbol() || scan.is_letter(second)) && scan.follows(second)) {
            ++second;
        }
        scan.mark(first, is_precise(second) ? second + 3 : first, IdentifierType::location, Reason::format);
    }
}

} // namespace

void mark_phone_numbers(Scan& scan) {
    int read = 0;
    for (const int at : scan.numbers()) {
        // Nor is the rest of a series a number of its own, unless a space parts them.
        mark_if_coordinates(scan, at);
        if (scan.is_free(at) && scan.standing(at) != Standing::detail &&
            (at >= read || !scan.touches(at) || scan.is_one_of(at - 1, "(+"))) {
            mark_if_phone(scan, at);
        }
        read = scan.links(at + 1, "./") ? at + 3 : 0;
    }
}

void mark_unknown_numbers(Scan& scan) {
    int read = 0;
    for (const int number : scan.numbers()) {
        if (number < read || !scan.is_free(number)) {
            continue;
        }
        int first = number;
        const int word = scan.links(first - 1, "-_/") ? first - 2 : first - 1;
        if (scan.touches(first) && scan[word].is_word() && scan.is_free(word) &&
            (scan[word].size() <= 3 || !scan.has(word, word_english))) {
            first = word;
        }
        const Code code = read_code(scan, first, "-_/");
        read = code.end;
        if (code.digits >= 2 && is_unknown_number(scan, code)) {
            const bool is_vin = code.digits + code.letters == 17 && code.letters >= 3 && code.numbers > 1 &&
                                scan[code.end - 1].end - scan[first].begin == 17;
            scan.mark(first, end_of_extension(scan, end_of_code(scan, code.end)),
                      is_vin ? IdentifierType::vehicle : IdentifierType::id, Reason::unknown_number);
        }
    }
}

} // namespace fcm
