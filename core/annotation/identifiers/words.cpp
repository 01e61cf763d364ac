#include "core/annotation/identifiers/words.h"

namespace fcm {
namespace {

Likeness likeness_of_english_word(const Scan& scan, int i, bool is_name, bool is_common) {
    using enum Likeness;
    if (scan.has(i, word_common_first_name) && !scan.is(i, cue::everyday) && scan.term_size(i) == 0) {
        return listed;
    }
    if (is_common || scan.is(i, cue::everyday)) {
        return ambiguous;
    }
    return is_name ? faint : none;
}

} // namespace

Likeness likeness(const Scan& scan, int i) {
    using enum Likeness;
    if (!scan[i].is_word() || scan[i].size() < 2) {
        return none;
    }
    const bool is_name = scan.has(i, word_first_name | word_surname);
    const bool is_common = scan.has(i, word_common_first_name | word_common_surname);
    if (scan.is(i, cue::stop | cue::plain | cue::weekday | cue::unit | cue::credential | cue::title | cue::relative |
                       cue::generic)) {
        if (!is_name) {
            return none;
        }
        return scan.is(i, cue::everyday) ? ambiguous : faint;
    }
    if (scan.has(i, word_english) && !scan.is_unknown(i)) {
        return likeness_of_english_word(scan, i, is_name, is_common);
    }
    if (scan.is_unknown(i)) {
        return is_name ? listed : unlisted;
    }
    if (!is_name) {
        return none;
    }
    // A term, an abbreviation or a country as well: "Foley", "Ed", "Georgia".
    return is_common || scan.is_titled(i) ? ambiguous : faint;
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
        const bool is_verdict = between == 0 && (scan.reads(at, "positive"_word) || scan.reads(at, "negative"_word)) &&
                                !scan.reads(at + 1, "for"_word);
        if (scan.is(at, cue::eponym_noun) || is_verdict) {
            // "Maria's catheter" is hers.
            return !scan[end - 1].is_possessive() || !scan.has(first, word_common_first_name);
        }
        const auto word = scan.text(at);
        if (scan[end - 1].is_possessive() || word.ends_with("ed") || word.ends_with("ED") ||
            (word.ends_with('s') && !word.ends_with("us"))) {
            break;
        }
    }
    return false;
}

bool names_thing(const Scan& scan, int first, int end) {
    const bool is_counted = scan.digits(first - 1) > 0 && scan.digits(first - 1) < 3 && scan.adjoins(first) &&
                            scan.is_free(first - 1) && scan.is_one_of(first - 2, "-#./");
    const bool is_noun = !scan[end].is_word() || scan.is(end, cue::stop);
    const bool is_one_of_many = (scan.reads(first - 1, "a"_word) || scan.reads(first - 1, "an"_word)) &&
                                scan[first - 1].shape == Shape::lower && is_noun;
    return is_eponym(scan, first, end) || ((is_counted || is_one_of_many) && !scan.has(first, word_common_first_name));
}

bool is_field_label(const Scan& scan, int i) {
    const bool has_colon = scan.is_one_of(i + 1, ":#") ||
                           (scan.is_one_of(i + 2, ":#") && scan[i + 1].is_word() &&
                            scan.is(i, cue::plain | cue::name_label | cue::any_label) && scan.has(i + 1, word_english));
    return (has_colon && likeness(scan, i) < Likeness::ambiguous) || scan.is(i, cue::birth | cue::age_label) ||
           (scan.is(i, cue::any_label) && !scan.is(i, cue::weak_label));
}

bool is_strange(const Scan& scan, int i) {
    return scan.is_unknown(i) || scan.is_uncased_script(i) ||
           (scan.is_titled(i) && read_place(scan, i).kind == PlaceKind::city &&
            !scan.is(i, cue::plain | cue::stop | cue::generic));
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
