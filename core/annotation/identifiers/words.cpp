#include "core/annotation/identifiers/words.h"

namespace fcm {

Likeness likeness(const Scan& scan, int i) {
    using enum Likeness;
    if (!scan[i].is_word() || scan[i].size() < 2) {
        return none;
    }
    const bool is_name = scan.has(i, word_first_name | word_surname);
    const bool is_common = scan.has(i, word_common_first_name | word_common_surname);
    if (scan.is(i, cue::stop | cue::plain | cue::weekday | cue::unit | cue::credential | cue::title | cue::relative |
                       cue::generic)) {
        return !is_name ? none : scan.is(i, cue::everyday) ? ambiguous : faint;
    }
    if (scan.has(i, word_english)) {
        if (scan.has(i, word_common_first_name) && !scan.is(i, cue::everyday) && scan.term_size(i) == 0) {
            return listed;
        }
        return is_common || scan.is(i, cue::everyday) ? ambiguous : is_name ? faint : none;
    }
    const bool is_clinical = scan.term_size(i) > 0 || scan.has(i, word_abbreviation);
    if (!is_name) {
        // Of the dictionary's proper nouns, the longer ones that are no place are mostly people: "Zephaniah".
        const bool is_other_noun =
            scan.has(i, word_proper) && (scan.has(i, word_starts_place) || !scan.is_titled(i) || scan[i].size() < 5 ||
                                         scan.is(i, cue::month | cue::holiday));
        // The dictionary's rare words include given names.
        const bool is_rare = scan.has(i, word_rare);
        return is_clinical || scan.has(i, word_medical) || (is_rare && !scan.is_titled(i)) ? none
               : is_other_noun || is_rare || scan[i].size() < 3                            ? faint
                                                                                           : unlisted;
    }
    if (scan.term_size(i) > 0 || (is_clinical && !scan.is_titled(i))) {
        return is_common || scan.is_titled(i) ? ambiguous : faint;
    }
    const bool is_doubtful = scan.has(i, word_medical) || is_clinical || scan[i].size() < (scan.is_titled(i) ? 3U : 4U);
    return is_doubtful && !is_common ? ambiguous : listed;
}

bool is_eponym(const Scan& scan, int first, int end) {
    constexpr int most_words_between = 2;
    if (scan.term_size(first) > 1 && scan.term_size(end - 1) > 1) {
        return true;
    }
    int at = scan.touches(end) ? scan.skip(end, "'") : end;
    for (int between = 0; between <= most_words_between; ++between, ++at) {
        at = scan.links(at, "-") ? at + 1 : at;
        if (!scan[at].is_word() || !scan.follows(at) || scan.is(at, cue::stop | cue::person_verb)) {
            break;
        }
        if (scan.is(at, cue::eponym_noun)) {
            // "Maria's catheter" is hers.
            return !scan[end - 1].is_possessive() || !scan.has(first, word_common_first_name) ||
                   scan.is(first, cue::eponym);
        }
        const auto word = scan.text(at);
        if (scan[end - 1].is_possessive() || word.ends_with("ed") || word.ends_with("ED") ||
            (word.ends_with('s') && !word.ends_with("us"))) {
            break;
        }
    }
    return false;
}

bool is_attributive(const Scan& scan, int first, int end) {
    const auto is_content = [&](int i) {
        return scan[i].shape == Shape::lower &&
               !scan.is(i, cue::stop | cue::person_verb | cue::relative | cue::role | cue::person_noun);
    };
    const auto next = scan.text(end);
    const bool is_before_noun = is_content(end) && scan.follows(end) && !scan.is(end, cue::plain) &&
                                !scan[end - 1].is_possessive() && !next.ends_with("ed") && !next.ends_with("ly") &&
                                !(scan.starts_sentence(first) && next.ends_with('s'));
    return is_before_noun || (scan.follows(first) && is_content(first - 1) && scan.is(first - 2, cue::article));
}

bool is_field_label(const Scan& scan, int i) {
    const bool has_colon = scan.is_one_of(i + 1, ":#") ||
                           (scan.is_one_of(i + 2, ":#") && scan[i + 1].is_word() &&
                            scan.is(i, cue::plain | cue::name_label | cue::any_label) && scan.has(i + 1, word_english));
    return (has_colon && likeness(scan, i) < Likeness::ambiguous) || scan.is(i, cue::birth | cue::age_label) ||
           (scan.is(i, cue::any_label) && !scan.is(i, cue::weak_label));
}

Place read_place(const Scan& scan, int first) {
    constexpr int most_tokens = 7;
    Place place{.end = first};
    if (scan.is(first, cue::region)) {
        place = {PlaceKind::state, first + 1};
        while (place.end - first < 3 && scan.is(place.end, cue::region) && scan.follows(place.end)) {
            ++place.end;
        }
        return place;
    }
    if (scan.reads(first - 1, "the"_word) && scan.is_titled(first) && !scan.has(first, word_english) &&
        scan.vocabulary().place(phrase_step(phrase_step(0, "the"_word), scan[first].hash)) == PlaceKind::city) {
        place = {PlaceKind::city, first + 1}; // "The Hague"
    }
    if (!scan.has(first, word_starts_place)) {
        return place;
    }
    std::uint64_t key = 0;
    for (int at = first;
         at - first < most_tokens && scan[at].is_word() && (at == first || scan[at].gap != Gap::paragraph);) {
        key = phrase_step(key, scan[at].hash);
        const auto kind = scan.vocabulary().place(key);
        if (kind != PlaceKind::none && scan[at].is_capitalised() == scan[first].is_capitalised()) {
            place = {kind, at + 1};
        }
        at += scan.links(at + 1, "-") || (scan.is(at, cue::saint) && scan.is_one_of(at + 1, ".")) ? 2 : 1;
    }
    return place;
}

} // namespace fcm
