#include "core/annotation/cues/cue_table.h"
#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/name_parts.h"

namespace fcm {
namespace {

/// The classes of resources/rules/person_cues.tsv, which says what each is for.
enum class Says : std::uint8_t {
    auxiliary,
    adverb,
    speech,
    act,
    state,
    belonging,
    greets,
    filler,
    pronoun,
    young,
    anyone
};
constexpr auto class_names = std::to_array<std::string_view>(
    {"auxiliary", "adverb", "speech", "act", "state", "belonging", "greets", "filler", "pronoun", "young", "anyone"});

bool says(const Scan& scan, int i, Says what) {
    static const CueTable table({":/rules/person_cues.tsv"}, class_names);
    return scan[i].is_word() && ((table.classes_of(scan[i]) >> std::to_underlying(what)) & 1U) != 0;
}

/// Whether the word stands alone as a name would, and is none that notes use for a role, a service or a thing.
bool is_candidate(const Scan& scan, int at) {
    constexpr auto other_uses =
        cue::no_name | cue::person_noun | cue::any_label | cue::facility | cue::region | cue::unit;
    return scan.is_free(at) && scan[at].size() > 1 && scan.standing(at) != Standing::detail &&
           (!scan.is(at, other_uses) || scan.is(at, cue::everyday)) &&
           !(scan.follows(at) && scan.is(at - 1, cue::article)) && !scan.links(at - 1, "-/") &&
           !(scan.touches(at) && scan[at - 1].is_number()) && scan.term_size(at) <= 1 &&
           !(scan[at].shape == Shape::upper && scan.has(at, word_stands_for_concept)) && !says(scan, at, Says::anyone);
}

/// " is a 7 yo", " is a pleasant 40-year-old woman", " is a happy girl".
bool is_introduced(const Scan& scan, int verb) {
    constexpr int most_tokens = 10;
    if (!(scan.reads(verb, "is"_word) || scan.reads(verb, "was"_word)) ||
        !(scan.reads(verb + 1, "a"_word) || scan.reads(verb + 1, "an"_word))) {
        return false;
    }
    bool has_age = false;
    for (int at = verb + 2; at - verb <= most_tokens && scan.follows(at) && !scan.is(at, cue::stop); ++at) {
        if ((scan.is(at, cue::person_noun) || says(scan, at, Says::young)) && !scan[at].is_possessive()) {
            return has_age || ends_field(scan, at + 1) || scan.is(at + 1, cue::stop);
        }
        if (scan[at - 1].is_number() && scan.is(at, cue::years) && scan[at].size() <= 3 && scan.text(at) != "yr") {
            return true;
        }
        has_age = has_age || scan.reads(at, "old"_word);
        if (scan.is_one_of(at, ".;:")) {
            break;
        }
    }
    return false;
}

/// Whether the words from `first` say what only a person does or is: "walked", "does not want", "has asthma".
bool is_personal_predicate(const Scan& scan, int first) {
    constexpr int most_helpers = 4;
    if (scan.reads(first, "c"_word) && scan.links(first + 1, "/") && scan.reads(first + 2, "o"_word)) {
        return true;
    }
    bool has_auxiliary = false;
    for (int at = first; at - first <= most_helpers && scan.follows(at) && !scan.is_titled(at); ++at) {
        const bool is_had = scan.reads(at - 1, "has"_word) || scan.reads(at - 1, "had"_word);
        // "Was tolerated" and "is called" are said of things.
        if (has_auxiliary && !is_had
                ? says(scan, at, Says::state) && !scan.links(at + 1, "-") && !scan.reads(at + 1, "tolerated"_word)
                : says(scan, at, Says::act) || says(scan, at, Says::speech) ||
                      (is_had && scan.is_term(at, Group::condition))) {
            return true;
        }
        if (says(scan, at, Says::auxiliary)) {
            has_auxiliary = true;
        } else if (!says(scan, at, Says::adverb)) {
            break;
        }
    }
    return false;
}

/// "'s mother", "'s third admission", " and her mother".
bool has_own(const Scan& scan, int name) {
    if (scan[name].is_possessive()) {
        const int noun = scan.is(name + 1, cue::ordinal_word | cue::relative_time) ? name + 2 : name + 1;
        return scan.follows(noun) && (scan.is(noun, cue::relative) || says(scan, noun, Says::belonging));
    }
    return scan.reads(name + 1, "and"_word) && says(scan, name + 2, Says::pronoun) && scan.is(name + 3, cue::relative);
}

/// "his wife X", "spoke with X", "SW X", "X, RN", "X (daughter)", "[NAME] and X".
bool is_beside_cue(const Scan& scan, int at) {
    const int before = scan.skip_back(scan.skip_back(at - 1, "\"'"), ",(-/");
    const int cue = scan.reads(before, "is"_word) ? before - 1 : before;
    const int other =
        scan.reads(at - 1, "and"_word) || scan.is_one_of(at - 1, "&") ? scan.skip_back(at - 2, ",") : before;
    const int after = scan.skip(at + 1, ",(");
    const bool is_led = scan[at].gap != Gap::paragraph &&
                        (scan.is(cue, cue::introduces) || (scan.follows(at) && !scan[cue].is_possessive() &&
                                                           scan.is(cue, cue::relative | cue::role | cue::credential)));
    const bool is_listed =
        scan.follows(at) && scan.is_titled(at) && other < at - 1 && scan.is_marked(other, IdentifierType::name);
    return is_led || is_listed ||
           (scan.follows(after) && scan.is(after, cue::credential) && scan[after].shape == Shape::upper &&
            !scan.has(after, word_english | word_state_code)) ||
           (scan.is_one_of(at + 1, "(") &&
            scan.is(after, cue::relative | cue::role | cue::credential | cue::mrn_label | cue::birth | cue::age_label));
}

/// "hi X", "okay X let me", "so , X , tell me".
bool is_spoken_to(const Scan& scan, int at) {
    const int before = scan.skip_back(at - 1, ",");
    const bool is_set_off = !scan[at + 1].is_word() || !scan.follows(at + 1);
    if (scan.is(at, cue::stop | cue::plain | cue::generic | cue::person_verb)) { // "will", "may"
        return says(scan, before, Says::greets) && is_set_off;
    }
    return scan.follows(at) &&
           (says(scan, before, Says::greets) ||
            (says(scan, before, Says::filler) && (scan.is_caseless(at) || scan.is_titled(at))) ||
            (before < at - 1 && is_set_off && scan.has(at, word_common_first_name) && scan[at].shape == Shape::lower));
}

bool opens_clause(const Scan& scan, int at) {
    return scan.starts_sentence(at) || scan.is_one_of(at - 1, ",") || scan.reads(at - 1, "and"_word) ||
           scan.reads(at - 1, "so"_word);
}

bool is_given_name(const Scan& scan, int at) {
    return likeness(scan, at) >= Likeness::ambiguous &&
           (scan.has(at, word_common_first_name) || scan.is(at, cue::everyday));
}

/// A name that is also a word, with a verb after it: "Holly weighed", "Chase to ring", "FAITH FLIES IN". Notes drop
/// their articles, so a surname needs a verb that things seldom take: not "Wire was passed".
bool is_acting(const Scan& scan, int at) {
    const int verb = at + 1;
    if (!opens_clause(scan, at) || !scan.adjoins(verb) || !scan[verb].is_word() || scan.is_titled(verb) ||
        scan.is(at, cue::stop) || scan[at].is_possessive()) {
        return false;
    }
    const bool is_personal = (scan.is(verb, cue::person_verb) && !scan.is(verb, cue::stop)) ||
                             (scan.reads(verb, "will"_word) && !scan.reads(verb + 1, "be"_word)) ||
                             (scan.reads(verb, "and"_word) && scan.is_titled(at) && scan.is_titled(verb + 1) &&
                              likeness(scan, verb + 1) >= Likeness::unlisted);
    const auto word = fold_word(scan.text(verb));
    const bool is_any_verb =
        (says(scan, verb, Says::auxiliary) && !(scan.reads(verb, "to"_word) && scan.reads(at, "hope"_word))) ||
        (word.size() > 4 && scan.term_size(verb) == 0 &&
         (word.ends_with("ed") || (word.ends_with('s') && scan.is(verb + 1, cue::stop))));
    if (is_given_name(scan, at) ||
        (scan.is_titled(at) && scan.has(at, word_first_name) && !scan.has(at, word_medical | word_surname))) {
        return is_personal || is_any_verb;
    }
    const bool is_surname = scan[at].is_capitalised() && scan.has(at, word_common_surname) &&
                            (!scan.has(at, word_medical) || scan.reads(verb, "will"_word));
    return is_personal && (is_surname || (scan.is_titled(at) && scan.standing(at) == Standing::guessed));
}

/// "Prescriber: Joy", on a form whose label no list has.
bool fills_field(const Scan& scan, int at) {
    return scan.is_one_of(at - 1, ":") && scan[at].is_capitalised() && is_given_name(scan, at) &&
           !scan.is(at, cue::stop | cue::month) && !scan.adjoins(at + 1);
}

/// Whether the sentence says of the word what is said only of a person.
bool is_spoken_of(const Scan& scan, int at) {
    // In "a man on Xyz feels dizzy", the subject is elsewhere.
    const bool is_object =
        scan.follows(at) && (scan.is(at - 1, cue::place_preposition) || scan.reads(at - 1, "on"_word));
    const bool is_apposed = scan.is_one_of(at + 1, ",") && says(scan, at + 2, Says::pronoun) &&
                            scan.is(at + 3, cue::relative) && scan.is_one_of(at + 4, ",");
    return has_own(scan, at) || is_apposed ||
           (scan.follows(at + 1) && !scan[at].is_possessive() && !is_object && is_personal_predicate(scan, at + 1));
}

/// A child may be called what a drug is.
bool is_term_a_name(const Scan& scan, int at) {
    const bool is_eponym_seen = scan.has(at, word_common_surname) && !scan[at].is_possessive() &&
                                scan.is(at + 2, cue::person_verb) && scan.reads(at + 1, "was"_word);
    return opens_clause(scan, at) && !scan.has(at, word_english) &&
           (says(scan, at + 1, Says::speech) || is_eponym_seen);
}

bool is_nickname(const Scan& scan, int at) {
    return scan.is_one_of(at - 1, "\"'") && scan.is_one_of(at + 1, "\"'") && scan.is(at - 2, cue::introduces);
}

bool is_signature(const Scan& scan, int at) {
    return scan.is_one_of(at - 1, "-") && !scan.holds(at + 1) &&
           (is_given_name(scan, at) || likeness(scan, at) == Likeness::listed);
}

/// "will" or "may", unless it stands where a relative's name would.
bool is_used_as_verb(const Scan& scan, int at) {
    if (!scan.is(at, cue::stop | cue::plain) || scan.is_titled(at)) {
        return false;
    }
    const auto next = fold_word(scan.text(at + 1));
    const bool is_past = next.ends_with("ed") && !next.ends_with("eed"); // "WIFE MAY INFORMED"
    const bool names_relative = scan.is(at - 1, cue::relative) &&
                                (scan.is(at + 1, cue::place_preposition | cue::before_age) || is_past) &&
                                !scan.reads(at + 1, "be"_word);
    return !names_relative;
}

/// Not known to be harmless, and too long for shorthand.
bool is_strange_and_long(const Scan& scan, int at, bool is_titled, Likeness like) {
    return scan.standing(at) != Standing::harmless && scan[at].size() > (is_titled || like == Likeness::listed ? 2 : 3);
}

/// The less a word looks like a name, the more its sentence must treat it as a person.
bool is_treated_as_person(const Scan& scan, int at, bool is_titled, bool is_cased) {
    const auto like = likeness(scan, at);
    const bool is_strange = is_strange_and_long(scan, at, is_titled, like);
    const bool stands_out = is_titled && !scan.starts_sentence(at);
    if ((!is_strange && !stands_out && like == Likeness::none) || is_eponym(scan, at, at + 1)) {
        return false;
    }
    const bool is_namelike = (is_given_name(scan, at) && is_cased) || (scan.is_unknown(at) && is_strange) ||
                             (stands_out && like >= Likeness::faint);
    if (is_namelike &&
        (is_spoken_to(scan, at) ||
         (!is_used_as_verb(scan, at) && (is_cased || like == Likeness::listed) && is_beside_cue(scan, at)))) {
        return true;
    }
    if (!is_cased || scan.is(at, cue::stop) || read_place(scan, at).kind > PlaceKind::city) {
        return false;
    }
    const bool could_be_name = is_titled ? is_strange || scan.has(at, word_first_name | word_common_surname) ||
                                               (stands_out && scan[at].is_possessive())
                                         : is_namelike && opens_clause(scan, at);
    return is_acting(scan, at) || fills_field(scan, at) || (could_be_name && is_spoken_of(scan, at));
}

/// A word that is harmless, or even a drug, is a name all the same where nothing else would fit.
bool is_described(const Scan& scan, int at) {
    const bool is_titled = scan.is_titled(at);
    const bool is_cased = is_titled || scan.is_caseless(at);
    if ((is_titled || (is_cased && opens_clause(scan, at))) && !scan[at].is_possessive() &&
        is_introduced(scan, read_name(scan, at, false).end)) {
        return true;
    }
    if (scan.term_size(at) > 0) {
        return is_titled && is_term_a_name(scan, at);
    }
    return (is_titled && is_nickname(scan, at)) || is_signature(scan, at) ||
           is_treated_as_person(scan, at, is_titled, is_cased);
}

} // namespace

void mark_described_names(Scan& scan) {
    for (const int at : scan.leads()) {
        if (is_candidate(scan, at) && is_described(scan, at)) {
            const NameParts name = read_name(scan, at, false);
            const bool is_signed = scan.reads(at - 1, "by"_word) && name.words == 1;
            mark_name(scan, is_signed ? with_given_names(scan, name, false) : name, Reason::said_of_person);
        }
    }
}

} // namespace fcm
