#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/name_parts.h"

// A word that is not known to be harmless goes if it is written as a name is. It needs no cue.

namespace fcm {
namespace {

constexpr std::uint32_t any_name = word_first_name | word_surname;
constexpr std::uint32_t common_name = word_common_first_name | word_common_surname;
constexpr auto other_uses = cue::no_name | cue::unit | cue::any_label | cue::facility;

/// The rarer a name, the longer it must be.
std::uint32_t shortest_caseless_name(bool is_common, bool is_listed) {
    if (is_common) {
        return 3;
    }
    return is_listed ? 4 : 5;
}

/// For a word that is not harmless. Where letter case tells nothing, only its length sets it apart from shorthand.
bool is_written_as_name(const Scan& scan, int at, bool is_listed) {
    if (scan.is_titled(at)) {
        return scan[at].size() > (is_listed ? 1 : 2) || scan.is_uncased_script(at);
    }
    const bool is_common = scan.has(at, common_name);
    const bool has_digits =
        (scan.touches(at + 1) && scan[at + 1].is_number()) || (scan.touches(at) && scan[at - 1].is_number());
    if (scan[at].shape == Shape::mixed || has_digits) { // But for a login: "by jsmith4"
        return scan[at].shape == Shape::lower && scan[at].size() > 3 && scan.reads(at - 1, "by"_word);
    }
    if (scan.is_caseless(at)) {
        const bool has_vowel = fold_word(scan.text(at)).find_first_of("aeiouy") != std::string::npos;
        return has_vowel && scan[at].size() >= shortest_caseless_name(is_common, is_listed);
    }
    constexpr std::uint32_t longer_than_acronyms = 6;
    return (is_common && scan[at].size() > 3) ||
           ((is_listed || scan[at].shape == Shape::upper) && scan[at].size() >= longer_than_acronyms);
}

/// "I saw Brown today", but not "Brown Sputum Noted".
bool stands_out(const Scan& scan, int at) {
    const auto is_title_word = [&](int i) {
        return scan.is_titled(i) && scan.is_free(i) && likeness(scan, i) < Likeness::ambiguous &&
               !scan.is(i, cue::role | cue::relative | cue::credential);
    };
    return scan.is_titled(at) && !scan.starts_sentence(at) && !scan.is(at - 1, cue::article) &&
           !scan.is_one_of(at + 1, ":") && !scan.links(at - 1, "-/") &&
           !(is_title_word(at - 1) && !scan.starts_sentence(at - 1)) &&
           !(is_title_word(at + 1) && scan.adjoins(at + 1));
}

/// Even the plainest word is a name if it alone has a capital: "ask Page about it", "saw April today".
bool is_lone_capital(const Scan& scan, int at) {
    const bool is_drug_or_tool = scan.term_size(at) > 0 && !scan.has(at, word_english) &&
                                 (!scan.is_term(at, Group::condition) || scan[at].is_possessive());
    const bool is_closed =
        scan[at + 1].shape == Shape::lower || (scan.is_one_of(at + 1, ".,?") && !scan[at + 2].is_number());
    const bool is_listed = scan.has(at, common_name) ||
                           (scan.has(at, word_first_name) && scan.term_size(at) == 0 && !scan.is(at, other_uses));
    return scan.is_titled(at) && is_listed && scan.adjoins(at) && scan[at - 1].shape == Shape::lower && is_closed &&
           !is_drug_or_tool && !scan.is(at - 1, cue::article) &&
           !scan.is(at, cue::weekday | cue::title | cue::relative | cue::role | cue::generic | cue::unit) &&
           (scan.has(at, word_english) || scan.is(at, cue::everyday) || scan.standing(at) != Standing::harmless);
}

/// For a harmless word, or a term, that is also a name.
bool is_used_as_name(const Scan& scan, int at) {
    const auto like = likeness(scan, at);
    if ((is_filed_first(scan, at) && scan.has(at + 2, word_common_first_name)) || is_lone_capital(scan, at)) {
        return true;
    }
    if (like < Likeness::ambiguous || scan.is(at, cue::month)) {
        return false;
    }
    const NameParts name = with_given_names(scan, read_name(scan, at, false), false);
    const bool has_second_part = scan[at].is_capitalised() && name.words > 1 && scan.has(at, common_name) &&
                                 scan.term_size(name.end - 1) == 0 &&
                                 (scan.has(at, word_first_name) ? scan.has(name.end - 1, common_name)
                                                                : scan.has(name.end - 1, word_common_first_name)) &&
                                 (scan.is_titled(at) || likeness(scan, name.end - 1) == Likeness::listed);
    if (has_second_part && !scan.is(at, other_uses & ~cue::stop)) {
        return true;
    }
    if (scan.is(at, other_uses) || scan.term_size(at) > 0 || !scan.has(at, common_name)) {
        return false;
    }
    const bool has_initial =
        scan.is_titled(at) && (name.initials > 0 || (scan.is_letter(at - 2) && scan.is_one_of(at - 1, ".") &&
                                                     is_initial(scan, at - 2) && scan.term_size(at - 2) == 0));
    return has_initial || stands_out(scan, at) ||
           (like == Likeness::listed && !scan.is(at - 1, cue::article) &&
            (scan.is_titled(at) || scan.is_caseless(at) || scan[at].size() > 3));
}

/// Synthea ends each name with digits, which make a name of any word: "Tovi482 Brenn77", "Man114 is a".
bool is_numbered_name(const Scan& scan, int at) {
    const auto is_numbered = [&](int i) { return scan.is_titled(i) && scan.touches(i + 1) && scan[i + 1].is_number(); };
    return is_numbered(at) && scan.term_size(at) <= 1 && scan.standing(at) != Standing::detail &&
           (is_numbered(at + 2) ||
            (scan.term_size(at) == 0 && scan.reads(at + 2, "is"_word) && scan.is(at + 3, cue::article)));
}

void mark_as_name(Scan& scan, int at, Reason reason) {
    const NameParts name = read_name(scan, at, false);
    const bool is_filed = name.words == 1 && (!scan.adjoins(at) || scan.is_one_of(at - 1, ":|"));
    mark_name(scan, is_filed ? with_given_names(scan, name, false) : name, reason);
}

/// Returns the first token that is left to read.
int mark_if_listed(Scan& scan, int at) {
    const Place place = read_place(scan, at);
    if (place.kind > PlaceKind::city) { // "Georgia" is a person, unless someone is in or from it.
        const bool is_person = place.end == at + 1 && scan.has(at, word_common_first_name) && scan.is_titled(at) &&
                               !scan.is(at, cue::region) &&
                               !scan.comes_after(at, cue::place_preposition | cue::care | cue::residence, 3) &&
                               scan.is_free(at - 2) && !scan[at + 1].is_number();
        if (!is_person) {
            return place.end;
        }
        mark_as_name(scan, at, Reason::name_list);
        return at + 1;
    }
    const bool is_town = place.kind == PlaceKind::city;
    if (is_town && place.end > at + 1 &&
        (scan.is_titled(at) || (scan.is_caseless(at) && (scan.is_unknown(at) || scan.is_unknown(place.end - 1) ||
                                                         (scan.is(at - 1, cue::place_preposition) &&
                                                          !scan.is(at, cue::stop | cue::generic))))) &&
        !is_eponym(scan, at, place.end)) {
        scan.mark(at, place.end, IdentifierType::location, Reason::place_list);
        return place.end;
    }
    const bool is_name = scan.has(at, any_name);
    if (!(scan.is_unknown(at)
              ? (is_name || is_town) && is_written_as_name(scan, at, true) && !scan.is(at, other_uses | cue::month)
              : is_used_as_name(scan, at))) {
        return at + 1;
    }
    const int end = read_name(scan, at, false).end;
    const bool is_full_name = end > at + 1 && scan.has(at, word_common_first_name) && !scan.links(at + 1, "-");
    if (!is_full_name && names_thing(scan, at, end)) {
        return end;
    }
    if (is_town && end == at + 1 && !scan.has(at, word_first_name | word_common_surname)) {
        scan.mark(at, end, IdentifierType::location, Reason::place_list);
    } else {
        mark_as_name(scan, at, Reason::name_list);
    }
    return at + 1;
}

} // namespace

void mark_listed_names(Scan& scan) {
    int read = 0;
    for (const int at : scan.leads()) {
        if (at < read || !scan.is_free(at)) {
            continue;
        }
        if (is_numbered_name(scan, at)) {
            mark_as_name(scan, at, Reason::name_list);
        } else if (scan.has(at, any_name | word_starts_place) && scan.term_size(at) <= 1 &&
                   scan.standing(at) != Standing::detail && !scan.is_letter(at)) {
            read = mark_if_listed(scan, at);
        }
    }
}

void mark_unknown_names(Scan& scan) {
    int read = 0;
    for (const int at : scan.leads()) {
        if (at < read || !scan.is_free(at) || !(scan.is_unknown(at) || scan.is_uncased_script(at)) ||
            !is_written_as_name(scan, at, false) || scan.is(at, other_uses | cue::month | cue::holiday | cue::region)) {
            continue;
        }
        const int end = read_name(scan, at, false).end;
        if (names_thing(scan, at, end)) {
            read = end;
        } else if (scan.reads(at - 1, "in"_word) || scan.reads(at - 1, "near"_word) ||
                   (scan.reads(at - 1, "from"_word) && scan.reads(at - 2, "is"_word))) {
            scan.mark(at, end, IdentifierType::location, Reason::unknown_name);
        } else {
            mark_as_name(scan, at, Reason::unknown_name);
        }
    }
}

} // namespace fcm
