#include "core/annotation/identifiers/name_parts.h"

namespace fcm {
namespace {

constexpr int most_parts = 6;

/// Whether the word at `i` is one more part of `name`.
bool continues(const Scan& scan, const NameParts& name, int i, bool is_certain) {
    using enum Likeness;
    const auto like = likeness(scan, i);
    const bool follows_full_stop = scan.is_one_of(i - 1, ".");
    if (!scan[i].is_word() || !scan.adjoins(i) || is_field_label(scan, i) || scan.is(i, cue::title) ||
        (scan.is(i, cue::credential) && !scan.is_titled(i))) {
        return false;
    }
    const bool needs_surname =
        name.words == 0 ||
        (name.words == 1 && (scan.has(name.first, word_first_name) || likeness(scan, name.first) == unlisted));
    const bool is_plain =
        scan.is(i, cue::stop | cue::plain | cue::generic | cue::weekday | cue::relative | cue::person_verb);
    if (scan.is_titled(i)) {
        if (name.has_digits && scan.touches(i + 1) && scan[i + 1].is_number()) {
            return true;
        }
        if (follows_full_stop) { // Or the initial ended a sentence.
            return like >= unlisted || (!is_plain && (like == ambiguous ||
                                                      (like == faint && (name.words == 0 || ends_field(scan, i + 1)))));
        }
        if (is_plain) { // "Minh Duc To"
            return (is_certain || (like >= faint && needs_surname)) && !scan.is(i, cue::weekday) &&
                   (!scan.is(i, cue::generic) || scan[i].size() <= 2) &&
                   (ends_field(scan, i + 1) || scan[i + 1].shape == Shape::lower);
        }
        const bool follows_given_name = name.words == 1 && name.points == 2 && needs_surname;
        return like >= ambiguous || (like == faint && needs_surname) ||
               ((is_certain || follows_given_name) && scan.term_size(i) == 0 &&
                !scan.is(i, cue::eponym_noun | cue::role));
    }
    const bool keeps_case =
        scan[i].shape == scan[name.first].shape || (scan.is_letter(name.first) && scan[i].shape == Shape::upper);
    if (!keeps_case) { // "John SMITH", "John smith"
        return scan[i].shape == Shape::upper ? like >= ambiguous && scan[i].size() > 2 && needs_surname && !is_plain
                                             : like == listed && needs_surname && !follows_full_stop;
    }
    if (is_plain || scan.term_size(i) > 1) {
        return like >= faint && needs_surname && (is_certain || name.points == 2) &&
               !scan.is(i, cue::stop | cue::person_verb) && ends_field(scan, i + 1) && scan.has(i, word_common_surname);
    }
    return like >= unlisted || (like == ambiguous && (needs_surname || ends_field(scan, i + 1))) ||
           (like == faint && needs_surname && scan.has(i, word_surname) && ends_field(scan, i + 1) &&
            (is_certain || name.points == 2));
}

void add_part(const Scan& scan, NameParts& name, int at) {
    name.end = at + 1;
    if (scan.is_letter(at)) {
        ++name.initials;
        return;
    }
    ++name.words;
    const auto like = likeness(scan, at);
    name.points += like == Likeness::listed ? 2 : like >= Likeness::ambiguous ? 1 : 0;
    const bool has_digits = scan.touches(at + 1) && scan.digits(at + 1) > 0 && scan.digits(at + 1) <= 4 &&
                            (!scan.touches(at + 2) || !scan[at + 2].is_word());
    if (has_digits) {
        name.has_digits = true;
        ++name.end;
    }
}

/// The word after particles such as "van der", or `at`.
int after_particles(const Scan& scan, int at) {
    int word = at;
    while (word - at < 4 && scan.is(word, cue::particle) && scan.follows(word + 1)) {
        word = scan.links(word + 1, "-") || (scan.is(word, cue::saint) && scan.is_one_of(word + 1, ".")) ? word + 2
                                                                                                         : word + 1;
    }
    const bool is_surname = scan.is_titled(word)
                                ? !scan.is(word, cue::stop | cue::plain)
                                : likeness(scan, word) >= Likeness::ambiguous && !scan.is(word, cue::stop | cue::plain);
    return is_surname ? word : at;
}

/// Takes in the "J. R." and the "van der" before a surname.
int start_of_initials(const Scan& scan, int surname) {
    int first = surname;
    while (surname - first < 2 * most_parts && scan.adjoins(first)) {
        const int word = scan.skip_back(scan.skip_back(first - 1, "-"), ".");
        const bool is_particle = word == first - 1 && scan.is(word, cue::particle) && !scan.is(word, cue::stop);
        // The "D." of "vitamin D." ends a sentence.
        const bool is_own =
            is_initial(scan, word) && scan.term_size(word) == 0 &&
            (!scan.touches(word) || scan.is_one_of(word - 1, ".-(,:\"")) && !scan[word - 1].is_number() &&
            (word < first - 1 || !scan.is(word, cue::stop) || (scan.text(word) == "A" && !scan.starts_sentence(word)));
        if (!is_particle && !is_own) {
            break;
        }
        first = word;
    }
    return first;
}

} // namespace

bool ends_field(const Scan& scan, int i) {
    return !scan.follows(i) || !scan[i].is_word() || is_field_label(scan, i) ||
           scan.is(i, cue::credential | cue::person_verb | cue::any_id_label);
}

bool is_filed_first(const Scan& scan, int i) {
    const bool opens_field = !scan.adjoins(i) || scan.is_one_of(i - 1, ":|") ||
                             (scan.is_one_of(i - 1, ".") && scan[i].shape == Shape::upper);
    return scan[i].is_capitalised() && scan.has(i, word_common_surname) &&
           !scan.is(i, cue::stop | cue::relative | cue::introduces) && scan[i + 2].is_capitalised() &&
           scan.follows(i + 2) && !scan.is(i + 2, cue::stop) &&
           (scan.is_one_of(i + 1, "^") || (scan.is_one_of(i + 1, ",") && opens_field));
}

bool is_initial(const Scan& scan, int i) {
    if (!scan.is_letter(i) || (scan.touches(i + 1) && (scan[i + 1].is_number() || scan.links(i + 1, "/-&"))) ||
        scan.is(i, cue::credential) || scan.term_size(i) > 1) {
        return false;
    }
    const bool has_full_stop = scan.is_one_of(i + 1, ".") && scan.touches(i + 1);
    if (scan[i].shape == Shape::lower) {
        return scan.is_caseless(i) &&
               (has_full_stop ? !scan.touches(i + 2)
                              : !scan.is(i, cue::stop) && likeness(scan, i + 1) >= Likeness::unlisted);
    }
    return has_full_stop || !scan.is(i, cue::stop) || !scan[i + 1].is_word() || !scan.follows(i + 1) ||
           likeness(scan, i + 1) >= Likeness::unlisted ||
           (scan.is_titled(i + 1) && likeness(scan, i + 1) == Likeness::ambiguous) || scan.is(i - 1, cue::title) ||
           scan.is(i - 2, cue::title);
}

NameParts read_name(const Scan& scan, int first, bool is_certain) {
    NameParts name{.first = first};
    add_part(scan, name, after_particles(scan, first));
    while (name.words + name.initials < most_parts && !scan[name.end - 1].is_possessive()) {
        int at = name.end;
        if (scan.links(at, "-") && scan[at + 1].is_word() && scan.is_free(at + 1) &&
            (scan[at + 1].is_capitalised() || likeness(scan, at + 1) >= Likeness::ambiguous ||
             (scan[at + 1].size() <= 4 && !scan.is(at + 1, cue::stop | cue::plain)))) {
            add_part(scan, name, at + 1);
            continue;
        }
        if (scan.links(at, "._^") && scan.is_free(at + 1) && scan[at + 1].shape == scan[at - 1].shape &&
            (scan.is_one_of(at, "^") ||
             (likeness(scan, at + 1) >= Likeness::ambiguous && scan.has(at - 1, word_first_name)))) {
            add_part(scan, name, at + 1); // "john.smith"
            continue;
        }
        at += scan.is_letter(at - 1) && scan.touches(at) && scan.is_one_of(at, ".") ? 1 : 0;
        at += scan.links(at, "-") && scan.is_letter(at + 1) ? 1 : 0; // "J.-P."
        const bool is_nickname = scan.is_one_of(at, "\"(") && scan.is_titled(at + 1) && scan.is_one_of(at + 2, "\")") &&
                                 scan.is_titled(at + 3);
        const int word = is_nickname ? at + 3 : after_particles(scan, at);
        if (!scan.is_free(word)) {
            break;
        }
        if (const int suffix = scan.skip(at, ","); scan.is(suffix, cue::name_suffix) && scan[suffix].is_capitalised() &&
                                                   scan.follows(suffix) && name.words > 1) {
            name.end = suffix + 1;
            break;
        }
        if ((word > at && scan.follows(at) && (!scan.is_one_of(at - 1, ".") || !scan.is_titled(at))) ||
            (scan.follows(at) && is_initial(scan, at)) || continues(scan, name, at, is_certain)) {
            add_part(scan, name, word);
        } else {
            break;
        }
    }
    return name;
}

NameParts with_given_names(const Scan& scan, const NameParts& family, bool is_certain) {
    const int at = family.end + 1;
    const bool is_whole = family.words > 1 && scan.has(family.first, word_common_first_name) && !is_certain;
    if (!scan.is_one_of(family.end, ",^") || family.initials > 0 || family.words > 3 || is_whole || !scan.follows(at) ||
        !scan.is_free(at) || is_field_label(scan, at) || scan.is(at, cue::credential | cue::title) ||
        scan[at].is_capitalised() != scan[family.end - 1].is_capitalised()) {
        return family;
    }
    const auto like = likeness(scan, at);
    const bool is_given = like == Likeness::unlisted || (like >= Likeness::ambiguous && scan.has(at, word_first_name));
    const bool fills_field = is_certain && family.words == 1 && scan[at].is_word() &&
                             (like >= Likeness::faint || is_initial(scan, at)) && ends_field(scan, at + 1) &&
                             !scan.is(at, cue::person_noun | cue::relative);
    const bool is_abbreviated =
        is_initial(scan, at) && scan.is_one_of(at + 1, ".") && scan.term_size(at + 2) == 0 && family.words == 1;
    if (!is_given && !fills_field && !is_abbreviated) {
        return family;
    }
    const NameParts given = read_name(scan, at, is_certain);
    return {.first = family.first,
            .end = given.end,
            .words = family.words + given.words,
            .initials = given.initials,
            .points = family.points + given.points,
            .has_digits = family.has_digits || given.has_digits};
}

void mark_name(Scan& scan, const NameParts& name, Reason reason) {
    using enum Likeness;
    // A given name that is also a word or a month goes with the name after it: "Dolorous Massey".
    const int before = name.first - 1;
    const bool is_given = scan.is_titled(before) && !scan[before].is_possessive() && scan.adjoins(name.first) &&
                          scan.term_size(before) == 0 &&
                          (!scan.starts_sentence(before) || scan.is_one_of(before - 1, ":") ||
                           (scan.has(before, word_first_name) && likeness(scan, before) >= ambiguous)) &&
                          !scan.is(before, cue::stop | cue::plain | cue::generic | cue::title | cue::role |
                                               cue::relative | cue::introduces | cue::name_label | cue::weekday |
                                               cue::credential | cue::person_verb | cue::care);
    int first = name.first;
    if (reason != Reason::title) {
        const bool takes_given = is_given && (!scan.has(first, word_common_first_name) || name.words == 1 ||
                                              likeness(scan, before) >= ambiguous);
        const bool is_typed_given = scan.is_caseless(before) && scan.adjoins(first) && scan.is(before, cue::everyday) &&
                                    !scan.is(before, cue::stop | cue::plain) &&
                                    !scan.has(first, word_common_first_name);
        first = takes_given || is_typed_given ? before : start_of_initials(scan, first);
        first -= scan.has(first, word_first_name) && is_filed_first(scan, first - 2) ? 2 : 0;
    }
    // A last initial keeps its full stop unless that may end the sentence.
    const int next = name.end + 1;
    const bool has_full_stop = (scan.is_letter(name.end - 1) || scan.is(name.end - 1, cue::name_suffix)) &&
                               scan.is_one_of(name.end, ".") && scan.follows(next) && !scan[next].is_capitalised();
    scan.mark(first, has_full_stop ? next : name.end, IdentifierType::name, reason);
}

} // namespace fcm
