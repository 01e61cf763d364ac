#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/words.h"

namespace fcm {
namespace {

bool is_compass_point(const Scan& scan, int i) {
    return scan[i].is_capitalised() && scan[i].size() <= 2 &&
           scan.text(i).find_first_not_of("NSEW") == std::string_view::npos;
}

/// The end of "Apt 4B", "Suite #200" or "PO Box 12" at `at`, or `at`.
int read_dwelling(const Scan& scan, int at) {
    int number = at;
    while (number - at < 8 && (scan.is(number, cue::dwelling) || scan.is_one_of(number, number > at ? ".#" : "#"))) {
        ++number;
    }
    const bool is_by_mouth = scan.reads(scan.skip_back(number - 1, "."), "o"_word); // "P.O." with no box
    if (number == at || is_by_mouth || !scan.follows(number) ||
        !(scan[number].is_number() ||
          (scan.is_letter(number) && scan[number].is_capitalised() && !scan[number + 1].is_word()))) {
        return at;
    }
    int end = number + 1;
    while (end - number < 4 && scan.touches(end) && (!scan[end].is_symbol() || scan.links(end, "-"))) {
        ++end;
    }
    return end;
}

/// Where a house number that ends at `last` starts: "12", "221B", "14-16". -1 if there is none.
int house_number(const Scan& scan, int last) {
    int first = scan.is_letter(last) && scan.touches(last) ? last - 1 : last;
    if (scan.digits(first) == 0 || scan.digits(first) > 5 || !scan.is_free(first)) {
        return -1;
    }
    first -= scan.links(first - 1, "-/") && scan[first - 2].is_number() ? 2 : 0;
    return scan.links(first - 1, ".") && scan[first - 2].is_number() ? -1 : first;
}

void mark_street_before(Scan& scan, int suffix) {
    constexpr int most_tokens = 7;
    const bool is_weak = scan.is(suffix, cue::weak_street);
    int first = suffix;
    bool is_titled = true;
    bool is_proper = false;
    while (suffix - first < most_tokens && scan.follows(first)) {
        int word = first - 1;
        word -=
            scan.links(word, "-") || (scan.is_one_of(word, ".") &&
                                      (scan.is_letter(word - 1) || scan.is(word - 1, cue::saint | cue::name_suffix)))
                ? 1
                : 0;
        if (scan.is(word, cue::ordinal_ending) && scan.touches(word) && scan[word - 1].is_number()) {
            first = word - 1;
            is_proper = is_proper || !is_weak || scan.is_titled(suffix);
            continue;
        }
        const bool is_other = scan.is(word, cue::stop | cue::unit | cue::years) && !is_compass_point(scan, word);
        if (!scan[word].is_word() || !scan.is_free(word) || is_other ||
            (scan.touches(word) && scan[word - 1].is_number()) ||
            (first < suffix && is_titled && !scan[word].is_capitalised()) ||
            scan.term_size(word) > (scan.is_titled(suffix) ? 9 : 0)) {
            break;
        }
        is_titled = is_titled && (scan.is_titled(word) || is_compass_point(scan, word));
        is_proper = is_proper || likeness(scan, word) >= Likeness::ambiguous;
        first = word;
    }
    if (first == suffix || (scan.touches(suffix) && scan[suffix - 1].is_number())) {
        return;
    }
    const int number = scan.follows(first) ? house_number(scan, scan.skip_back(first - 1, ",")) : -1;
    int end = suffix + 1;
    const bool is_cued = scan.comes_after(number < 0 ? first : number, cue::address_label | cue::residence, 3);
    const bool is_title = (scan.is(suffix, cue::title | cue::saint)) && scan.is_titled(scan.skip(end, ".")) &&
                          !scan.is(scan.skip(end, "."), cue::stop | cue::dwelling | cue::plain) &&
                          read_place(scan, scan.skip(end, ".")).kind == PlaceKind::none && !is_cued;
    bool is_street = false;
    if (number >= 0) {
        const bool is_closed = scan.is_one_of(scan.skip(end, "."), ",") && is_proper;
        is_street = !is_weak || is_cued || is_closed ||
                    (is_titled && scan.is_titled(suffix) && !is_title && !scan.is(suffix, cue::eponym_noun));
    } else if (is_titled) {
        first +=
            scan.starts_sentence(first) && first + 1 < suffix && likeness(scan, first) < Likeness::ambiguous ? 1 : 0;
        is_street = (scan.is_titled(suffix) && !scan.is(first, cue::title | cue::role | cue::relative) &&
                     !scan.is(first - 2, cue::title) &&
                     (is_weak ? scan.reads(first - 1, "on"_word) && !is_title
                              : !scan.has(suffix, word_common_surname) || !scan.has(first, word_common_first_name))) ||
                    is_cued;
    } else {
        is_street = is_cued && (is_proper || !is_weak) && scan.is_caseless(suffix);
    }
    if (!is_street || (number < 0 && scan.is(end, cue::facility))) {
        return;
    }
    const bool is_shortened = scan[suffix].size() <= 4 && !scan.has(suffix, word_english);
    if (const int next = is_shortened ? scan.skip(end, ".") : end;
        is_compass_point(scan, next) && scan.follows(next) && !(scan.touches(next + 1) && scan[next + 1].is_number())) {
        end = next + 1;
    }
    for (int count = 0; count < 2; ++count) {
        const int unit = scan.skip(scan.skip(end, "."), ",");
        end = read_dwelling(scan, unit) > unit ? read_dwelling(scan, unit) : end;
    }
    scan.mark(number < 0 ? first : number, end, IdentifierType::address, Reason::format);
}

/// "12 Rue de la Paix", "Calle Mayor 5", "4410 Highway 9".
void mark_street_after(Scan& scan, int prefix) {
    const int number = house_number(scan, scan.skip_back(prefix - 1, ","));
    int end = prefix + 1;
    while (end - prefix < 6 && scan.follows(end) && scan.is_free(end) &&
           (scan.is_titled(end) || scan.is(end, cue::particle | cue::street_prefix))) {
        ++end;
    }
    const bool ends_in_number = scan[end].is_number() && scan.follows(end) && !scan.is_unit(end + 1);
    if (scan.is_titled(prefix) &&
        ((number >= 0 && (end > prefix + 1 || ends_in_number)) || (end > prefix + 1 && ends_in_number))) {
        scan.mark(number >= 0 ? number : prefix, ends_in_number ? end + 1 : end, IdentifierType::address,
                  Reason::format);
    }
}

/// The form of the characters from `first`, with "A" for a letter and "9" for a digit, and their end.
std::pair<std::string, int> read_form(const Scan& scan, int first) {
    constexpr std::size_t longest = 8;
    std::string form;
    int end = first;
    for (; form.size() <= longest && !scan[end].is_symbol() && (end == first || scan.touches(end)); ++end) {
        form.append(std::min<std::size_t>(scan[end].size(), longest), scan[end].is_number() ? '9' : 'A');
    }
    return {form, end};
}

bool follows_place(const Scan& scan, int first) {
    const int at = scan.skip_back(scan.skip_back(first - 1, ",("), ".");
    return scan.is_marked(at, IdentifierType::location) || scan.is_marked(at, IdentifierType::address) ||
           scan.comes_after(first, cue::zip_label, 3);
}

/// The capitalised words that lead up to a postcode are its address, whatever they are.
void mark_before_postcode(Scan& scan, int postcode) {
    constexpr int most_tokens = 14;
    int end = postcode;
    for (int at = postcode - 1; postcode - at <= most_tokens; --at) {
        const bool is_region = scan.has(at, word_state_code) || read_place(scan, at).kind > PlaceKind::city ||
                               read_place(scan, at - 1).kind > PlaceKind::city;
        const bool is_part =
            scan.is_free(at) && !is_region && !scan.is(at, cue::any_label | cue::address_label) &&
            ((scan.is_titled(at) && (!scan.starts_sentence(at) || !scan.is(at, cue::stop | cue::plain))) ||
             (scan.digits(at) > 0 && scan.digits(at) <= 4 && end > at + 1));
        if (!is_part || !scan.follows(at + 1)) {
            scan.mark(at + 1, end, IdentifierType::address, Reason::wording);
            end = is_part ? at + 1 : at;
        }
        if (scan[at + 1].gap == Gap::paragraph || (!is_part && !scan.is_one_of(at, ",") &&
                                                   !(scan[at].is_capitalised() && (is_region || !scan.is_free(at))))) {
            break;
        }
    }
}

void mark_postcode(Scan& scan, int first, int end) {
    scan.mark(first, end, IdentifierType::zip, Reason::format);
    mark_before_postcode(scan, first);
}

/// British, Canadian and Irish codes.
void mark_lettered_postcode(Scan& scan, int first) {
    auto [form, end] = read_form(scan, first);
    if (form.size() <= 4 && scan[end].gap == Gap::space) {
        const auto [inward, inward_end] = read_form(scan, end);
        form += inward;
        end = inward_end;
    }
    static constexpr std::array forms{"A99AA", "A999AA", "AA99AA", "AA999AA", "A9A9AA", "AA9A9AA", "A9A9A9"};
    const bool is_irish = form.size() == 7 && form.starts_with("A99A") && follows_place(scan, first);
    if (!std::ranges::contains(forms, std::string_view(form)) && !is_irish) {
        return;
    }
    const bool is_clinical =
        scan.is(end - 1, cue::unit | cue::ordinal_ending | cue::years) || scan[first].shape != Shape::upper ||
        scan.term_size(first) > 0 || scan.comes_after(first, cue::code_label, 2) || (end - first == 3) ||
        (form.back() == 'A' ? scan[end - 1].shape != Shape::upper ||
                                  scan.text(end - 1).find_first_of("CIKMOV") != std::string_view::npos
                            : scan.touches(first + 3));
    if (!is_clinical || follows_place(scan, first)) {
        mark_postcode(scan, first, end);
    }
}

void mark_numeric_postcode(Scan& scan, int at) {
    const int before = scan.skip_back(scan.skip_back(at - 1, ","), ".");
    const bool is_code =
        scan.has(before, word_state_code) && (scan[before].shape == Shape::upper || scan.is_caseless(before));
    const bool is_sure_code = is_code && (!scan.has(before, word_english | word_abbreviation) ||
                                          scan.is_one_of(before - 1, ",") || follows_place(scan, before));
    const auto ends_state = [&](int first) {
        const Place place = read_place(scan, first);
        return place.end == before + 1 && place.kind == PlaceKind::state;
    };
    const bool is_placed = scan.digits(at) == 5
                               ? is_sure_code || ends_state(before) || ends_state(before - 1) || follows_place(scan, at)
                               : scan.is(before, cue::region) && follows_place(scan, before);
    const int end = scan.links(at + 1, "-") && scan.digits(at + 2) == 4 ? at + 3 : at + 1;
    if (!scan.is_unit(end) &&
        (is_placed || (scan.digits(at) == 5 && scan.is_marked(end, IdentifierType::location) && scan.follows(end)))) {
        mark_postcode(scan, at, end);
    }
}

/// A house name or a village that no rule knows.
void mark_rest_of_address(Scan& scan, int label) {
    constexpr int most_tokens = 24;
    const int first = label + 2;
    for (int at = first; at - first < most_tokens &&
                         (at == first ? scan[at].gap != Gap::paragraph : scan.follows(at)) && !is_field_label(scan, at);
         ++at) {
        if (scan.is_one_of(at, ".;") && scan[at - 1].size() > 3) {
            break;
        }
        if (const Place place = read_place(scan, at); place.kind > PlaceKind::city) {
            at = place.end - 1;
            continue;
        }
        int end = at;
        while (end - first < most_tokens && scan.is_free(end) && (end == at || scan.follows(end)) &&
               !is_field_label(scan, end) &&
               (scan[end].is_number() || ((scan[end].is_capitalised() || scan.is_caseless(end)) &&
                                          !scan.has(end, word_state_code) && !scan.is(end, cue::stop | cue::plain)))) {
            ++end;
        }
        scan.mark(at, end, IdentifierType::address, Reason::field_label);
    }
}

} // namespace

void mark_streets(Scan& scan) {
    for (const int at : scan.numbers()) {
        static constexpr std::array endings{"straße", "strasse", "straat", "gatan", "gasse", "laan", "vej"};
        if (scan.is_titled(at - 1) && scan.digits(at) <= 4 &&
            std::ranges::any_of(endings, [&](const char* ending) { return scan.text(at - 1).ends_with(ending); })) {
            scan.mark(at - 1, at + 1, IdentifierType::address, Reason::format);
        }
    }
    for (const int at : scan.leads()) {
        if (!scan.is(at, cue::street | cue::weak_street | cue::street_prefix | cue::dwelling) || !scan.is_free(at)) {
            continue;
        }
        if (scan.is(at, cue::street_prefix)) {
            mark_street_after(scan, at);
        }
        if (scan.is(at, cue::street | cue::weak_street)) {
            mark_street_before(scan, at);
        } else if (scan.is(at, cue::dwelling) && !scan.is(at, cue::plain) && !scan.is_unit(read_dwelling(scan, at)) &&
                   (scan[at].is_capitalised() || !scan.has(at, word_english))) {
            scan.mark(at, read_dwelling(scan, at), IdentifierType::address, Reason::format);
        }
    }
}

void mark_postcodes(Scan& scan) {
    for (const int at : scan.numbers()) {
        if (!scan.is_free(at)) {
            continue;
        }
        if (scan.digits(at) == 4 || scan.digits(at) == 5) {
            mark_numeric_postcode(scan, at);
        } else if (scan.touches(at) && scan[at - 1].is_word() && scan[at - 1].size() <= 2 &&
                   !(scan.touches(at - 1) && scan[at - 2].is_number())) {
            mark_lettered_postcode(scan, at - 1);
        }
    }
    for (const int at : scan.leads()) {
        if (scan.is(at, cue::address_label) && scan.is_one_of(at + 1, ":")) {
            mark_rest_of_address(scan, at);
        }
    }
}

} // namespace fcm
