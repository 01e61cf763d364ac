#include "core/annotation/identifiers/cue_table.h"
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
    urges,
    addresses,
    meets,
    pronoun,
    young,
    causes,
    anyone
};
constexpr auto class_names =
    std::to_array<std::string_view>({"auxiliary", "adverb", "speech", "act", "state", "belonging", "urges", "addresses",
                                     "meets", "pronoun", "young", "causes", "anyone"});

bool says(const Scan& scan, int i, Says what) {
    static const CueTable table(":/rules/person_cues.tsv", class_names);
    return scan[i].is_word() && ((table.classes_of(scan[i]) >> std::to_underlying(what)) & 1U) != 0;
}

/// Whether the word stands alone as a name would, and is none that notes use for a role, a service or a thing.
bool is_candidate(const Scan& scan, int at) {
    constexpr auto other_uses = cue::stop | cue::plain | cue::generic | cue::title | cue::role | cue::relative |
                                cue::person_noun | cue::person_verb | cue::name_label | cue::credential | cue::weekday |
                                cue::introduces | cue::any_label | cue::facility | cue::region | cue::unit;
    return scan.is_free(at) && scan[at].size() > 2 && (scan.is_titled(at) || scan.is_caseless(at)) &&
           !scan.is(at, other_uses) && !(scan.follows(at) && scan.is(at - 1, cue::article)) &&
           !scan.links(at - 1, "-/") && !(scan.touches(at) && scan[at - 1].is_number()) && scan.term_size(at) <= 1 &&
           !says(scan, at, Says::anyone);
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

/// ", 6, fell", " (8)", " 67M", " is 7 years old".
bool is_age(const Scan& scan, int at) {
    if (scan.reads(at, "is"_word)) {
        return scan[at + 1].is_number() && scan.is(at + 2, cue::years) && scan.reads(at + 3, "old"_word);
    }
    const int number = scan.skip(at, ",(");
    if (!scan.is_between(number, 1, 110) || scan[number].gap > Gap::space) {
        return false;
    }
    const bool has_sex = scan.touches(number + 1) && scan.value(number) > 17 &&
                         (scan.text(number + 1) == "M" || scan.text(number + 1) == "F");
    const bool is_aside = scan.is_one_of(at, "(")
                              ? scan.is_one_of(number + 1, ")") && scan.comes_after(at, cue::relative, 16)
                              : number > at && scan.is_one_of(number + 1, ",") && scan[number + 2].is_word() &&
                                    (scan.is(number + 2, cue::person_verb) || says(scan, number + 2, Says::act));
    return has_sex || is_aside;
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

/// "Encouraged X to", "Good morning X", "per X,", "follow up with X in cardiology", "sons, [NAME] and X".
bool is_addressed(const Scan& scan, int name) {
    if (!scan.follows(name)) {
        return false;
    }
    const int before = name - 1;
    if (says(scan, before, Says::urges)) {
        return scan.reads(name + 1, "to"_word) && !scan.is_term(name + 2, Group::drug) &&
               !scan.reads(name + 2, "prevent"_word);
    }
    if (says(scan, before, Says::addresses)) {
        return !scan.text(before).ends_with("ing") || scan.reads(before - 1, "good"_word);
    }
    if (scan.reads(before, "with"_word) || scan.reads(before, "to"_word)) {
        return says(scan, before - 1, Says::meets);
    }
    const int other = scan.reads(before, "and"_word) ? scan.skip_back(before - 1, ",") : -1;
    return (scan.reads(before, "per"_word) && scan.is_one_of(name + 1, ",")) ||
           (scan.is_marked(other, IdentifierType::name) && ends_field(scan, name + 1));
}

/// Whether "he", "her" or the like comes soon after, and has no one else in the sentence to stand for.
bool is_referred_to(const Scan& scan, int name) {
    constexpr int reach = 7;
    constexpr auto someone = cue::person_noun | cue::role | cue::relative | cue::title;
    if (scan.comes_after(name, someone, 2 * reach)) {
        return false;
    }
    for (int at = name + 1; at - name <= reach && scan.follows(at) && !scan.is_one_of(at, ".;:?"); ++at) {
        if (says(scan, at, Says::pronoun)) {
            // A drug too can help "her knees".
            return !scan.is_term(at + 1, Group::anatomy) && !scan.is_term(at + 1, Group::condition) &&
                   !scan.is_term(at + 2, Group::anatomy);
        }
        if (scan.is(at, someone) || !scan.is_free(at) || scan.is_titled(at)) {
            break;
        }
    }
    return false;
}

bool is_unknown(const Scan& scan, int at) {
    return scan[at].is_word() && scan.term_size(at) == 0 &&
           !scan.has(at, word_english | word_medical | word_abbreviation | word_rare);
}

/// Cues that are enough for a capitalised word that has no other meaning.
bool suggests_person(const Scan& scan, int at) {
    const int next = at + 1;
    if (is_eponym(scan, at, next) || scan.links(next, "-/")) {
        return false;
    }
    if (scan[at].is_possessive()) {
        return scan[next].is_word() && scan.follows(next) && !scan.is(next, cue::stop) && scan.starts_sentence(at);
    }
    const bool is_paired = scan.reads(next, "and"_word) && scan.is_titled(at + 2) && is_unknown(scan, at + 2) &&
                           is_personal_predicate(scan, at + 3);
    const bool has_clause = scan.reads(scan.skip(next, ","), "who"_word);
    const bool is_quoted = !scan.follows(at) && scan.is_one_of(next, ":") &&
                           scan.reads(scan.skip(next + 1, "\""), "i"_word) && scan[next + 2].is_word();
    const bool signs_off = !scan.follows(at) && !scan.follows(next) && scan.is_one_of(at - 1, ",") &&
                           scan.has(at - 2, word_english) && !scan.follows(at - 2);
    const bool has_goal = scan.starts_sentence(at) && scan.reads(next, "will"_word) &&
                          scan.comes_after(at, cue::plain, 2) && !scan.reads(next + 1, "be"_word);
    const bool opens_clause = scan.starts_sentence(at) && scan[next].shape == Shape::lower && scan[next].is_word() &&
                              (scan.is(next, cue::stop) || scan.text(next).ends_with('s') ||
                               scan.text(next).ends_with("ed") || says(scan, next + 1, Says::pronoun));
    // Whatever the verb, things are mostly written of in the passive: "X completed the worksheet".
    const bool has_object = opens_clause && !scan.is(next, cue::stop) && scan.text(next).ends_with("ed") &&
                            scan.is(next + 1, cue::article) && !says(scan, next, Says::causes);
    const bool is_given_something = scan.reads(next, "his"_word) || scan.reads(next, "her"_word);
    return is_paired || has_clause || is_quoted || signs_off || has_object || has_goal || is_age(scan, next) ||
           is_addressed(scan, at) || ((opens_clause || is_given_something) && is_referred_to(scan, at));
}

/// "spoke to X", "mom (X)".
bool is_contact(const Scan& scan, int at) {
    const bool is_aside = scan.is_one_of(at - 1, "(") && scan.is_one_of(at + 1, ")") && scan.is(at - 2, cue::relative);
    return is_aside || (scan.is(at - 1, cue::introduces) && says(scan, at - 2, Says::meets) &&
                        (ends_field(scan, at + 1) || scan.is(at + 1, cue::stop)));
}

bool is_described(const Scan& scan, int at) {
    const bool is_subject = scan.follows(at + 1) && !scan[at].is_possessive();
    const bool opens_clause = scan.starts_sentence(at) || scan.is_one_of(at - 1, ",");
    const int verb = scan.is_marked(at + 1, IdentifierType::name) && scan.is_titled(at) ? at + 2 : at + 1;
    if (is_subject && is_introduced(scan, verb) && (opens_clause || scan.is_titled(at))) {
        return true;
    }
    if (scan.is(at, cue::eponym | cue::month) || read_place(scan, at).kind > PlaceKind::city) {
        return false;
    }
    const bool is_word = !is_unknown(scan, at);
    if (scan.term_size(at) > 0) { // A child may be called what a drug is.
        return is_subject && scan.is_titled(at) && opens_clause && !scan.has(at, word_english) &&
               scan.is_term(at, Group::drug) && says(scan, at + 1, Says::speech);
    }
    if (!is_word && scan[at].size() > 4 && is_contact(scan, at)) {
        return true;
    }
    // Without a capital to go by, an unknown word is as likely a misspelling.
    const bool could_be_name = scan.is_titled(at) ? !is_word || scan.has(at, word_first_name) ||
                                                        (scan.has(at, word_proper) && !scan.starts_sentence(at))
                                                  : !is_word && opens_clause && scan[at].size() > 4;
    if (!could_be_name) {
        return false;
    }
    // In "a man on Xyz feels dizzy", the subject is elsewhere.
    const bool is_object =
        scan.follows(at) && (scan.is(at - 1, cue::place_preposition) || scan.reads(at - 1, "on"_word));
    return has_own(scan, at) || (is_subject && !is_object && is_personal_predicate(scan, at + 1)) ||
           (!is_word && scan.is_titled(at) && suggests_person(scan, at));
}

} // namespace

void mark_described_names(Scan& scan) {
    for (const int at : scan.leads()) {
        if (is_candidate(scan, at) && is_described(scan, at)) {
            mark_name(scan, {.first = at, .end = at + 1, .words = 1}, Reason::wording);
        }
    }
}

} // namespace fcm
