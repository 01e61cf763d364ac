#include "core/annotation/identifiers/postcodes.h"

namespace fcm {
namespace {

/// The longest of `forms` that the characters from `first` have, with "A" for a letter and "9" for a digit.
int read_form(const Scan& scan, int first, std::span<const std::string_view> forms) {
    constexpr std::size_t longest = 10;
    std::string form;
    int end = first;
    for (int at = first; form.size() < longest && (at == first || scan.adjoins(at)) &&
                         (scan.is_free(at) || scan.mark_at(at).reason == Reason::phone_form);
         ++at) {
        if (scan[at].is_symbol() ? !scan.links(at, "-") : scan.is_titled(at)) {
            break;
        }
        if (scan[at].is_symbol()) {
            form += '-';
            continue;
        }
        form += at > first && !scan.touches(at) ? " " : "";
        form.append(std::min<std::size_t>(scan[at].size(), longest), scan[at].is_number() ? '9' : 'A');
        const bool is_whole = !scan.touches(at + 1) ||
                              (scan[at + 1].is_symbol() && !(scan.links(at + 1, ".,/:") && scan[at + 2].is_number()));
        const bool is_word = scan[at].is_word() && !scan.touches(at) && scan[at].shape == Shape::lower;
        end = is_whole && !is_word && std::ranges::contains(forms, form) ? at + 1 : end;
    }
    return end;
}

constexpr auto lettered_forms = std::to_array<std::string_view>(
    {"A9 9AA", "A99 9AA", "AA9 9AA", "AA99 9AA", "A9A 9AA", "AA9A 9AA", "A9A 9A9", "A9A9A9"});
constexpr auto other_forms = std::to_array<std::string_view>(
    {"9999",     "99999",  "999999",  "9999999", "99999999", "99999-9999", "99999-999", "9999-999", "99-999",
     "999-9999", "999 99", "999 999", "9999 AA", "9999AA",   "A-9999",     "A-99999",   "AA-9999",  "AA-99999",
     "A99AA",    "A999AA", "AA99AA",  "AA999AA", "A99 A9A9", "A99 AA99",   "A99 AAA9",  "A99 A999", "A99 AA9A"});

} // namespace

int read_lettered_postcode(const Scan& scan, int first) {
    if (!scan.touches(first + 1) || !scan[first + 1].is_number() || scan[first].size() > 2 || !scan[first].is_word()) {
        return first;
    }
    const int end = read_form(scan, first, lettered_forms);
    // "B12 1mg", "T2 3rd slice"
    const bool is_clinical = scan.is(end - 1, cue::unit | cue::ordinal_ending | cue::years) ||
                             scan.term_size(first) > 0 || scan.standing(first) == Standing::detail ||
                             (scan[first].shape == Shape::lower && !scan.is_caseless(first));
    return is_clinical ? first : end;
}

int read_postcode(const Scan& scan, int first) {
    if (scan.touches(first) && !scan[first - 1].is_symbol() && !scan.is_uncased_script(first - 1)) {
        return first;
    }
    if (!scan.is_free(first) && !scan.mark_at(first).starts) {
        return first;
    }
    if (!scan[first].is_number() && !(scan[first].size() <= 2 && scan.touches(first + 1))) {
        return first;
    }
    const int end = std::max(read_form(scan, first, lettered_forms), read_form(scan, first, other_forms));
    const bool is_part_of_phone = !scan.is_free(end) && !scan.mark_at(end).starts;
    return is_part_of_phone || (scan.is_unit(end) && !scan.is_letter(end)) ? first : end;
}

} // namespace fcm
