#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/name_parts.h"

namespace fcm {
namespace {

using enum Likeness;

bool starts_name_after_title(const Scan& scan, int title, int at) {
    if (!scan[at].is_word() || scan[at].gap == Gap::paragraph || scan.is(at, cue::title) || is_field_label(scan, at)) {
        return false;
    }
    const auto like = likeness(scan, at);
    const bool has_full_stop = at > title + 1;
    const bool is_plain = scan.is(at, cue::stop | cue::plain | cue::generic | cue::person_verb);
    // "MR", "MS" and "DR" are findings too, "ms" is a unit, and "miss" and "doctor" are words.
    const bool is_mistakable = scan.is(title, cue::courtesy_title);
    if (has_full_stop && scan[title].size() > 4) {
        return false;
    }
    if (scan.is_titled(title) || !is_mistakable) {
        if (scan[at].is_capitalised() && !scan.is_shouted(title)) {
            const bool opens_sentence =
                scan.is(at, cue::stop) &&
                (like == none || (scan.is(title - 1, cue::article | cue::before_date) && !scan.is_titled(title)));
            return scan.is_letter(at) || (!opens_sentence && (scan.follows(at) || like >= ambiguous) &&
                                          (scan[title].size() <= 4 || like >= faint));
        }
        return is_initial(scan, at) || scan.is(at, cue::particle) || (like >= faint && !is_plain) ||
               (has_full_stop && scan.has(at, word_common_surname) && !scan.is(at, cue::stop));
    }
    if (scan[title - 1].is_number() && scan.reads(title, "ms"_word)) {
        return false;
    }
    if (scan[at].shape == scan[title].shape && scan.is_caseless(at)) {
        return scan.term_size(at) <= 1 &&
               (((is_initial(scan, at) || (scan.is_letter(at) && scan.reads(title, "dr"_word))) &&
                 !scan.is(at, cue::stop)) ||
                (scan.is(at, cue::particle) && read_name(scan, at, true).points > 0) ||
                (!is_plain && like >= ambiguous) ||
                (!is_plain && like == faint && scan.term_size(at) == 0 &&
                 (has_full_stop || scan.is(at + 1, cue::person_verb))) ||
                (scan.has(at, word_common_surname) && !scan.is(at, cue::stop) &&
                 (has_full_stop || !scan[at + 1].is_word() ||
                  (scan[title].size() > 2 && !scan.is(title - 1, cue::casual | cue::stop))) &&
                 (ends_field(scan, at + 1) || scan.is(at + 1, cue::stop))));
    }
    return like == listed || (like >= ambiguous && !is_plain && scan.term_size(at) == 0 &&
                              (!has_full_stop || scan[title].shape == Shape::lower) && scan.is_titled(at));
}

void mark_after_title(Scan& scan, int title) {
    const int at = scan.touches(title + 1) || scan.is_caseless(title) ? scan.skip(title + 1, ".") : title + 1;
    if (scan[title].is_possessive() || !scan.is_free(at) || !starts_name_after_title(scan, title, at)) {
        return;
    }
    mark_name(scan, read_name(scan, at, true), Reason::title);
}

void mark_after_label(Scan& scan, int label) {
    int at = scan.skip(scan.skip(label + 1, "*\""), "*");
    if (!scan.is_one_of(at, ":=|") && !(scan.is_one_of(at, "-") && !scan.touches(at + 1))) {
        return;
    }
    if (scan.reads(label, "re"_word) && scan[label].shape == Shape::lower && !scan.is_titled(at + 1)) {
        return;
    }
    const int colon = at;
    do {
        ++at;
    } while (at - colon < 4 && scan.is_one_of(at, "*\",_"));
    // "Drug name:" is not a person's.
    const bool says_name = scan.text(label).ends_with("ame") || scan.text(label).ends_with("AME");
    const bool names_thing = scan.reads(label, "name"_word) && scan.follows(label) &&
                             scan.is(label - 1, cue::generic | cue::eponym_noun | cue::code_label) &&
                             !scan.is(label - 1, cue::name_label | cue::role);
    if (names_thing || !scan[at].is_word() || !scan.is_free(at) || scan[at].gap == Gap::paragraph ||
        scan.is(at, cue::title) || is_field_label(scan, at)) {
        return;
    }
    const auto like = likeness(scan, at);
    const bool is_plain = scan.is(at, cue::stop | cue::plain | cue::generic | cue::relative | cue::person_verb |
                                          cue::person_noun | cue::role | cue::credential);
    const NameParts name = with_given_names(scan, read_name(scan, at, true), true);
    const bool fills_field = ends_field(scan, name.end) && !(is_plain && scan.is(name.end, cue::person_verb));
    const bool is_name =
        is_plain ? like >= faint && fills_field &&
                       (says_name ? scan.has(at, word_common_surname | word_common_first_name) || name.words > 1
                                  : name.words > 1 && name.points > 0)
                 : like >= unlisted ||
                       (name.words + name.initials > 1 && (like >= faint || name.points > 0 || name.words == 0)) ||
                       (fills_field && scan.term_size(at) == 0 &&
                        ((like == ambiguous && !scan.has(at, word_abbreviation)) || says_name));
    if (is_name || (scan.is_letter(at) && name.points > 0)) {
        mark_name(scan, name, Reason::field_label);
    }
}

} // namespace

void mark_introduced_names(Scan& scan) {
    for (const int at : scan.leads()) {
        if (scan.is(at, cue::title) && scan.is_free(at)) {
            mark_after_title(scan, at);
        }
        if (scan.is(at, cue::name_label)) {
            mark_after_label(scan, at);
        }
    }
}

} // namespace fcm
