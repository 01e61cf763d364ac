#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/name_parts.h"

namespace fcm {
namespace {

using enum Likeness;

/// After a sure title, a capital is nearly enough.
bool is_capitalised_word_a_name(const Scan& scan, int title, int at, Likeness like) {
    return scan.is_letter(at) || like >= ambiguous ||
           (scan.follows(at) && (like == faint || (!scan.is(at, cue::stop) && scan[title].size() <= 4)));
}

/// "mr . page ."
bool is_plain_word_a_surname(const Scan& scan, int title, int at, bool has_full_stop) {
    const bool is_addressed = has_full_stop ||
                              (scan[title].size() > 2 && !scan.is(title - 1, cue::casual | cue::stop)) ||
                              !scan[at + 1].is_word();
    return is_addressed && scan.has(at, word_common_surname) && !scan.is(at, cue::stop) &&
           (ends_field(scan, at + 1) || scan.is(at + 1, cue::stop));
}

bool starts_name_after_title(const Scan& scan, int title, int at) {
    const bool has_full_stop = at > title + 1;
    if (!scan[at].is_word() || scan[at].gap == Gap::paragraph || scan.is(at, cue::title) || is_field_label(scan, at) ||
        (has_full_stop && scan[title].size() > 4) || (scan[title - 1].is_number() && scan.reads(title, "ms"_word))) {
        return false;
    }
    const auto like = likeness(scan, at);
    // "MR", "MS" and "DR" are findings too, and "miss" and "doctor" are words.
    const bool is_sure = scan.is_titled(title) || !scan.is(title, cue::courtesy_title);
    if (is_sure && scan[at].is_capitalised() && !scan.is_shouted(title)) {
        return is_capitalised_word_a_name(scan, title, at, like);
    }
    if (!is_sure && (scan[at].shape != scan[title].shape || !scan.is_caseless(at))) {
        return like == listed || (like >= ambiguous && scan.is_titled(at) && scan.term_size(at) == 0 &&
                                  (!has_full_stop || scan[title].shape == Shape::lower));
    }
    if (scan.is(at, cue::stop | cue::plain | cue::generic | cue::person_verb)) {
        return is_plain_word_a_surname(scan, title, at, has_full_stop);
    }
    const auto least = (is_sure || has_full_stop) && scan.term_size(at) == 0 ? faint : ambiguous;
    return scan.is_letter(at) || scan.is(at, cue::particle) || (scan.term_size(at) <= 1 && like >= least);
}

void mark_after_title(Scan& scan, int title) {
    const int at = scan.touches(title + 1) || scan.is_caseless(title) ? scan.skip(title + 1, ".") : title + 1;
    if (scan[title].is_possessive() || !scan.is_free(at) || !starts_name_after_title(scan, title, at)) {
        return;
    }
    mark_name(scan, read_name(scan, at, true), Reason::title);
}

void mark_after_label(Scan& scan, int label) {
    const int colon = scan.skip(scan.skip(label + 1, "*\""), "*");
    int at = colon + 1;
    while (at - colon < 4 && scan.is_one_of(at, "*\",_")) {
        ++at;
    }
    // "Drug name:" is not a person's.
    const bool says_name = fold_word(scan.text(label)).ends_with("name");
    const bool names_thing = says_name && scan.follows(label) &&
                             scan.is(label - 1, cue::generic | cue::eponym_noun | cue::code_label) &&
                             !scan.is(label - 1, cue::name_label | cue::role);
    if (!scan.is_one_of(colon, scan.touches(colon + 1) ? ":=|" : ":=|-") || names_thing || !scan[at].is_word() ||
        !scan.is_free(at) || scan[at].gap == Gap::paragraph || scan.is(at, cue::title) || is_field_label(scan, at) ||
        (scan.reads(label, "re"_word) && !scan.is_titled(at))) {
        return;
    }
    const NameParts name = with_given_names(scan, read_name(scan, at, true), true);
    const bool is_plain = scan.is(at, cue::no_name | cue::person_noun);
    const bool has_parts = name.words + name.initials > 1 &&
                           (likeness(scan, name.end - 1) >= (is_plain ? ambiguous : faint) || name.initials > 0) &&
                           (likeness(scan, at) >= faint || scan.is_letter(at));
    const bool fills_field =
        ends_field(scan, name.end) && !scan.is(name.end, cue::person_verb) && scan.term_size(at) == 0 &&
        (is_plain ? says_name && scan.has(at, word_common_surname | word_common_first_name)
                  : says_name || (likeness(scan, at) == ambiguous && !scan.has(at, word_abbreviation)));
    if (likeness(scan, at) >= unlisted || has_parts || fills_field) {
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
