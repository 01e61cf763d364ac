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
                (scan.has(at, word_common_surname) && !scan.is(at, cue::stop) && scan.is(at + 1, cue::person_verb) &&
                 has_full_stop));
    }
    return like == listed || (like >= ambiguous && !is_plain && scan.term_size(at) == 0 &&
                              (!has_full_stop || scan[title].shape == Shape::lower) && scan.is_titled(at));
}

void mark_after_title(Scan& scan, int title) {
    const int at = scan.touches(title + 1) ? scan.skip(title + 1, ".") : title + 1;
    if (scan[title].is_possessive() || !scan.is_free(at) || !starts_name_after_title(scan, title, at)) {
        return;
    }
    NameParts name = read_name(scan, at, true);
    mark_name(scan, name, Reason::title);
    // "Drs. Okafor, Bell and Young"
    for (int count = 0; count < 4 && scan.reads(title, "drs"_word); ++count) {
        int next = scan.skip(name.end, ",&");
        next += scan.reads(next, "and"_word) ? 1 : 0;
        if (next == name.end || !scan[next].is_capitalised() || likeness(scan, next) < faint ||
            scan.is(next, cue::stop)) {
            break;
        }
        name = read_name(scan, next, true);
        mark_name(scan, name, Reason::title);
    }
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
                       (fills_field && scan.term_size(at) == 0 && (like == ambiguous || says_name));
    if (is_name || (scan.is_letter(at) && name.points > 0)) {
        mark_name(scan, name, Reason::field_label);
    }
}

/// "Seen by JRM", and an author's and a typist's "KB/tr".
void mark_initials(Scan& scan, int at) {
    constexpr auto other_uses = cue::generic | cue::credential | cue::role | cue::title;
    const bool is_pair = scan.links(at + 1, "/:") && scan[at + 2].is_word() && scan[at + 2].size() <= 3;
    const int by = scan.skip_back(at - 1, ":");
    const bool is_signed = scan.reads(by, "by"_word) && scan.is(by, cue::introduces) && !scan.is(at, other_uses);
    const bool has_typist = is_pair && scan[at + 2].shape == Shape::lower && !scan.is_letter(at + 2);
    const bool is_authored = scan.reads(by - 1, "dictated"_word) || scan.reads(by - 1, "transcribed"_word) ||
                             scan.reads(by - 1, "signed"_word);
    const bool is_word = scan.is_shouted(at) || scan.has(at, word_english | word_abbreviation | word_medical);
    const bool fills_line = has_typist && !scan.follows(at) && !scan.follows(at + 3) &&
                            !scan.is(at, other_uses | cue::score) && scan.term_size(at) == 0 &&
                            !scan.is(at + 2, cue::stop | cue::plain | cue::unit) &&
                            !(is_word && scan.has(at + 2, word_english | word_abbreviation));
    if (fills_line || (is_signed && (!is_word || (is_authored && !scan.is(at, cue::stop) &&
                                                  (is_pair || ends_field(scan, at + 1) || !scan.is_shouted(at)))))) {
        scan.mark(at, is_pair ? at + 3 : at + 1, IdentifierType::name, Reason::wording);
    }
}

} // namespace

void mark_introduced_names(Scan& scan) {
    for (const int at : scan.leads()) {
        if (scan.is(at, cue::title) && scan.is_free(at)) {
            mark_after_title(scan, at);
        }
        if (scan[at].shape == Shape::upper && scan[at].size() <= 3 && !scan.is_letter(at)) {
            mark_initials(scan, at);
        }
        if (scan.is(at, cue::name_label)) {
            mark_after_label(scan, at);
        }
    }
}

} // namespace fcm
