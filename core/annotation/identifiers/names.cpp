#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/name_parts.h"

namespace fcm {
namespace {

using enum Likeness;

void mark_name(Scan& scan, const NameParts& name, Reason reason) {
    // A given name that is also a word or a month goes with the name after it: "Dolorous Massey", "Bud and Sue Mizel".
    const int before = name.first - 1;
    const auto is_capitalised_word = [&](int i) {
        return scan.is_titled(i) && !scan[i].is_possessive() && scan.follows(i + 1) && scan.term_size(i) == 0 &&
               (!scan.starts_sentence(i) || scan.is_one_of(scan.skip_back(i - 1, ","), ":") ||
                (scan.has(i, word_first_name) && likeness(scan, i) >= ambiguous)) &&
               !scan.is(i, cue::stop | cue::plain | cue::generic | cue::title | cue::role | cue::relative |
                               cue::introduces | cue::name_label | cue::weekday | cue::credential | cue::person_verb |
                               cue::care);
    };
    if (reason != Reason::title && is_capitalised_word(before) &&
        (!scan.has(name.first, word_common_first_name) || name.words == 1 || likeness(scan, before) >= ambiguous)) {
        scan.mark(before, name.first, IdentifierType::name, reason);
    } else if (scan.reads(before, "and"_word) && is_capitalised_word(before - 1) &&
               likeness(scan, before - 1) >= faint && scan.has(name.first, word_common_first_name)) {
        scan.mark(before - 1, before, IdentifierType::name, reason);
    }
    // A last initial keeps its full stop unless that may end the sentence.
    const int next = name.end + 1;
    const bool has_full_stop = (scan.is_letter(name.end - 1) || scan.is(name.end - 1, cue::name_suffix)) &&
                               scan.is_one_of(name.end, ".") && scan.follows(next) && !scan[next].is_capitalised();
    scan.mark(name.first, has_full_stop ? next : name.end, IdentifierType::name, reason);
}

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
               ((is_initial(scan, at) && !scan.is(at, cue::stop)) || (!is_plain && like >= ambiguous) ||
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
    const bool fills_field = !scan.follows(name.end) || !scan[name.end].is_word() || is_field_label(scan, name.end) ||
                             scan.is(name.end, cue::credential);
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

/// Points for what stands before a name: "his wife, ", "spoke with ".
int points_before(const Scan& scan, int first) {
    int at = scan.skip_back(scan.skip_back(first - 1, "\"'"), ",:(-/");
    at -= scan.reads(at, "is"_word) && scan.is(at - 1, cue::relative | cue::introduces | cue::role) ? 1 : 0;
    if (scan.is(at, cue::introduces) && scan[first].gap != Gap::paragraph) {
        return scan.reads(at, "named"_word) || scan.reads(at, "name"_word) || scan.reads(at, "dear"_word) ? 2 : 1;
    }
    const bool is_person =
        scan.is(at, cue::relative | cue::role | cue::credential) && !scan[at].is_possessive() && scan.follows(first);
    const bool is_described = scan.is(at, cue::person_noun) && !scan.is(at, cue::stop) &&
                              scan.is_one_of(first - 1, ",(") && !scan.starts_sentence(first);
    const bool is_listed =
        (scan.reads(at, "and"_word) || scan.is_one_of(at, "&")) && scan.is_marked(at - 1, IdentifierType::name);
    return is_person || is_described || is_listed || (scan.is(at, cue::introduces) && scan.is_one_of(first - 1, ","))
               ? 1
               : 0;
}

/// Points for what follows one: ", MD", " (MRN", " is a 60-year-old", " reports".
int points_after(const Scan& scan, const NameParts& name) {
    const int end = scan.is_letter(name.end - 1) ? scan.skip(name.end, ".") : name.end;
    const int at = scan.skip(scan.skip(end, ",-|"), "(");
    if (scan[name.end - 1].is_possessive()) {
        return scan.is(at, cue::relative) ? 1 : 0;
    }
    if (scan.is(at, cue::credential) && scan.follows(at) && (scan[at].shape != Shape::lower || scan.is_caseless(at))) {
        const bool is_mistakable = scan.has(at, word_english | word_state_code) && !scan.reads(at, "md"_word);
        return is_mistakable
                   ? (at > end && (!scan[at + 1].is_word() || !scan.follows(at + 1)) && name.words > 1 ? 1 : 0)
               : name.words + name.initials > 1 ? 2
                                                : 1;
    }
    if (scan[at].gap == Gap::paragraph) {
        return 0;
    }
    const int number = scan.reads(at, "is"_word) || scan.reads(at, "was"_word)
                           ? (scan.is(at + 1, cue::article) ? at + 2 : at + 1)
                       : scan.is(at, cue::article) ? at + 1
                                                   : at;
    const int after = scan.skip(number + 1, "-");
    const bool is_age = scan.is_between(number, 1, 125) &&
                        (scan.is(after, cue::years) || scan.reads(after, "m"_word) || scan.reads(after, "f"_word) ||
                         (number > at && scan.reads(after, "and"_word)));
    const bool is_record = scan.is(at, cue::mrn_label | cue::birth | cue::ssn_label | cue::age_label) &&
                           (!scan.is(at, cue::weak_label) || scan[at + 1].is_number() || !scan.is_free(at + 1));
    if (is_age || is_record) {
        return name.words > 1 && (scan.follows(at) || name.points > 0) ? 2 : 1;
    }
    return (at == end && scan.follows(at) && scan.is(at, cue::person_verb) && !scan.is(at, cue::stop)) ||
                   (at > end && scan.is(at, cue::relative) && scan.is_one_of(at - 1, "("))
               ? 1
               : 0;
}

bool can_start_name(const Scan& scan, int at) {
    if (scan.is_titled(at) && scan.touches(at + 1) && scan[at + 1].is_number() && scan.is_titled(at + 2) &&
        scan.touches(at + 3) && scan[at + 3].is_number()) {
        return true;
    }
    if (scan.is_letter(at)) {
        const bool is_in_phrase = scan.touches(at) && !scan.is_one_of(at - 1, "(,:/");
        return is_initial(scan, at) && !is_in_phrase &&
               (scan.is_one_of(at + 1, ".") || (!scan.is(at, cue::stop) && points_before(scan, at) > 0)) &&
               scan.term_size(at - 1) == 0;
    }
    if (scan.is(at, cue::stop | cue::plain | cue::generic | cue::title | cue::role | cue::relative | cue::name_label |
                        cue::introduces | cue::credential)) {
        return scan.is(at, cue::everyday) && (scan.is_titled(at) || likeness(scan, at + 1) == listed) &&
               !scan.is(at, cue::relative | cue::title);
    }
    return likeness(scan, at) >= (scan[at].shape == Shape::lower ? ambiguous : faint) && !is_field_label(scan, at) &&
           !(scan.touches(at) && scan[at - 1].is_number());
}

/// Whether the words are a thing's: "a Kocher", "2-0 Vicryl", "Allen test".
bool names_thing(const Scan& scan, const NameParts& name) {
    const int first = name.first;
    const bool is_full =
        name.words + name.initials > 1 && scan.has(first, word_common_first_name) && !scan.links(first + 1, "-");
    if (scan.is(first, cue::eponym) &&
        (name.words + name.initials == 1 || scan.is(name.end - 1, cue::eponym) || !is_full)) {
        return !is_full || scan.is(name.end, cue::eponym_noun) || scan.term_size(first) > 1 ||
               scan.is(first - 1, cue::article);
    }
    if (is_full) {
        return scan.term_size(first) > 1 && scan.term_size(name.end - 1) > 1;
    }
    const bool is_counted = scan[first - 1].is_number() && scan.follows(first) && scan.is_free(first - 1) &&
                            scan.digits(first - 1) < 3 && !scan.has(first, word_common_first_name);
    const bool has_article = scan.is(first - 1, cue::article) && !scan.is(name.end, cue::relative);
    return is_eponym(scan, first, name.end) || has_article || is_counted ||
           (name.words == 1 && scan.is_unit(name.end + 1) && scan[name.end].is_number() &&
            !scan.is(name.end + 1, cue::years) && !scan.has(first, word_common_first_name));
}

bool is_likely(const Scan& scan, const NameParts& name) {
    const int first = name.first;
    const int before = points_before(scan, first);
    const int after = points_after(scan, name);
    if (name.words == 0 ||
        (after < 2 && names_thing(scan, name) &&
         !(before > 0 && scan.has(first, word_common_first_name) && !is_eponym(scan, first, name.end)))) {
        return false;
    }
    const auto like = likeness(scan, first);
    const bool is_given = scan.has(first, word_common_first_name) || scan.is(first, cue::everyday);
    const int word = scan.is_letter(first) ? name.end - 1 : first;
    int points =
        name.points + before + after + (name.initials > 0 && (is_given || like >= unlisted || word != first) ? 1 : 0);
    const bool is_supported = before + after > 0 || is_given || name.initials > 0 || name.has_digits;
    const bool is_full =
        name.words > 1 && scan.has(first, word_first_name) && like == listed && !scan.links(first + 1, "-");
    if (!is_supported && !is_full &&
        (is_attributive(scan, first, name.end) || (scan[word].shape == Shape::lower && !scan.is_caseless(word)))) {
        return false;
    }
    if (scan.is_titled(word)) {
        if (name.has_digits && name.words > 1 && scan[name.end - 1].is_number() && scan[first + 1].is_number() &&
            scan.term_size(first) <= 1) {
            return true;
        }
        points += name.has_digits && after > 0 ? 1 : 0;
        // "Long Term" and "Hospital Day" are words first.
        if (like <= ambiguous && !is_given && word == first && before + after == 0) {
            return name.points >= 3 ||
                   (like == ambiguous && name.words > 1 && name.points >= 2 && !scan.has(first, word_english));
        }
        points += is_given && name.words > 1 && name.points == 1 && !scan.starts_sentence(first) &&
                          !scan.is(name.end - 1, cue::plain | cue::generic)
                      ? 1
                      : 0;
        return points >= 2 && (name.points > 0 || name.words > 1 || before > 1);
    }
    if (!is_supported && like <= ambiguous && name.points < 4 && scan.has(first, word_english) &&
        scan[name.end].is_word() && scan.follows(first)) {
        return false;
    }
    const bool is_acronym = scan[word].shape == Shape::upper && !scan.is_shouted(word) && scan[word].size() <= 5;
    points += like == listed &&
                      (scan.has(first, word_common_first_name | word_common_surname) && scan[first].size() > 3) &&
                      !scan.has(first, word_medical) && (scan.is_caseless(first) || !scan.has(first, word_english))
                  ? 1
                  : 0;
    // Misspellings and acronyms are in no list either, so one needs more than a single cue.
    points += scan.is(scan.skip_back(first - 1, ","), cue::relative) && scan.is_caseless(first) &&
                      (like == unlisted || (is_given && !scan.is(first, cue::stop)))
                  ? 1
                  : 0;
    return points - (is_acronym ? 1 : 0) >= 3;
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

void mark_likely_names(Scan& scan) {
    int read = 0;
    for (const int at : scan.leads()) {
        if (at < read || !scan.is_free(at) || !can_start_name(scan, at)) {
            continue;
        }
        const NameParts name = read_name(scan, at, false);
        const NameParts inverted = with_given_names(scan, name, false);
        const Place place = read_place(scan, at);
        const bool is_personal =
            points_before(scan, at) + points_after(scan, inverted) > (scan.is(at - 1, cue::residence) ? 2 : 0);
        if (place.end >= name.end && !is_personal &&
            !(inverted.end > name.end && read_place(scan, name.end + 1).kind == PlaceKind::none) &&
            (!scan.has(at, word_common_first_name) || place.end > at + 1 ||
             (place.kind != PlaceKind::city && !scan.starts_sentence(at) &&
              scan.is(at - 1, cue::place_preposition | cue::before_day_month | cue::care)) ||
             (place.kind != PlaceKind::city && !scan.is_free(at - 2)))) {
            read = place.end;
        } else if (inverted.end > name.end && (likeness(scan, at) >= unlisted || !scan.follows(at) || is_personal) &&
                   inverted.points >= 2 - points_after(scan, inverted) &&
                   (inverted.points >= 3 || points_after(scan, inverted) > 0) && !scan.is(at, cue::eponym) &&
                   is_likely(scan, inverted)) {
            mark_name(scan, inverted, Reason::name_list);
        } else if (is_likely(scan, name)) {
            mark_name(scan, name, is_personal ? Reason::wording : Reason::name_list);
        } else if (name.words > 0 && likeness(scan, at) >= ambiguous && names_thing(scan, name) &&
                   !scan.has(at + 1, word_common_first_name)) {
            read = name.end;
        }
    }
}

} // namespace fcm
