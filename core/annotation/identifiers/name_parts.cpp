#include "core/annotation/identifiers/name_parts.h"

namespace fcm {
namespace {

constexpr int most_parts = 6;

/// A word that may be one more part of a name.
struct NextWord {
    int at = 0;
    Likeness like = Likeness::none;
    bool is_plain = false;
    bool needs_surname = false; ///< The name has none so far
};

bool continues_as_titled(const Scan& scan, const NameParts& name, const NextWord& word, bool is_certain) {
    using enum Likeness;
    const auto [i, like, is_plain, needs_surname] = word;
    if (is_plain) { // "Minh Duc To"
        return (is_certain || (like >= faint && needs_surname)) && (!scan.is(i, cue::generic) || scan[i].size() <= 2) &&
               (ends_field(scan, i + 1) || scan[i + 1].shape == Shape::lower);
    }
    const bool follows_given_name = needs_surname && (like == faint || scan.has(name.first, word_common_first_name));
    return like >= ambiguous || (scan[name.end - 1].is_number() && scan[i + 1].is_number()) ||
           ((is_certain || follows_given_name) && scan.term_size(i) == 0 && !scan.is(i, cue::eponym_noun | cue::role));
}

bool continues_as_untitled(const Scan& scan, const NameParts& name, const NextWord& word) {
    using enum Likeness;
    const auto [i, like, is_plain, needs_surname] = word;
    if (scan[i].shape == Shape::lower && scan[name.first].shape != Shape::lower) { // "John smith"
        return like == listed && needs_surname;
    }
    const bool is_last = needs_surname && ends_field(scan, i + 1) &&
                         scan.has(i, is_plain ? word_common_surname : word_surname) &&
                         !scan.is(i, cue::stop | cue::person_verb);
    return scan[i].size() > 2 &&
           (is_last || (!is_plain && scan.term_size(i) <= 1 && like >= (needs_surname ? ambiguous : unlisted)));
}

/// Whether the word at `i` is one more part of `name`.
bool continues(const Scan& scan, const NameParts& name, int i, bool is_certain) {
    using enum Likeness;
    if (!scan[i].is_word() || !scan.adjoins(i) || is_field_label(scan, i) || scan.is(i, cue::title | cue::weekday) ||
        (scan.is(i, cue::credential) && !scan.is_titled(i))) {
        return false;
    }
    const auto like = likeness(scan, i);
    const bool is_plain = scan.is(i, cue::stop | cue::plain | cue::generic | cue::relative | cue::person_verb);
    if (scan.is_one_of(i - 1, ".")) { // Or the initial ended a sentence.
        return like >= unlisted || (!is_plain && like >= (name.words == 0 ? faint : ambiguous));
    }
    const bool needs_surname =
        name.words == 0 || (name.words == 1 && likeness(scan, name.first) >= ambiguous &&
                            !(scan.has(name.first, word_surname) && !scan.has(name.first, word_first_name)));
    const NextWord word{.at = i, .like = like, .is_plain = is_plain, .needs_surname = needs_surname};
    return scan.is_titled(i) ? continues_as_titled(scan, name, word, is_certain)
                             : continues_as_untitled(scan, name, word);
}

/// Whether the mark at `at` joins one more part to a name: "Anne-Marie", "john.smith", "SMITH^JOHN".
bool joins_part(const Scan& scan, int at) {
    const bool is_namelike = likeness(scan, at + 1) >= Likeness::ambiguous;
    const bool is_hyphenated =
        scan.links(at, "-") && (scan[at + 1].is_capitalised() || is_namelike ||
                                (scan[at + 1].size() <= 4 && !scan.is(at + 1, cue::stop | cue::plain)));
    const bool is_login = scan.links(at, "._") && is_namelike && scan.has(at - 1, word_first_name) &&
                          scan[at + 1].shape == scan[at - 1].shape;
    return (is_hyphenated || is_login || scan.links(at, "^")) && scan[at + 1].is_word() && scan.is_free(at + 1);
}

/// Past the full stop after an initial, and the hyphen before another.
int after_marks_of_initials(const Scan& scan, int at) {
    at += scan.is_letter(at - 1) && scan.touches(at) && scan.is_one_of(at, ".") ? 1 : 0;
    at += scan.links(at, "-") && scan.is_letter(at + 1) ? 1 : 0; // "J.-P."
    return at;
}

void add_part(const Scan& scan, NameParts& name, int at) {
    ++(scan.is_letter(at) ? name.initials : name.words);
    // Synthea ends each name with digits.
    const bool has_digits = !scan.is_letter(at) && scan.touches(at + 1) && scan.digits(at + 1) > 0 &&
                            scan.digits(at + 1) <= 4 && !(scan.touches(at + 2) && scan[at + 2].is_word());
    name.end = has_digits ? at + 2 : at + 1;
}

/// The word after particles such as "van der", or `at`.
int after_particles(const Scan& scan, int at) {
    int word = at;
    while (word - at < 4 && scan.is(word, cue::particle) && scan.follows(word + 1)) {
        word = scan.links(word + 1, "-") || (scan.is(word, cue::saint) && scan.is_one_of(word + 1, ".")) ? word + 2
                                                                                                         : word + 1;
    }
    const bool is_surname =
        (scan.is_titled(word) || likeness(scan, word) >= Likeness::ambiguous) && !scan.is(word, cue::stop | cue::plain);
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

/// A given name that is also a word or a month goes with the name after it: "Dolorous Massey".
bool is_given_name_before(const Scan& scan, int surname) {
    const int at = surname - 1;
    const bool is_first_name = scan.has(at, word_first_name) && likeness(scan, at) >= Likeness::ambiguous;
    const bool stands_out = scan.is_titled(at) && (!scan.starts_sentence(at) || scan.is_one_of(at - 1, ":"));
    return scan.adjoins(surname) && !scan[at].is_possessive() && scan.term_size(at) == 0 &&
           !scan.is(at, cue::no_name) &&
           (is_first_name ? scan.is_titled(at) || scan.is_caseless(at)
                          : stands_out && !scan.has(surname, word_common_first_name));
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
           likeness(scan, i + 1) >= Likeness::ambiguous || scan.is(scan.skip_back(i - 1, "."), cue::title);
}

NameParts read_name(const Scan& scan, int first, bool is_certain) {
    NameParts name{.first = first};
    add_part(scan, name, after_particles(scan, first));
    while (name.words + name.initials < most_parts && !scan[name.end - 1].is_possessive()) {
        if (joins_part(scan, name.end)) {
            add_part(scan, name, name.end + 1);
            continue;
        }
        const int at = after_marks_of_initials(scan, name.end);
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
    if (!scan.is_one_of(family.end, ",") || family.initials > 0 || !scan.follows(at) || !scan.is_free(at) ||
        is_field_label(scan, at) ||
        scan.is(at, cue::credential | cue::title | cue::person_noun | cue::relative | cue::introduces) ||
        scan[at].is_capitalised() != scan[family.first].is_capitalised()) {
        return family;
    }
    const auto like = likeness(scan, at);
    const bool is_given = like == Likeness::unlisted ||
                          (like >= Likeness::ambiguous && scan.has(at, word_first_name)) ||
                          (is_initial(scan, at) && (is_certain || scan.is_one_of(at + 1, "."))) ||
                          (is_certain && like == Likeness::faint && ends_field(scan, at + 1));
    const NameParts given = is_given ? read_name(scan, at, is_certain) : NameParts{.end = family.end};
    return {family.first, given.end, family.words + given.words, given.initials};
}

void mark_name(Scan& scan, const NameParts& name, Reason reason) {
    int first = name.first;
    if (reason != Reason::title) {
        first = is_given_name_before(scan, first) ? first - 1 : start_of_initials(scan, first);
        first -= scan.has(first, word_first_name) && is_filed_first(scan, first - 2) ? 2 : 0;
    }
    // A last initial keeps its full stop unless that may end the sentence.
    const int next = name.end + 1;
    const bool has_full_stop = (scan.is_letter(name.end - 1) || scan.is(name.end - 1, cue::name_suffix)) &&
                               scan.is_one_of(name.end, ".") && scan.follows(next) && !scan[next].is_capitalised();
    scan.mark(first, has_full_stop ? next : name.end, IdentifierType::name, reason);
}

} // namespace fcm
