#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/words.h"

// A facility's name may be made of ordinary words, so it is found from its noun, or from the care given there.

namespace fcm {
namespace {

constexpr int most_tokens = 10;
constexpr auto any_facility = cue::facility | cue::weak_facility;

/// The "at" or the "admitted to" before a name, or -1.
int preposition_before(const Scan& scan, int first) {
    const int at = scan.reads(first - 1, "the"_word) || scan.reads(first - 1, "our"_word) ? first - 2 : first - 1;
    return scan.reads(at, "at"_word) || scan.is_one_of(at, "@") || scan.is(at, cue::care) ? at : -1;
}

/// Whether a word tells one facility from another, as "Mercy" does and "Cardiology" does not.
bool is_distinctive(const Scan& scan, int i) {
    if (scan.is(i, cue::facility_kind | cue::saint) && !scan.is(i, cue::generic) &&
        (scan.is(i + 1, any_facility | cue::generic) || !scan.is(i, cue::plain))) {
        return scan.is_titled(i) || (scan.is_caseless(i) && !scan.starts_sentence(i));
    }
    // Any word makes a name in "at LA General" and "to Well Hall Clinic".
    const bool is_state = scan.has(i, word_state_code) && scan[i].shape == Shape::upper;
    const bool is_surname = scan.is_titled(i) && scan.has(i, word_surname) &&
                            (scan.is(i + 1, cue::facility_kind) || scan.is(i + 2, cue::facility));
    if ((is_state || is_surname) && !scan.is(i, cue::stop | cue::generic | cue::title) && scan.is_titled(i + 1) &&
        (scan.is(i - 1, cue::place_preposition) || preposition_before(scan, i) >= 0)) {
        return true;
    }
    const bool is_clinical = (scan.standing(i) > Standing::unknown || scan.has(i, word_medical)) &&
                             likeness(scan, i) == Likeness::none && !scan.has(i, word_starts_place);
    if (!scan[i].is_word() || is_clinical || scan.term_size(i) > 0 ||
        scan.is(i, any_facility | cue::generic | cue::stop | cue::plain | cue::weekday | cue::month | cue::title |
                       cue::role | cue::credential)) {
        return false;
    }
    const bool is_name = likeness(scan, i) >= Likeness::ambiguous || read_place(scan, i).kind != PlaceKind::none;
    if (scan.is_titled(i)) {
        return is_name || (!scan.has(i, word_abbreviation) && (!scan.starts_sentence(i) || scan.is_titled(i + 1)));
    }
    return (is_name && (scan[i].is_capitalised() || scan.is_caseless(i))) || likeness(scan, i) == Likeness::listed;
}

bool is_name_word(const Scan& scan, int i) {
    const bool is_capitalised =
        scan.is_titled(i) || (scan[i].is_capitalised() && !scan.is_shouted(i) && !scan.has(i, word_abbreviation));
    return scan[i].is_word() && scan.is_free(i) && !scan.is(i, cue::stop | cue::title | cue::weekday) &&
           !is_field_label(scan, i) &&
           (is_capitalised || is_distinctive(scan, i) ||
            ((scan.is_caseless(i) || scan[i].is_capitalised()) &&
             scan.is(i, any_facility | cue::facility_kind | cue::generic) &&
             (!scan.is(i, cue::plain) || scan.is(i, cue::facility_kind))));
}

/// The furthest word of the name on one side of `from`, across hyphens, "of" and the like.
int reach_of_name(const Scan& scan, int from, int step) {
    int at = from;
    while (std::abs(at - from) < most_tokens) {
        int next = at + step;
        const int left = std::min(at, next + step);
        const bool is_of =
            scan.reads(next, "of"_word) && (step > 0 ? scan.is(at, any_facility) : scan.is(left, cue::facility));
        const bool is_pair = step < 0 && scan.reads(next, "and"_word) && scan.is_titled(at) && scan.is_titled(left) &&
                             !scan.is(left, any_facility) && !scan.starts_sentence(left);
        if (is_of || is_pair || scan.links(next, "-") || scan.is_one_of(next, "&'") ||
            (scan.is_one_of(next, ".") && scan.is(left, cue::saint))) {
            next += is_of && scan.reads(next + step, "the"_word) ? 2 * step : step;
        }
        const bool is_other =
            step > 0 ? next == at + 1 && scan.is(at, any_facility) && scan.is(next, cue::plain) &&
                           !scan.is(next, any_facility | cue::facility_kind)
                     : scan.starts_sentence(next) && scan.is(next, cue::care | cue::person_verb | cue::role);
        if (!scan.adjoins(std::max(at, next)) || !is_name_word(scan, next) || is_other) {
            break;
        }
        at = next;
    }
    return at;
}

bool holds(const Scan& scan, int first, int end, bool (*test)(const Scan&, int)) {
    return std::ranges::any_of(std::views::iota(first, end), [&](int i) { return test(scan, i); });
}

void mark_around_noun(Scan& scan, int noun) {
    const int first = reach_of_name(scan, noun, -1);
    const int end = scan[noun].is_capitalised() || scan.is_caseless(noun) ? reach_of_name(scan, noun, 1) + 1 : noun + 1;
    // Without capitals to go by, a name is whatever stands between a preposition and the noun.
    for (int at = noun - 1; scan.is_caseless(noun) && scan.is(noun, cue::facility) && noun - at <= 4 &&
                            scan[at].is_word() && !scan.is(at, cue::stop);
         --at) {
        if (preposition_before(scan, at) >= 0 && !scan.is(at, cue::generic | cue::plain | cue::role) &&
            scan.standing(at) <= Standing::unknown && !scan.has(at, word_abbreviation)) {
            scan.mark(at, end, IdentifierType::facility, Reason::facility);
        }
    }
    const bool is_placed = preposition_before(scan, first) >= 0;
    const bool is_any = !scan.is_titled(noun) && scan.is(first - 1, cue::article) && !scan.reads(first - 1, "the"_word);
    const bool has_proper = holds(scan, first, scan.is(noun, cue::facility) ? end : noun, is_strange) ||
                            scan.is(first, cue::saint) ||
                            (scan.is_titled(first) && read_place(scan, first).kind > PlaceKind::city);
    const bool is_person = scan.has(first, word_first_name) && scan.has(noun, word_common_surname);
    const bool is_sure_noun =
        scan.is(noun, cue::facility)
            ? has_proper || !is_any
            : is_placed || (scan.is_titled(noun) && (scan.is(noun, cue::facility_kind) || (has_proper && !is_person)));
    const bool is_part_of_term = scan.is(end, cue::eponym_noun) ||
                                 (scan.is(end - 1, cue::eponym_noun) && !scan.is(end - 1, any_facility)) ||
                                 scan.term_size(noun) > 1;
    if (end - first > 1 && is_sure_noun && !is_part_of_term &&
        holds(scan, first, scan.reads(noun + 1, "of"_word) || has_proper ? end : noun, is_distinctive)) {
        scan.mark(first, end, IdentifierType::facility, Reason::facility);
    }
}

/// "St. Brendan's", "seen at Larch Hollow" and "transferred to UHNM", but not "St. John's wort" or "sent to Orla".
void mark_without_noun(Scan& scan, int first) {
    const int preposition = preposition_before(scan, first);
    const bool is_saint = scan.is(first, cue::saint) && likeness(scan, scan.skip(first + 1, ".")) >= Likeness::faint &&
                          !scan[first - 1].is_number();
    if ((preposition < 0 && !is_saint) || !is_distinctive(scan, first) || !scan.is_free(first) ||
        (scan[first].gap == Gap::paragraph && !is_saint)) {
        return;
    }
    const int end = reach_of_name(scan, first, 1) + 1;
    const bool is_owned = scan[end - 1].is_possessive();
    const bool is_person =
        !is_saint && !is_owned && !scan.reads(preposition, "at"_word) && scan.has(first, word_common_first_name);
    const bool is_level = scan.touches(end) && (scan[end].is_number() || scan.links(end, "-/"));
    const bool is_named = is_saint ? end > first + 1
                                   : (scan.is_titled(first) && preposition == first - 1) ||
                                         (scan[first].is_capitalised() && scan.is_titled(end - 1) && end > first + 1) ||
                                         (scan.is_unknown(first) && scan[first].size() > 2);
    if (is_named && !is_person && !is_level && !is_eponym(scan, first, end) &&
        (read_place(scan, first).end < end || is_owned)) {
        scan.mark(first, end, IdentifierType::facility, Reason::facility);
    }
}

} // namespace

void mark_facilities(Scan& scan) {
    for (const int at : scan.leads()) {
        if (scan.is(at, any_facility) && scan.is_free(at)) {
            mark_around_noun(scan, at);
        }
    }
    for (const int at : scan.leads()) {
        mark_without_noun(scan, at);
    }
}

} // namespace fcm
