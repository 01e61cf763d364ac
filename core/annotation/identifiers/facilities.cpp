#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/words.h"

namespace fcm {
namespace {

constexpr int most_tokens = 10;
constexpr auto any_facility = cue::facility | cue::weak_facility;

bool is_acronym(const Scan& scan, int i) {
    return scan[i].shape == Shape::upper && scan[i].size() > 1 && scan.term_size(i) == 0 &&
           !scan.is(i, cue::generic | cue::stop | cue::plain) &&
           !scan.has(i, word_english | word_abbreviation | word_medical);
}

/// Whether a word tells one facility from another, as "Mercy" does and "Cardiology" does not.
bool is_distinctive(const Scan& scan, int i) {
    if (scan.is(i, cue::facility_kind) && !scan.is(i, cue::generic) &&
        (scan.is(i + 1, any_facility | cue::generic) || !scan.is(i, cue::plain))) {
        return scan.is_titled(i) || (scan.is_caseless(i) && !scan.starts_sentence(i));
    }
    if (!scan[i].is_word() || scan.is(i, any_facility | cue::generic | cue::stop | cue::plain | cue::weekday |
                                             cue::month | cue::title | cue::role | cue::credential)) {
        return false;
    }
    const auto like = likeness(scan, i);
    if (scan.is(i, cue::saint)) {
        return scan.is_titled(i) || scan.is_caseless(i);
    }
    if (scan.is_titled(i)) {
        const bool is_clinical = scan.term_size(i) > 0 || (scan.has(i, word_medical | word_abbreviation) &&
                                                           like == Likeness::none && !scan.has(i, word_starts_place));
        return !is_clinical && (like >= Likeness::ambiguous || scan.has(i, word_proper | word_starts_place) ||
                                !scan.starts_sentence(i) || scan.is_titled(i + 1));
    }
    if (scan[i].shape == Shape::lower) {
        return like == Likeness::listed || (scan.is_caseless(i) && scan.term_size(i) == 0 &&
                                            (like >= Likeness::ambiguous || scan.has(i, word_proper) ||
                                             read_place(scan, i).kind == PlaceKind::city));
    }
    return is_acronym(scan, i) ||
           (scan.is_shouted(i) && scan.term_size(i) == 0 &&
            (like >= Likeness::ambiguous || read_place(scan, i).kind != PlaceKind::none)) ||
           (scan.has(i, word_state_code) && scan.is_titled(i + 1));
}

bool is_name_word(const Scan& scan, int i) {
    return scan[i].is_word() && scan.is_free(i) && !scan.is(i, cue::stop | cue::title) &&
           ((scan[i].is_capitalised() && !scan.is_shouted(i)) || scan.is(i, any_facility | cue::facility_kind) ||
            is_distinctive(scan, i) || (scan.is_caseless(i) && scan.is(i, cue::generic) && !scan.is(i, cue::plain)));
}

/// The end of the capitalised words from `first`.
int read_words(const Scan& scan, int first) {
    int end = first + 1;
    while (end - first < most_tokens) {
        int next = end;
        if (scan.links(next, "-") || scan.is_one_of(next, "&") ||
            (scan.is_one_of(next, ".") && scan.is(next - 1, cue::saint)) ||
            (scan.is_one_of(next, "'") && scan.touches(next))) {
            ++next;
        } else if (scan.is(next - 1, any_facility) && (scan[next - 1].is_capitalised() || scan.is_caseless(next - 1)) &&
                   (scan.reads(next, "of"_word) ||
                    (scan.reads(next, "for"_word) && scan.is_titled(next + 1) && scan.term_size(next + 1) == 0))) {
            next += scan.reads(next + 1, "the"_word) ? 2 : 1;
        }
        if (!scan.adjoins(next) || !is_name_word(scan, next) || is_field_label(scan, next) ||
            (scan[next].shape == Shape::lower && !scan.is_caseless(next)) ||
            (next == end &&
             scan.is(next, scan.is(next - 1, any_facility) || !scan.is_titled(next) ? cue::plain | cue::weekday
                                                                                    : cue::weekday) &&
             !scan.is(next, any_facility | cue::facility_kind)) ||
            (scan[next].shape == Shape::upper && scan.has(next, word_abbreviation) && !scan.is(next, any_facility))) {
            break;
        }
        end = next + 1;
    }
    return end;
}

/// The start of the words of a name that ends in `head`.
int read_back(const Scan& scan, int head) {
    int first = head;
    while (head - first < most_tokens &&
           (scan.adjoins(first) || (scan[first].gap == Gap::line && scan.is_titled(first) && first == head &&
                                    scan.is(first - 2, cue::stop)))) {
        int word = first - 1;
        const bool is_pair = scan.reads(word, "and"_word) && scan.is_titled(first) && scan.is_titled(word - 1) &&
                             !scan.is(word - 1, any_facility) && !scan.starts_sentence(word - 1);
        if (scan.links(word, "-") || scan.is_one_of(word, "&") || is_pair ||
            (scan.is_one_of(word, "'") && scan.touches(word)) ||
            (scan.is_one_of(word, ".") && scan.is(word - 1, cue::saint)) ||
            (scan.reads(word, "of"_word) && first < head && scan.is_titled(word - 1) && scan.is_titled(first) &&
             !scan.starts_sentence(word - 1))) {
            --word;
        }
        const bool is_adjective = first == head && scan[head].shape == Shape::lower && scan.is(word, cue::generic) &&
                                  scan.is_titled(word - 1);
        if ((!is_name_word(scan, word) && !is_adjective) ||
            (scan.starts_sentence(word) && scan.is(word, cue::care | cue::person_verb | cue::role))) {
            break;
        }
        first = word;
    }
    return first;
}

bool holds_distinctive(const Scan& scan, int first, int end) {
    return std::ranges::any_of(std::views::iota(first, end), [&](int i) { return is_distinctive(scan, i); });
}

bool is_proper(const Scan& scan, int i) {
    return is_distinctive(scan, i) &&
           (scan.is(i, cue::saint) || read_place(scan, i).kind != PlaceKind::none || scan.is_unknown(i));
}

bool follows_preposition(const Scan& scan, int first) {
    const int at = scan.reads(first - 1, "the"_word) || scan.reads(first - 1, "our"_word) ? first - 2 : first - 1;
    return scan.reads(at, "at"_word) || scan.is_one_of(at, "@") || scan.is(at, cue::care);
}

/// Without capitals to go by, a name is what stands between a preposition and "hospital". Returns its start, or `head`.
int read_back_to_preposition(const Scan& scan, int head) {
    bool is_named = false;
    for (int at = head - 1; head - at <= 4 && scan[at].is_word() && scan.follows(at + 1) && !scan.is(at, cue::stop);
         --at) {
        is_named = is_named ||
                   (!scan.is(at, cue::generic | cue::plain | cue::role | any_facility) && scan.term_size(at) == 0 &&
                    !scan.has(at, word_abbreviation) && (!scan.has(at, word_medical) || scan.has(at, word_surname)));
        if (is_named && follows_preposition(scan, at)) {
            return at;
        }
    }
    return head;
}

void mark_around_head(Scan& scan, int head) {
    if (scan.is(head, cue::facility) && scan.is_caseless(head) && !scan.is(head + 1, cue::facility)) {
        const int first = read_back_to_preposition(scan, head);
        scan.mark(first, first < head ? head + 1 : head, IdentifierType::facility, Reason::facility);
    }
    const int first = read_back(scan, head);
    const int end = scan[head].is_capitalised() || scan.is_caseless(head) ? read_words(scan, head) : head + 1;
    if (end - first < 2 || (scan.is(end - 1, cue::eponym_noun) && !scan.is(end - 1, any_facility)) ||
        scan.is(end, cue::eponym_noun) || scan.term_size(head) > 1) {
        return;
    }
    const auto words = std::views::iota(first, end);
    const bool has_proper = std::ranges::any_of(words, [&](int i) { return is_proper(scan, i); });
    bool is_named = false;
    if (!scan.is(head, cue::facility)) {
        is_named =
            holds_distinctive(scan, first, head) &&
            (scan[head].is_capitalised()
                 ? (has_proper && !scan.is_shouted(head) &&
                    (!scan.has(first, word_first_name) || !scan.has(head, word_common_surname))) ||
                       (scan.is(head, cue::facility_kind) && scan.is_titled(head) && !scan.starts_sentence(first)) ||
                       follows_preposition(scan, first)
                 : has_proper && follows_preposition(scan, first));
    } else if (scan[head].shape == Shape::lower && !scan.is_caseless(head)) {
        is_named = has_proper || (holds_distinctive(scan, first, head) && !scan.starts_sentence(first));
    } else {
        is_named = holds_distinctive(scan, first, head) || (has_proper && scan.is_titled(head)) ||
                   (scan.reads(head + 1, "of"_word) && holds_distinctive(scan, head, end));
    }
    // Even everyday words make a name in "at Well Hall Clinic".
    is_named = is_named ||
               (scan.is_titled(head) && first < head && scan.is_titled(first) && follows_preposition(scan, first) &&
                !scan.is(first, cue::generic | any_facility) && scan.term_size(first) <= 1 &&
                scan.has(first, word_surname) && (scan.is(head, cue::facility_kind) || !scan.is(first, cue::plain)));
    // "General hospital" in lower case is any such hospital.
    const bool is_any =
        !scan.is_titled(head) && !has_proper && (scan.reads(first - 1, "a"_word) || scan.reads(first - 1, "an"_word));
    if (is_named && !is_any) {
        scan.mark(first, end, IdentifierType::facility, Reason::facility);
    }
}

/// "St. Brendan's", but not "St. John's wort" or a St. Jude valve.
void mark_saint(Scan& scan, int saint) {
    const int name = scan.skip(saint + 1, ".");
    const bool is_written_so = scan.is_titled(saint)
                                   ? scan.is_titled(name) && !scan.is(name, cue::stop | cue::plain)
                                   : scan.is_caseless(saint) && likeness(scan, name) == Likeness::listed;
    if (!is_written_so || !scan.follows(name) || !scan.is_free(name) ||
        (scan.touches(saint) && scan[saint - 1].is_number())) {
        return;
    }
    const int end = read_words(scan, name);
    if (!is_eponym(scan, saint, name + 1) && !is_eponym(scan, saint, end) &&
        read_place(scan, saint).end < end + (scan[end - 1].is_possessive() ? 1 : 0)) {
        scan.mark(saint, end, IdentifierType::facility, Reason::facility);
    }
}

/// "Seen at Larch Hollow", "transferred to UHNM".
void mark_after_preposition(Scan& scan, int first) {
    if (!follows_preposition(scan, first) || !is_name_word(scan, first) || scan[first].gap == Gap::paragraph ||
        is_field_label(scan, first)) {
        return;
    }
    const int end = read_words(scan, first);
    const bool has_article = !scan.reads(first - 1, "at"_word) && !scan.is(first - 1, cue::care);
    const int preposition = has_article ? first - 2 : first - 1;
    const bool is_at = scan.reads(preposition, "at"_word);
    const bool is_cared_for = scan.is(preposition, cue::care);
    const bool is_person = !is_at && scan.has(first, word_common_first_name) && !scan[end - 1].is_possessive();
    const bool is_level =
        scan.touches(end) && (scan[end].is_number() || (scan.links(end, "-/") && !scan.is_titled(end + 1)));
    if (is_person || is_level || is_eponym(scan, first, end) ||
        (read_place(scan, first).end >= end && !scan[end - 1].is_possessive())) {
        return;
    }
    const bool is_named = std::ranges::any_of(std::views::iota(first, end), [&](int i) {
        if (scan.is_titled(i)) {
            return is_distinctive(scan, i) && (!has_article || is_proper(scan, i) || end - first > 1);
        }
        return is_proper(scan, i) && !has_article &&
               (is_cared_for || likeness(scan, i) == Likeness::listed ||
                (is_acronym(scan, i) && !scan.is_shouted(i) && scan[i].size() > 2));
    });
    if (is_named) {
        scan.mark(first, end, IdentifierType::facility, Reason::facility);
    }
}

} // namespace

void mark_facilities(Scan& scan) {
    for (const int at : scan.leads()) {
        if (scan.is(at, any_facility) && scan.is_free(at)) {
            mark_around_head(scan, at);
        }
    }
    for (const int at : scan.leads()) {
        if (scan.is(at, cue::saint) && scan.is_free(at)) {
            mark_saint(scan, at);
        }
        mark_after_preposition(scan, at);
    }
}

} // namespace fcm
