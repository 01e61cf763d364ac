#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/words.h"

namespace fcm {
namespace {

bool is_town_word(const Scan& scan, int i) {
    if (!scan[i].is_word() || !scan.is_free(i) ||
        scan.is(i, cue::stop | cue::title | cue::weekday | cue::month | cue::credential | cue::facility) ||
        is_field_label(scan, i)) {
        return false;
    }
    if (scan.is_titled(i)) {
        return !scan.is(i, cue::plain | cue::generic) || scan.is(i, cue::place_noun) ||
               read_place(scan, i).end > i + 1 ||
               (read_place(scan, i).kind == PlaceKind::city && scan.is_one_of(i + 1, ",") &&
                read_place(scan, i + 2).kind == PlaceKind::state);
    }
    return (scan.is_unknown(i) && scan[i].size() > 2) ||
           (scan.has(i, word_starts_place) && scan.is_caseless(i) && !scan.is(i, cue::plain | cue::generic) &&
            read_place(scan, i).kind == PlaceKind::city);
}

/// The end of a name that may be in no list.
int read_town(const Scan& scan, int first) {
    constexpr int most_tokens = 6;
    int end = std::max(first + 1, read_place(scan, first).end);
    while (end - first < most_tokens && !scan[end - 1].is_possessive()) {
        int next = scan.links(end, "-") ? end + 1 : end;
        if (scan.reads(next, "upon"_word) ||
            (next > end && scan[next].shape == Shape::lower && scan.links(next + 1, "-"))) {
            next = scan.skip(next + 1, "-");
        }
        if (!scan.adjoins(next) || !is_town_word(scan, next) ||
            (read_place(scan, next).kind > PlaceKind::city && !scan.is(next, cue::place_noun))) {
            break;
        }
        end = next + 1;
    }
    return end;
}

/// ", Ohio" or ", OH".
bool is_before_state(const Scan& scan, int end) {
    const int at = end + 1;
    const bool ends_phrase = !scan[at + 1].is_word() || !scan.follows(at + 1) || scan.is(at + 1, cue::stop);
    const bool is_code = scan.has(at, word_state_code) && scan[at].shape == Shape::upper && !scan.is_shouted(at) &&
                         ends_phrase && !scan.is(at, cue::credential);
    return scan.is_one_of(end, ",") && scan.follows(at) &&
           (is_code || (scan.is_titled(at) && read_place(scan, at).kind > PlaceKind::city));
}

/// "a man from Xyz". `before` is the word that leads to the name.
bool is_origin(const Scan& scan, int first, int before) {
    return scan.reads(before, "from"_word) && scan.is_unknown(first) &&
           (scan.is(before - 1, cue::person_noun) ||
            scan.is_marked(scan.skip_back(before - 1, ".,"), IdentifierType::name));
}

/// "Xyz County", "the town of Xyz".
bool has_place_noun(const Scan& scan, int first, int end, bool has_preposition) {
    const bool has_noun = end - first > 1 && scan.is(end - 1, cue::place_noun) != scan.is(first, cue::place_noun);
    const bool is_before_noun =
        scan.is(end, cue::place_noun) && scan.adjoins(end) && scan.is_titled(first) && !scan.starts_sentence(first);
    const bool follows_noun = scan.reads(first - 1, "of"_word) && scan.is(first - 2, cue::place_noun);
    return follows_noun || is_before_noun || (has_noun && (has_preposition || !scan.starts_sentence(first)));
}

/// For a listed town, which may be a name or a word as well.
bool is_used_as_town(const Scan& scan, int first, int end, int before, bool has_preposition) {
    // "To Charlotte" may be to a person, and "in reading" is no town.
    const bool is_inside =
        scan.reads(before, "in"_word) || scan.reads(before, "near"_word) || scan.reads(before, "from"_word);
    const bool follows_facility =
        scan.is_marked(scan.skip_back(first - 1, ","), IdentifierType::facility) && !scan.starts_sentence(first);
    return !scan[end - 1].is_possessive() && (scan.is_titled(first) || scan.is_unknown(first)) &&
           (scan.term_size(first) == 0 || scan.has(first, word_proper)) &&
           (follows_facility ||
            (has_preposition && (is_inside || !scan.has(first, word_common_first_name | word_common_surname))));
}

bool is_placed(const Scan& scan, int first, int end) {
    const Place place = read_place(scan, first);
    if (place.kind > PlaceKind::city && place.end >= end) { // "New York, NY"
        return is_before_state(scan, end) && scan.has(end + 1, word_state_code);
    }
    const bool is_listed = place.kind == PlaceKind::city;
    const int before =
        scan.reads(first - 1, "the"_word) ? first - 2 : scan.skip_back(scan.skip_back(first - 1, "\""), ":");
    const bool has_preposition =
        scan.is(before, cue::place_preposition) && (before == first - 1 || scan.is(end, cue::place_noun));
    if (is_eponym(scan, first, end) || (scan.term_size(first) > 0 && !is_listed) ||
        scan.standing(first) == Standing::detail) {
        return false;
    }
    if (scan.is(before, cue::residence) || is_origin(scan, first, before) ||
        has_place_noun(scan, first, end, has_preposition)) {
        return true;
    }
    if (is_before_state(scan, end)) {
        return has_preposition || is_listed || (scan.is_unknown(first) && !scan.has(first, word_first_name));
    }
    return is_listed && is_used_as_town(scan, first, end, before, has_preposition);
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
        if (is_placed(scan, at, end)) {
            scan.mark(at, end, IdentifierType::location,
                      place.kind == PlaceKind::city ? Reason::place_list : Reason::wording);
        } else if (place.kind > PlaceKind::city) {
            read = place.end;
        }
    }
}

} // namespace fcm
