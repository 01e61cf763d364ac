#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/words.h"
#include "core/base/text.h"

namespace fcm {
namespace {

constexpr int most_tokens = 5;

bool follows_residence(const Scan& scan, int first) {
    const int before = scan.reads(first - 1, "the"_word)
                           ? first - 2
                           : scan.skip_back(scan.skip_back(scan.skip_back(first - 1, "\""), ":"), "\"");
    const int person = scan.skip_back(before - 1, ",.");
    return scan.is(before, cue::residence) ||
           (scan.reads(first - 1, "from"_word) &&
            ((scan[person].is_capitalised() && !scan.is_shouted(person) &&
              (likeness(scan, person) >= Likeness::ambiguous || scan.is_letter(person)) &&
              scan.term_size(person) == 0 && !scan.is(person, cue::eponym)) ||
             (scan.reads(person, "is"_word) && scan.is(person - 1, cue::person_noun))));
}

bool is_town_word(const Scan& scan, int i) {
    if (!scan[i].is_word() || !scan.is_free(i) ||
        scan.is(i, cue::stop | cue::title | cue::weekday | cue::month | cue::credential) || is_field_label(scan, i)) {
        return false;
    }
    if (scan.is(i, cue::facility) && read_place(scan, i).end <= i + 1) {
        return false;
    }
    if (scan.is_titled(i)) {
        return !scan.is(i, cue::plain | cue::generic) || scan.is(i, cue::place_noun) ||
               read_place(scan, i).end > i + 1 || scan.is_marked(scan.skip_back(i - 1, ","), IdentifierType::address);
    }
    if (scan[i].shape == Shape::upper && follows_residence(scan, i) &&
        !scan.has(i, word_english | word_abbreviation | word_state_code) && !scan.is(i, cue::generic)) {
        return true;
    }
    return scan.is_caseless(i) &&
           (likeness(scan, i) >= Likeness::unlisted ||
            (read_place(scan, i).kind == PlaceKind::city && !scan.is(i, cue::plain | cue::generic)));
}

/// The end of a name that may be in no list.
int read_town(const Scan& scan, int first) {
    int end = std::max(first + 1, read_place(scan, first).end);
    while (end - first < most_tokens && !scan[end - 1].is_possessive()) {
        int next = scan.links(end, "-") ? end + 1 : end;
        next += (scan.reads(next, "upon"_word) || (next > end && scan.is(next, cue::stop) && scan.links(next + 1, "-")))
                    ? scan.skip(next + 1, "-") - next
                    : 0;
        if (!scan.follows(next) || !is_town_word(scan, next) ||
            (read_place(scan, next).kind > PlaceKind::city && !scan.is(next, cue::place_noun))) {
            break;
        }
        end = next + 1;
    }
    return end;
}

/// 2 where a state and a postcode follow, 1 for ", Ohio" or ", OH", and 0 otherwise.
int state_after(const Scan& scan, int end) {
    const int at = scan.skip(end, ",");
    if (!scan.follows(at)) {
        return 0;
    }
    const Place place = read_place(scan, at);
    const bool is_code = scan.has(at, word_state_code) && !scan.is_titled(at) && !scan.links(at + 1, "-/");
    if (!is_code && place.kind <= PlaceKind::city) {
        return 0;
    }
    const int next = is_code ? at + 1 : place.end;
    if (scan.digits(scan.skip(next, ",")) == 5 && !scan.is_unit(next + 1)) {
        return 2;
    }
    if (!is_code) {
        return (at > end || place.kind == PlaceKind::state) &&
                       scan[at].is_capitalised() == scan[end - 1].is_capitalised()
                   ? 1
                   : 0;
    }
    const bool ends_phrase = !scan[at + 1].is_word() || !scan.follows(at + 1) || scan.is(at + 1, cue::stop);
    const bool is_word = scan.has(at, word_english) && (scan[at].shape == Shape::lower || scan.is_shouted(at));
    return at > end && ends_phrase && !is_word && (scan[at].shape == Shape::upper || scan.is_caseless(at)) ? 1 : 0;
}

bool has_town_ending(std::string_view word) {
    static constexpr std::array endings{"ville", "burg",  "burgh", "borough", "boro", "bury", "town",
                                        "field", "ford",  "wick",  "wich",    "port", "dale", "chester",
                                        "shire", "mouth", "stead", "ton",     "ham",  "wood", "haven"};
    return std::ranges::any_of(
        endings, [&](std::string_view ending) { return word.size() > ending.size() + 2 && word.ends_with(ending); });
}

bool is_placed_town(const Scan& scan, int first, int end) {
    const Place place = read_place(scan, first);
    const int state = state_after(scan, end);
    const int before = scan.skip_back(scan.skip_back(first - 1, ",:"), ".");
    const bool follows_address =
        scan[first].gap != Gap::paragraph &&
        (scan.is_one_of(first - 1, ",") || !scan.follows(first) || before == first - 1) &&
        (scan.is_marked(before, IdentifierType::address) || scan.is_marked(before, IdentifierType::location));
    if (place.kind > PlaceKind::city && place.end >= end) { // "New York, NY"
        return state > 0 && scan.has(scan.skip(end, ","), word_state_code);
    }
    const bool is_listed = place.kind == PlaceKind::city && place.end == end;
    const bool is_unfamiliar = likeness(scan, first) >= Likeness::unlisted;
    const bool is_credential = scan.is(scan.skip(end, ","), cue::credential);
    const bool has_preposition = scan.is(first - 1, cue::place_preposition) ||
                                 (scan.reads(first - 1, "the"_word) && scan.is(first - 2, cue::place_preposition) &&
                                  scan.reads(end, "area"_word));
    if (state == 2 || ((scan.is(end - 1, cue::place_noun) != scan.is(first, cue::place_noun)) && end - first > 1 &&
                       (has_preposition || is_listed || scan.reads(end - 1, "county"_word)))) {
        return true;
    }
    if (is_eponym(scan, first, end) || (scan.term_size(first) > 0 && !is_listed)) {
        return false;
    }
    if (follows_residence(scan, first)) {
        return true;
    }
    if (follows_address) {
        return is_listed || state > 0 ||
               (scan.is_marked(before, IdentifierType::address) && (scan.follows(first) || is_unfamiliar)) ||
               has_town_ending(scan.text(end - 1));
    }
    if (state > 0) {
        return has_preposition ||
               (!is_credential && (is_listed || (is_unfamiliar && !scan.has(first, word_first_name)))) ||
               (is_listed && !scan.has(first, word_common_surname | word_first_name));
    }
    const bool is_loosely_placed = !scan.reads(first - 1, "in"_word) && !scan.reads(first - 1, "from"_word);
    const bool may_be_person = end - first == 1 && scan.has(first, word_common_first_name | word_common_surname) &&
                               scan.is(first - 1, cue::place_preposition);
    if (scan.is(first, cue::eponym) ? is_loosely_placed || !is_listed
                                    : is_loosely_placed && may_be_person && !scan.has(first, word_english)) {
        return false;
    }
    const bool follows_facility = scan.is_marked(before, IdentifierType::facility) && !scan.starts_sentence(first);
    if (is_listed) {
        const bool is_word = scan.has(first, word_english | word_medical | word_abbreviation) && end - first == 1;
        return (has_preposition || follows_facility || scan.reads(first - 1, "at"_word)) &&
               (scan.is_titled(first) ? scan.term_size(first) == 0 || scan.has(first, word_proper) : !is_word) &&
               !scan[end - 1].is_possessive();
    }
    return has_preposition && scan.is_titled(first) && !scan.has(first, word_common_first_name) &&
           !scan[end - 1].is_possessive() &&
           ((has_town_ending(scan.text(end - 1)) && !scan.has(end - 1, word_english)) ||
            (place.kind == PlaceKind::city && scan.reads(first - 1, "in"_word)) ||
            (scan.reads(first - 1, "in"_word) && likeness(scan, first) == Likeness::unlisted && !scan[end].is_word()));
}

} // namespace

void mark_placed_towns(Scan& scan) {
    int read = 0;
    for (const int at : scan.leads()) {
        if (at < read || !is_town_word(scan, at)) {
            continue;
        }
        const int end = read_town(scan, at);
        const Place place = read_place(scan, at);
        if (is_placed_town(scan, at, end)) {
            scan.mark(at, end, IdentifierType::location,
                      place.kind == PlaceKind::city ? Reason::place_list : Reason::wording);
        } else if (place.kind > PlaceKind::city) {
            read = place.end;
        }
    }
}

void mark_listed_towns(Scan& scan) {
    int read = 0;
    for (const int at : scan.leads()) {
        if (at < read || !scan.is_free(at) || (!scan.is_titled(at) && !scan.is_caseless(at))) {
            continue;
        }
        const Place place = read_place(scan, at);
        read = place.end;
        if (place.kind != PlaceKind::city || is_eponym(scan, at, place.end) || scan.is(at, cue::eponym)) {
            continue;
        }
        const bool is_word = scan.has(at, word_english | word_abbreviation | word_rare) || scan.term_size(at) > 0 ||
                             scan.is(at, cue::plain | cue::generic | cue::stop);
        const bool is_one_of_a_kind = scan.is(at - 1, cue::article) && !scan.reads(at - 1, "the"_word);
        const bool is_maker = (scan.is(at - 1, cue::article) || scan.links(at - 1, "-")) &&
                              scan.has(at, word_common_surname) && is_attributive(scan, at, place.end);
        const bool is_thing = (is_one_of_a_kind || is_maker) &&
                              !scan.is(place.end, cue::facility | cue::weak_facility | cue::role | cue::person_noun);
        if (place.end - at > 1 ? scan.is_titled(at) || !scan.has(place.end - 1, word_english) || !is_word
                               : !is_word && !is_thing && scan[at].size() > (scan.is_titled(at) ? 3U : 5U)) {
            scan.mark(at, place.end, IdentifierType::location, Reason::place_list);
        }
    }
}

} // namespace fcm
