#include "core/annotation/languages/german/name_words.h"

namespace fcm::german {
namespace {

constexpr int most_tokens = 12;

class NameFinder : NameWords {
public:
    NameFinder(Scan& scan, const Text& text) : NameWords(scan, text) {}

    void mark_introduced() {
        for (int at = 0; at < text_.size(); ++at) {
            if (is_glued_to_title(at)) {
                scan_.mark(at, at + 1, IdentifierType::name, Reason::title);
            } else if (text_.is(at, word_cue::title)) {
                mark_after_title(at);
            } else if (text_.is(at, word_cue::greeting)) {
                mark_after_greeting(at);
            } else if (text_.is(at, around_names) || text_.ends_in(at, word_cue::role) || is_job(at)) {
                mark_after_noun(at);
            }
            if (text_.is(at, word_cue::birth) ||
                (scan_.is_one_of(at, "*") && scan_.is_marked(at + 1, IdentifierType::date))) {
                mark_around_birth(at);
            } else if (text_.ends_in(at, word_cue::role)) {
                mark_before_role(at);
            }
        }
    }

    void mark_listed() {
        for (int at = 0; at < text_.size(); ++at) {
            if (scan_.is_free(at) && is_particle_of_name(at) && !is_eponym(at + 1)) {
                mark(at, Reason::name_list);
            }
            if (!scan_[at].is_capitalised() || !scan_.is_free(at) || is_eponym(at)) {
                continue;
            }
            if (is_town(scan_, text_, at)) {
                mark_town(scan_, text_, at);
            } else if (starts_name(at)) {
                mark(at, Reason::name_list);
            }
        }
    }

    void mark_unknown() {
        for (int at = 0; at < text_.size(); ++at) {
            // The other half of a double name
            if (scan_.links(at + 1, "-") && likeness_of(at) >= Likeness::ambiguous &&
                (scan_.is_marked(at + 2, IdentifierType::name) || scan_.is_marked(at + 2, IdentifierType::location))) {
                scan_.mark(at, at + 2, IdentifierType::name, Reason::name_list);
            }
            if (scan_.is_free(at) && scan_.is_unknown(at) && !is_eponym(at) && may_be_name(at)) {
                const bool is_placed =
                    text_.is(at - 1, word_cue::place_preposition) && !scan_.reads(at - 1, "bei"_word);
                scan_.mark(at, at + 1, is_placed ? IdentifierType::location : IdentifierType::name,
                           Reason::unknown_name);
            }
        }
    }

private:
    [[nodiscard]] bool is_new(int i) const { return is_coined(scan_, text_, i); }
    [[nodiscard]] bool is_job(int i) const {
        return text_.has(i, pack::trait) &&
               text_.lexicon.sense(text_[i].word).trait == std::to_underlying(TraitType::occupation);
    }
    /// "FrauKropf", as text from a PDF has it.
    [[nodiscard]] bool is_glued_to_title(int i) const {
        const auto word = scan_.text(i);
        const auto joint = scan_[i].shape == Shape::mixed ? word.find_last_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") : 0;
        if (joint == std::string_view::npos || joint < 2 || joint + 3 > word.size() || word.substr(joint) == "Innen") {
            return false;
        }
        const WordReading front = read_word(word.substr(0, joint), Shape::title, text_.lexicon);
        return ((text_.lexicon.sense(front.word).cues | front.last_cues) &
                (word_cue::title | word_cue::role | word_cue::relative)) != 0;
    }
    /// "de Vries" and "van den Boom", but not "von Beruf".
    [[nodiscard]] bool is_particle_of_name(int i) const {
        const int word = text_.is(i + 1, word_cue::particle) ? i + 2 : i + 1;
        return is_foreign_particle(i) && scan_.adjoins(word) && scan_.is_titled(word) && scan_.term_size(i) == 0;
    }
    /// "Morbus Ormond" and "Lichtenstein-Plastik" are flagged, and no names.
    [[nodiscard]] bool is_eponym(int i) const {
        int last = i;
        while (last - i < 6 && scan_.links(last + 1, "-") && scan_[last + 2].is_word()) {
            last += 2;
        }
        const bool ends_in_noun = last > i && (text_.is(last, word_cue::eponym_noun) || text_[last].is_term() ||
                                               text_[last].part.has(pack::head));
        return scan_.reads(i - 1, "morbus"_word) || scan_.term_size(i) > 1 ||
               (ends_in_noun && !text_.has(last, pack::surname));
    }

    /// Only a surname that is still expected may stand on the next line.
    [[nodiscard]] bool is_within_reach(int i, bool expects_more) const {
        return scan_.adjoins(i) || (expects_more && scan_[i].gap == Gap::line && text_.has(i, pack::surname));
    }

    /// Past "von" and "van der".
    [[nodiscard]] int past_particles(int at) const {
        int word = at;
        while (word - at < 2 && text_.is(word, word_cue::particle) && scan_[word + 1].is_word()) {
            ++word;
        }
        return word;
    }

    /// Whether a common noun stands apart enough to be the surname that is still expected.
    [[nodiscard]] bool is_lone_noun(int word, bool follows_inner_particle) const {
        return (!follows_inner_particle || !scan_.adjoins(word + 1) || scan_[word + 1].is_symbol()) &&
               !text_.has(word, pack::plain) &&
               (!text_[word].is_term() || scan_.has(word, word_surname) || !scan_.adjoins(word + 1) ||
                scan_.is_one_of(word + 1, ",")) &&
               !scan_.is_one_of(word + 1, ":") && !(text_.has(word, pack::ordinary) && scan_.is_one_of(word - 1, "."));
    }

    /// The end of the name whose first word or initial is at `first`.
    [[nodiscard]] int read_name(int first) const {
        int end = first;
        bool expects_more = true;
        for (int at = first;
             at - first < most_tokens && scan_.is_free(at) && (at == first || is_within_reach(at, expects_more));) {
            if (is_initial(at) && (expects_more || !scan_.adjoins(at + 2) || scan_[at + 2].shape != Shape::title)) {
                end = at + 2;
                at = scan_.skip(end, "-");
                expects_more = true;
                continue;
            }
            const int word = past_particles(at);
            const Likeness like = likeness_of(word);
            const bool is_bound = at == first || scan_.touches(at);
            const bool is_surname =
                like == Likeness::noun && expects_more && is_lone_noun(word, word > at && at > first);
            const bool fits = word > at && !expects_more
                                  ? like >= Likeness::unlisted && !text_.has(word, pack::place)
                                  : like >= Likeness::ambiguous || is_surname ||
                                        (is_new(word) && !text_[word].is_term() && !scan_.is_one_of(word + 1, ":"));
            if (!fits && !(is_bound && scan_[word].is_word() && (like > Likeness::none || at > first))) {
                break;
            }
            end = word + 1;
            expects_more = is_first_name(word);
            at = scan_.links(end, "-") ? end + 1 : end;
        }
        return end;
    }

    /// With the first name of "Koch, Erna".
    void mark(int first, Reason reason) {
        const int end = read_name(first);
        scan_.mark(first, end, IdentifierType::name, reason);
        if (end > first && scan_.is_one_of(end, ",") && scan_.follows(end + 1) &&
            (!is_first_name(first) || end == first + 1) &&
            (is_first_name(end + 1) ||
             (end == first + 1 && is_new(end + 1) && !text_[end + 1].is_term() && !text_.has(end + 1, pack::place)) ||
             (is_initial(end + 1) && !scan_[end + 3].is_word()))) {
            scan_.mark(end + 1, read_name(end + 1), IdentifierType::name, reason);
        }
    }

    /// Past "Prof. Dr. med." and "Frau Kollegin".
    [[nodiscard]] int past_titles(int at) const {
        for (const int limit = at + (2 * most_tokens);
             at < limit &&
             (text_.is(at, word_cue::title | word_cue::degree | word_cue::role) ||
              (scan_.is_one_of(at, ".-:*") && scan_.touches(at)) ||
              (scan_.touches(at) && scan_[at].shape == Shape::lower && scan_[at].size() <= 2));) { // "Dr.in"
            ++at;
        }
        return at;
    }

    void mark_after_title(int title) {
        const int at = past_titles(title);
        // "seine Frau" and "die 54-jährige Frau" are nouns.
        const bool may_be_noun = at == title + 1 && text_.has(title, pack::noun) && is_determined(title);
        const bool ends_sentence = scan_.is_one_of(at - 1, ".") && text_.has(at - 2, pack::noun) &&
                                   scan_[at - 2].size() > 3 && !scan_.reads(at - 2, "prof"_word);
        // "PD" and "FR" have other meanings.
        const bool is_doubtful =
            may_be_noun || ends_sentence ||
            (scan_[title].shape == Shape::upper && scan_[title].size() < 4 && !scan_.is_one_of(title + 1, ".")) ||
            scan_.is_one_of(at - 1, ":") || !scan_.adjoins(at) || text_.is(at - 1, word_cue::role);
        int word = at;
        if (text_.is(at, word_cue::particle)) {
            word += text_.is(at + 1, word_cue::particle) ? 2 : 1;
        }
        if (scan_[at].gap != Gap::paragraph &&
            (is_initial(at) || likeness_of(word) >= (is_doubtful ? Likeness::ambiguous : Likeness::noun))) {
            mark(at, Reason::title);
            // After a title and initials, any word is the surname.
            const int end = read_name(at);
            if (end > at && is_initial(end - 2) && scan_.follows(end) && scan_.is_titled(end) &&
                !text_.is(end, never_names) &&
                text_.is(scan_.skip_back(at - 1, "."), word_cue::title | word_cue::degree) &&
                !text_.has(title, pack::noun)) {
                scan_.mark(end, end + 1, IdentifierType::name, Reason::title);
            }
        } else if (!is_doubtful && scan_[at].is_word() &&
                   (scan_.is_unknown(at) ||
                    (scan_[at].shape == Shape::lower && scan_[title].shape == Shape::lower &&
                     !text_.has(at, pack::ordinary | pack::plain | pack::cue)) ||
                    (scan_.is_letter(at) && scan_[at].is_capitalised()) ||
                    (scan_[at].shape == Shape::title && text_.has(at, pack::surname) &&
                     !text_.is(at, word_cue::article | word_cue::preposition)))) {
            scan_.mark(at, at + 1, IdentifierType::name, Reason::title);
        }
    }

    void mark_after_noun(int noun) {
        const int mark_end = scan_.skip(scan_.skip(noun + 1, scan_[noun].size() <= 4 ? "." : ""), ":,(");
        const int at = scan_.is_one_of(mark_end, "\"") ? mark_end + 1 : mark_end;
        const bool is_field = scan_.is_one_of(mark_end - 1, ":");
        const bool is_named = is_field && text_.is(noun, word_cue::name_label);
        const Likeness like = likeness_of(at);
        const bool is_paired = like == Likeness::noun && !text_.has(at, pack::plain) &&
                               is_first_name(scan_.skip(at + 1, ",")) && scan_.follows(at + 2);
        const bool is_plausible =
            like >= Likeness::unlisted ||
            (is_new(at) && !text_[at].is_term() && text_.ends_in(noun, word_cue::role) &&
             !scan_.is_one_of(at - 1, ",")) ||
            (like == Likeness::ambiguous && (!text_[at].is_term() || text_.ends_in(noun, word_cue::role)) &&
             !text_.has(at, pack::plain) &&
             (is_first_name(at) || text_.has(at, pack::surname) || is_field || text_.ends_in(noun, word_cue::role)) &&
             !scan_.is_one_of(at - 1, ","));
        // "Die Logopädin Fuchs"
        const bool is_apposed = (at == noun + 1 || is_field) && scan_.adjoins(at) &&
                                text_.ends_in(noun, word_cue::role) && is_short_noun(at) &&
                                !scan_.text(noun).ends_with("ung");
        if ((scan_.follows(at) || (is_named && scan_[at].gap == Gap::line)) && !is_eponym(at) &&
            (is_plausible || is_paired || is_apposed || (is_named && like > Likeness::none) ||
             (is_initial(at) && likeness_of(at + 2) >= Likeness::noun && scan_.term_size(at) == 0))) {
            mark(at, is_field ? Reason::field_label : Reason::wording);
        } else if (is_named) {
            mark_lower_case(at);
        }
    }

    /// A field that was typed without capitals.
    void mark_lower_case(int first) {
        for (int at = first; at - first < 6 && scan_.follows(at) && scan_[at].shape == Shape::lower &&
                             !text_.has(at, pack::plain | pack::cue | pack::term) &&
                             (text_.has(at, pack::any_name) || !text_[at].word.is_known());
             at = scan_.skip(at + 1, ",-'")) {
            scan_.mark(at, at + 1, IdentifierType::name, Reason::field_label);
        }
    }

    /// "Liebe Rose," and the names under "Mit freundlichen Grüßen".
    void mark_after_greeting(int greeting) {
        constexpr int signature_tokens = 60;
        if (const int at = scan_.skip(greeting + 1, ".,:");
            likeness_of(at) >= Likeness::ambiguous && !text_.has(at, pack::plain)) {
            mark(at, Reason::wording);
        }
        const bool is_closing =
            scan_.text(greeting).starts_with("Gr") || !scan_.follows(scan_.skip(greeting + 1, ".,:!"));
        for (int at = greeting + 1; is_closing && at < greeting + signature_tokens && !text_.is(at, word_cue::greeting);
             ++at) {
            const bool is_apart = !scan_.adjoins(at) || scan_.is_one_of(at - 1, "(/");
            const bool is_alone = !scan_.adjoins(read_name(at)) || scan_.is_one_of(read_name(at), ",)(/");
            if (is_apart && is_alone && !text_.has(at, pack::plain) && !text_[at].is_term() &&
                (likeness_of(at) >= Likeness::ambiguous || is_initial(at) || is_particle_of_name(at))) {
                mark(at, Reason::wording);
            }
        }
    }

    /// The start of the capitalised words that end before `end`.
    [[nodiscard]] int start_of_name(int end, Likeness least) const {
        int first = end;
        for (int at = end - 1; end - at < 6 && scan_.is_free(at); at = scan_.skip_back(at - 1, ",-")) {
            if (likeness_of(at) < least || text_.has(at, pack::plain) || (first < end && !scan_.adjoins(at + 1))) {
                break;
            }
            first = at;
        }
        return first;
    }

    void mark_around_birth(int birth) {
        const int end = scan_.skip_back(scan_.skip_back(birth - 1, "("), ",;") + 1;
        const int after = scan_.skip(scan_.skip(birth + 1, "."), ":");
        const bool has_date =
            std::ranges::any_of(std::views::iota(after, after + 3), [&](int i) { return scan_[i].is_number(); });
        if (has_date && scan_.follows(birth)) {
            int first = start_of_name(end, Likeness::noun);
            first -= first < end && is_initial(first - 2) ? 2 : 0;
            const bool is_name = end - first > 1 || likeness_of(first) >= Likeness::ambiguous;
            scan_.mark(first, is_name && !is_determined(first) ? end : first, IdentifierType::name, Reason::wording);
        } else if (scan_.follows(after) && likeness_of(after) > Likeness::none &&
                   !scan_.is_free(end - 1)) { // A maiden name
            mark(after, Reason::wording);
        }
    }

    /// "Lea Winter, Assistenzärztin", also on two lines.
    void mark_before_role(int role) {
        const int end = scan_.skip_back(role - 1, ",(") + 1;
        const int first = start_of_name(end, Likeness::ambiguous);
        if ((end < role || scan_[role].gap == Gap::line) &&
            (!scan_.adjoins(first) || scan_.is_one_of(first - 1, ".:")) && !text_[first].is_term()) {
            scan_.mark(first, end, IdentifierType::name, Reason::wording);
        }
    }

    /// A noun that can be counted needs an article, so "Adler" without one is a person.
    [[nodiscard]] bool is_bare(int i) const {
        return !text_.is(i, word_cue::generic | word_cue::score | word_cue::unit | word_cue::eponym_noun) &&
               !text_[i].part.is_known() && (!text_.has(i, pack::trait) || is_job(i)) &&
               !text_.is(i - 1, word_cue::works_as) && !scan_.reads(i - 1, "als"_word) &&
               !text_.has(i, pack::ordinary) && !(scan_[i + 1].is_number() && scan_.is_free(i + 1));
    }

    /// One that could be a surname, though no list has it as one.
    [[nodiscard]] bool is_short_noun(int i) const {
        return likeness_of(i) == Likeness::noun && scan_.is_titled(i) && scan_[i].size() <= 7 && is_bare(i) &&
               !text_[i].is_term() && !text_.has(i, pack::plain | pack::cue) && !scan_.is_one_of(i + 1, ":");
    }

    /// "operiert von Luchs", "lt. Luchs" and "Luchs berichtet"
    [[nodiscard]] bool is_agent(int i) const {
        const int before = scan_.skip_back(i - 1, ".");
        return scan_.reads(before, "von"_word) || scan_.reads(before, "durch"_word) ||
               scan_.reads(before, "laut"_word) || scan_.reads(before, "lt"_word) ||
               (text_.is(i + 1, word_cue::speaks) && scan_.adjoins(i + 1)) ||
               (scan_.reads(before, "und"_word) && scan_.is_marked(i - 2, IdentifierType::name)) ||
               (scan_.is_one_of(i - 1, ",/") && scan_.is_marked(i - 2, IdentifierType::name) && scan_.adjoins(i) &&
                (!scan_.adjoins(i + 1) || scan_.is_one_of(i + 1, ",/)") || scan_.reads(i + 1, "und"_word)));
    }

    [[nodiscard]] bool initial_starts_name(int i) const {
        const int next = is_initial(scan_.skip(i + 2, "-")) ? scan_.skip(i + 2, "-") + 2 : i + 2;
        return scan_.term_size(i) == 0 && scan_.adjoins(next) && (!scan_.touches(i) || scan_.is_one_of(i - 1, "(/")) &&
               (likeness_of(next) >= Likeness::ambiguous ||
                (is_short_noun(next) && !scan_.adjoins(i) && !scan_.adjoins(next + 1))) &&
               !text_[next].is_term() && !text_.has(next, pack::plain) && !text_.is(i - 1, word_cue::eponym_noun);
    }

    [[nodiscard]] bool ambiguous_word_starts_name(int i) const {
        const int next = scan_.skip(i + 1, ",");
        const bool has_first_name_after =
            next > i + 1 && scan_.follows(next) && is_first_name(next) && likeness_of(next) == Likeness::listed;
        if (is_determined(i) || (text_[i].is_term() && !has_first_name_after)) {
            return false;
        }
        const bool is_followed =
            scan_.adjoins(i + 1) && (likeness_of(i + 1) >= Likeness::unlisted ||
                                     (is_first_name(i) && likeness_of(i + 1) == Likeness::ambiguous));
        const bool is_word = text_.has(i, pack::plain) || (text_.has(i, pack::ordinary) && text_.starts_sentence(i));
        // Only a noun or a name has a capital within a sentence.
        const bool is_no_noun = !text_.has(i, pack::noun) && scan_.is_titled(i) && scan_.adjoins(i) &&
                                scan_[i - 1].is_word() && !scan_[i + 1].is_capitalised() &&
                                !scan_.is_one_of(i + 1, "-");
        return has_first_name_after || (is_no_noun && !is_word) ||
               (!is_word && ((is_followed && is_first_name(i)) || text_.has(i, pack::first_name) ||
                             (text_.has(i, pack::surname) && (text_.is(i + 1, word_cue::speaks) || is_bare(i)))));
    }

    [[nodiscard]] bool starts_name(int i) const {
        const Likeness like = likeness_of(i);
        if (is_initial(i)) {
            return initial_starts_name(i);
        }
        // "Brunner B. Dr."
        const bool has_initial_after = scan_.adjoins(i + 1) && is_initial(i + 1) &&
                                       (!scan_.adjoins(i + 3) || text_.is(i + 3, word_cue::title | word_cue::degree));
        if (has_initial_after && scan_.term_size(i + 1) == 0 &&
            (is_new(i) || (like == Likeness::ambiguous && !text_[i].is_term()))) {
            return true;
        }
        if (is_short_noun(i) && !text_.ends_in(i, word_cue::noun_ending) && !is_determined(i) && is_agent(i)) {
            return true;
        }
        if (like != Likeness::ambiguous) {
            const int next = scan_.skip(i + 1, ",");
            return like == Likeness::listed ||
                   (like == Likeness::unlisted && scan_.adjoins(next) && likeness_of(next) == Likeness::listed);
        }
        return ambiguous_word_starts_name(i);
    }

    [[nodiscard]] bool may_be_name(int i) const {
        const Token& word = scan_[i];
        const bool has_dose = scan_[i + 1].is_number() && scan_.follows(i + 1) && scan_.is_free(i + 1) &&
                              (scan_.is_unit(i + 2) || (scan_.links(i + 2, ",.-") && scan_[i + 3].is_number()));
        const bool is_shortened = scan_.is_one_of(i + 1, ".") && scan_.follows(i + 2) && !scan_[i + 2].is_capitalised();
        if (word.shape == Shape::lower) {
            return (text_.has(i, pack::any_name | pack::place) ||
                    scan_.has(i, word.size() > 5 ? word_first_name | word_surname
                                                 : word_common_first_name | word_common_surname)) &&
                   word.size() > 3;
        }
        return (word.shape == Shape::upper ? word.size() > 5 : scan_.is_titled(i) && word.size() > 3) && !has_dose &&
               !is_shortened && !text_.ends_in(i, word_cue::noun_ending) &&
               !(is_determined(i) && !text_.ends_in(i, word_cue::name_ending)) &&
               !(scan_.touches(i + 1) && scan_[i + 1].is_number()) &&
               !(text_.starts_sentence(i) && scan_.is_one_of(i + 1, ":"));
    }
};

} // namespace

Likeness likeness(const Scan& scan, const Text& text, int i) {
    if (!scan[i].is_capitalised() || scan.is_letter(i) || text.is(i, never_names)) {
        return Likeness::none;
    }
    const WordReading& word = text[i];
    const bool is_acronym = !scan.is_titled(i) && scan[i].size() <= 4;
    const bool is_listed =
        word.word.has(pack::any_name) || (!is_acronym && scan.has(i, word_first_name | word_surname));
    if (word.standing == Standing::unknown && scan.standing(i) <= fcm::Standing::unknown && !is_acronym) {
        if (is_listed) {
            return Likeness::listed;
        }
        return scan.is_unknown(i) ? Likeness::unlisted : Likeness::noun;
    }
    // The American list of surnames has many German nouns, of which few are a name in a German note.
    const bool is_common = word.word.has(pack::any_name) ||
                           (!is_acronym && scan.has(i, word_common_surname | word_common_first_name)) ||
                           (is_listed && !word.word.has(pack::noun | pack::ordinary | pack::plain));
    // An adjective has a capital within a sentence only as a name, or with the ending of a noun.
    const auto written = scan.text(i);
    const bool is_adjective = word.word.has(pack::ordinary) && !word.word.has(pack::noun | pack::plain | pack::cue) &&
                              !word.is_term() && scan.is_titled(i) && scan.adjoins(i) && scan[i - 1].is_word() &&
                              !scan[i + 1].is_capitalised() && !std::string_view("enrms").contains(written.back());
    return is_common || is_adjective ? Likeness::ambiguous : Likeness::noun;
}

bool is_coined(const Scan& scan, const Text& text, int i) {
    const bool is_listed_term =
        text[i].is_term() && (text[i].reason == Reason::exact || text[i].reason == Reason::abbreviation);
    return likeness(scan, text, i) > Likeness::none && !text.has(i, pack::everyday | pack::trait | pack::region) &&
           !is_listed_term && (scan.is_titled(i) || scan[i].size() > 4);
}

void mark_introduced_names(Scan& scan, const Text& text) { NameFinder(scan, text).mark_introduced(); }

void mark_listed_names(Scan& scan, const Text& text) { NameFinder(scan, text).mark_listed(); }

void mark_unknown_names(Scan& scan, const Text& text) { NameFinder(scan, text).mark_unknown(); }

} // namespace fcm::german
