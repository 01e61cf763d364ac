#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/name_parts.h"

namespace fcm {
namespace {

using enum Likeness;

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
        scan.is_marked(scan.reads(at, "and"_word) || scan.is_one_of(at, "&") ? scan.skip_back(at - 1, ",") : at,
                       IdentifierType::name) &&
        scan.is_titled(first) && scan.follows(first);
    return is_person || is_described || is_listed || (scan.is(at, cue::introduces) && scan.is_one_of(first - 1, ","))
               ? 1
               : 0;
}

/// Points for what follows one: ", MD", " (MRN", " is a 60-year-old", " reports".
int points_after(const Scan& scan, const NameParts& name) {
    const int end = scan.is_letter(name.end - 1) ? scan.skip(name.end, ".") : name.end;
    const int at = scan.skip(scan.skip(end, ",-|"), "(");
    if (scan[name.end - 1].is_possessive()) {
        return scan.is(at, cue::relative) || (scan.is(at, cue::plain) && !scan.is(at, cue::eponym_noun)) ? 1 : 0;
    }
    if (scan.is(at, cue::credential) && scan.follows(at) && (scan[at].shape != Shape::lower || scan.is_caseless(at))) {
        const bool is_mistakable = scan.has(at, word_english | word_state_code) && !scan.reads(at, "md"_word);
        return is_mistakable
                   ? (at > end && (!scan[at + 1].is_word() || !scan.follows(at + 1)) && name.words > 1 ? 1 : 0)
               : name.words + name.initials > 1 || scan.has(name.first, word_common_surname) ? 2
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
                           (!scan.is(at, cue::weak_label) || scan[at + 1].is_number() ||
                            scan.is(at + 1, cue::number_label) || !scan.is_free(at + 1));
    if (is_age || is_record) {
        return name.words > 1 && (scan.follows(at) || name.points > 0) ? 2 : 1;
    }
    return (at == end && scan.follows(at) && scan.is(at, cue::person_verb) &&
            (!scan.is(at, cue::stop) || scan.is(at + 1, cue::person_verb))) ||
                   (at > end && scan.is(at, cue::relative) && scan.is_one_of(at - 1, "("))
               ? 1
               : 0;
}

/// Synthea ends each name with digits, which make a name of any word: "Tovi482 Brenn77", "Man114 is a".
bool starts_numbered_name(const Scan& scan, int at) {
    const auto is_numbered = [&](int i) { return scan.is_titled(i) && scan.touches(i + 1) && scan[i + 1].is_number(); };
    return is_numbered(at) && scan.term_size(at) <= 1 &&
           (is_numbered(at + 2) ||
            (scan.term_size(at) == 0 && scan.reads(at + 2, "is"_word) && scan.is(at + 3, cue::article)));
}

bool can_start_name(const Scan& scan, int at) {
    if (starts_numbered_name(scan, at)) {
        return true;
    }
    if (scan.is_letter(at)) {
        const bool is_in_phrase = scan.touches(at) && !scan.is_one_of(at - 1, "(,:/");
        return is_initial(scan, at) && !is_in_phrase &&
               (scan.is_one_of(at + 1, ".") ||
                (!scan.is(at, cue::stop) &&
                 (points_before(scan, at) > 0 ||
                  (scan.is_titled(at + 1) && scan.has(at + 1, word_common_surname) && !scan[at - 1].is_number())))) &&
               scan.term_size(at - 1) == 0;
    }
    if (scan.is(at, cue::stop | cue::plain | cue::generic | cue::title | cue::role | cue::relative | cue::name_label |
                        cue::introduces | cue::credential)) {
        const bool is_filed_first = scan.has(at, word_common_surname) && scan[at].is_capitalised() &&
                                    !scan.is(at, cue::stop | cue::relative) && scan.is_one_of(at + 1, ",") &&
                                    scan.has(at + 2, word_first_name) && !scan.follows(at);
        return is_filed_first ||
               (scan.is(at, cue::everyday) && (scan.is_titled(at) || likeness(scan, at + 1) == listed) &&
                !scan.is(at, cue::relative | cue::title));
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

/// "The Hendersons were told".
bool is_family(const Scan& scan, const NameParts& name) {
    const auto word = scan.text(name.first);
    if (!scan.reads(name.first - 1, "the"_word) || !scan.is_titled(name.first) || !word.ends_with('s') ||
        likeness(scan, name.first) != unlisted) {
        return false;
    }
    const format::Word* singular = scan.vocabulary().word(word_hash(fold_word(word.substr(0, word.size() - 1))));
    return singular != nullptr && (singular->flags & word_common_surname) != 0;
}

/// In a letter's header, address or signature, a name has a line to itself: capitalised words that are not words.
bool fills_its_line(const Scan& scan, const NameParts& name) {
    const auto is_no_word = [&](int at) {
        return scan.is_titled(at) && !scan.has(at, word_english) && likeness(scan, at) >= faint &&
               scan.term_size(at) == 0;
    };
    const int last = name.end - 1;
    return name.words > 1 && (name.first == 0 || !scan.follows(name.first)) &&
           (!scan.holds(name.end) || !scan.follows(name.end)) && is_no_word(name.first) && is_no_word(last) &&
           std::max(likeness(scan, name.first), likeness(scan, last)) >= unlisted;
}

/// Weighs the name's own words and the cues around it. Capitals count, so a name needs 2 points with them and 3
/// without.
bool is_likely(const Scan& scan, const NameParts& name) {
    const int first = name.first;
    const int before = points_before(scan, first);
    const int after = points_after(scan, name);
    if (is_family(scan, name) || fills_its_line(scan, name) || (name.has_digits && starts_numbered_name(scan, first))) {
        return true;
    }
    if (name.words == 0 ||
        (after < 2 && names_thing(scan, name) &&
         !(before > 0 && scan.has(first, word_common_first_name) && !is_eponym(scan, first, name.end)))) {
        return false;
    }
    const auto like = likeness(scan, first);
    const bool is_given = scan.has(first, word_common_first_name) || scan.is(first, cue::everyday);
    const int word = scan.is_letter(first) ? name.end - 1 : first;
    int points =
        name.points + before + after +
        (name.initials > 0 && (is_given || like >= unlisted || word != first || scan.has(first, word_common_surname))
             ? 1
             : 0);
    const bool is_supported = before + after > 0 || is_given || name.initials > 0 || name.has_digits;
    const bool is_full =
        name.words > 1 && scan.has(first, word_first_name) && like == listed && !scan.links(first + 1, "-");
    if (!is_supported && !is_full &&
        (is_attributive(scan, first, name.end) || (scan[word].shape == Shape::lower && !scan.is_caseless(word)))) {
        return false;
    }
    if (scan.is_titled(word)) {

        points += (name.has_digits && after > 0) || scan.is_uncased_script(first) ? 1 : 0;
        // A capital in the middle of a sentence is itself a cue: "I saw Brown today".
        const bool stands_out = name.end == first + 1 && !scan.starts_sentence(first) &&
                                !scan[first - 1].is_capitalised() && !scan[first + 1].is_capitalised() &&
                                scan.term_size(first) == 0 && !scan.is_one_of(first + 1, ":") &&
                                !scan.is_one_of(first - 1, ",/-");
        if (stands_out && (like == ambiguous || (like == faint && before > 0 && !scan.has(first, word_medical))) &&
            scan.has(first, word_english) && !is_attributive(scan, first, name.end)) {
            return true;
        }
        // "Long Term" and "Hospital Day" are words first.
        if (is_given && !scan.is(first, cue::stop) && name.words == 2 && scan.has(name.end - 1, word_common_surname)) {
            return true;
        }
        if (like <= ambiguous && !is_given && word == first && before + after + name.initials == 0) {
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

void mark_likely_names(Scan& scan) {
    int read = 0;
    for (const int at : scan.leads()) {
        if (at < read || !scan.is_free(at) || !can_start_name(scan, at)) {
            continue;
        }
        const NameParts name = read_name(scan, at, false);
        const NameParts inverted = with_given_names(scan, name, false);
        const Place place = read_place(scan, at);
        if (place.kind > PlaceKind::city && name.end > place.end && !scan.has(at, word_common_first_name) &&
            (scan.is(name.end - 1, cue::place_noun) || scan.is(name.end, cue::place_noun))) {
            read = name.end;
            continue;
        }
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
                   inverted.points + inverted.initials >= 2 - points_after(scan, inverted) &&
                   (inverted.points + inverted.initials >= 3 || points_after(scan, inverted) > 0 ||
                    (inverted.initials > 0 && scan.has(at, word_common_surname))) &&
                   !scan.is(at, cue::eponym) && is_likely(scan, inverted)) {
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
