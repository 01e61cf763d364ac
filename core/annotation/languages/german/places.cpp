#include "core/annotation/languages/german/finders.h"

namespace fcm::german {
namespace {

constexpr int most_tokens = 10;

/// Past "am" or "an der".
int past_joint(const Text& text, int joint) { return text.is(joint + 1, word_cue::article) ? joint + 2 : joint + 1; }

class PlaceFinder {
public:
    PlaceFinder(Scan& scan, const Text& text) : scan_(scan), text_(text) {}

    void mark_addresses() {
        for (int at = 0; at < text_.size(); ++at) {
            if (text_.ends_in(at, word_cue::street | word_cue::weak_street) && scan_[at].is_capitalised()) {
                mark_street(at);
            } else if (text_.is(at, word_cue::dwelling) && scan_[scan_.skip(at + 1, ".:")].is_number()) {
                mark_dwelling(at);
            } else if (scan_.digits(at) == 4 || scan_.digits(at) == 5) {
                mark_postcode(at);
            }
        }
    }

    void mark_facilities() {
        for (int at = 0; at < text_.size(); ++at) {
            if (text_.ends_in(at, word_cue::facility) && scan_[at].is_capitalised() && scan_.is_free(at)) {
                mark_facility(at);
            } else if (text_.ends_in(at, word_cue::weak_facility) && !scan_.adjoins(at) &&
                       scan_.is_free(at)) { // As a letterhead has it
                const int end = read_name_after(at);
                if (!scan_.follows(end) && end > at + 1) {
                    scan_.mark(at, end, IdentifierType::facility, Reason::facility);
                }
            }
        }
    }

private:
    [[nodiscard]] Likeness likeness_of(int i) const { return likeness(scan_, text_, i); }
    [[nodiscard]] bool is_proper(int i) const {
        return likeness_of(i) >= Likeness::ambiguous ||
               (likeness_of(i) == Likeness::noun &&
                (text_.has(i, pack::place) || text_[i].standing == Standing::compound));
    }

    /// Back over "Robert-Koch-" and "Dr.-Karl-".
    [[nodiscard]] int start_of_hyphens(int at) const {
        for (const int limit = at - most_tokens;
             at > limit && scan_.links(at - 1, "-") && scan_[scan_.skip_back(at - 2, ".")].is_word();) {
            at = scan_.skip_back(at - 2, ".");
        }
        return at;
    }

    /// "14", "3a", "12-14" or "5/2/17" at `at`. Returns its end, or `at`.
    [[nodiscard]] int read_house_number(int at) const {
        if (scan_.digits(at) == 0 || scan_.digits(at) > 3 || !scan_.follows(at) || !scan_.is_free(at) ||
            (scan_.is_unit(at + 1) && !scan_.is_letter(at + 1)) ||
            (scan_.links(at + 1, ".,:") && scan_.digits(at + 2) < 4 && scan_[at + 2].is_number())) {
            return at;
        }
        int end = at + 1;
        while (end - at < most_tokens) {
            if (scan_.is_letter(end) && scan_.adjoins(end) && !scan_.links(end + 1, ".-")) {
                ++end;
            } else if (scan_.is_one_of(end, "-/") && scan_.follows(end + 1) && scan_[end + 1].is_number() &&
                       scan_.digits(end + 1) <= 3) {
                end += 2;
            } else {
                break;
            }
        }
        return end;
    }

    void mark_street(int word) {
        const int number = scan_.skip(word + 1, scan_.text(word).ends_with("tr") || scan_[word].size() < 4 ? "." : "");
        const int end = read_house_number(number);
        int first = start_of_hyphens(word);
        const bool is_bare = first == word && text_.is(word, word_cue::street | word_cue::weak_street);
        // "Berliner Straße", "Am Markt", "Alte Landstraße"
        for (int words = 0;
             words < 2 && scan_.adjoins(first) && scan_[first - 1].shape == Shape::title && scan_.is_free(first - 1) &&
             !text_.is(first - 1, word_cue::address_label | word_cue::residence | word_cue::article) &&
             ((is_bare && words == 0) || text_.is(first - 1, word_cue::preposition) ||
              text_.has(first - 1, pack::ordinary) ||
              (scan_.text(first - 1).ends_with("er") &&
               (is_proper(first - 1) || !scan_.adjoins(first - 1) || scan_.is_one_of(first - 2, ":,"))));
             ++words) {
            first = start_of_hyphens(first - 1);
        }
        const bool is_word = text_.has(word, pack::noun | pack::plain) || text_[word].is_term() ||
                             text_[word].standing == Standing::medical;
        const bool is_sure = text_.ends_in(word, word_cue::street) &&
                             (is_bare ? first < word && (end > number || is_proper(first) || first + 1 < word)
                                      : end > number || !is_word);
        const bool is_likely = end > number &&
                               (is_bare ? first < word && !text_[word].is_term()
                                        : !is_word || first < word || !scan_.adjoins(end) ||
                                              scan_.is_one_of(end, ",") || scan_.reads(end, "in"_word)) &&
                               !text_.has(word, pack::plain) && !text_[word].is_term();
        if (is_sure || is_likely) {
            scan_.mark(first, std::max(end, number), IdentifierType::address, Reason::address);
        }
    }

    void mark_dwelling(int word) {
        int end = scan_.skip(word + 1, ".:");
        for (const int limit = end + 3; end < limit && scan_[end].is_number() && scan_.follows(end) &&
                                        (end == limit - 3 || scan_.digits(end) == 2);) {
            ++end;
        }
        if (scan_[word].size() > 5 || scan_.is_marked(scan_.skip_back(word - 1, ",/"), IdentifierType::address)) {
            scan_.mark(word, end, IdentifierType::address, Reason::address);
        }
    }

    /// "Bad Tölz", "Frankfurt am Main", "Halle (Saale)". Returns the end.
    [[nodiscard]] int read_town(int first) const {
        int end = first + 1;
        while (end - first < most_tokens) {
            int next = scan_.skip(end, scan_[end - 1].size() <= 2 ? ".-/" : "-/");
            const bool is_open = next > end || text_.is(end - 1, word_cue::district);
            const bool has_joint = scan_[next].shape == Shape::lower && text_.is(next, word_cue::preposition);
            if (has_joint) {
                next = past_joint(text_, next);
            }
            const bool fits = scan_[next].shape == Shape::title && scan_.adjoins(next) && scan_.is_free(next) &&
                              (is_open || (text_.has(next, pack::place) && !text_.has(next, pack::plain)));
            if (!fits) {
                break;
            }
            end = next + 1;
        }
        return end;
    }

    /// A street that no ending shows, just before its postcode: "Am Mühlgraben 3a, 34298 Helsa".
    bool mark_street_before(int postcode) {
        const int end = scan_.skip_back(postcode - 1, ",|-") + 1;
        if (scan_.is_marked(end - 1, IdentifierType::address)) {
            return true;
        }
        int number = end - 1;
        while (end - number < 6 && !(scan_[number - 1].shape == Shape::title && read_house_number(number) == end)) {
            --number;
        }
        if (end - number == 6 || (end == postcode && scan_.follows(postcode) && !is_coined(scan_, text_, number - 1))) {
            return false;
        }
        int first = start_of_hyphens(number - 1);
        while (number - first < 5 && scan_.adjoins(first) && scan_[first - 1].is_word() && scan_.is_free(first - 1) &&
               (text_.is(first - 1, word_cue::preposition | word_cue::article) ||
                (scan_[first - 1].shape == Shape::title && text_.has(first - 1, pack::ordinary)))) {
            --first;
        }
        while (scan_[first].shape == Shape::lower) {
            ++first;
        }
        scan_.mark(first, end, IdentifierType::address, Reason::address);
        return true;
    }

    void mark_postcode(int code) {
        const int town = code + 1;
        if (!scan_.is_free(code) || !scan_[town].is_capitalised() || !scan_.follows(town) || scan_.is_unit(town) ||
            text_.is(town, word_cue::unit) || (scan_.links(code - 1, ".,/") && scan_[code - 2].is_number())) {
            return;
        }
        const bool has_country =
            scan_.is_one_of(code - 1, "-") && scan_[code - 2].shape == Shape::upper && scan_[code - 2].size() <= 2;
        const int first = has_country ? code - 2 : code;
        const bool is_year = scan_.digits(code) == 4 && scan_.is_between(code, 1900, 2099);
        const bool is_town =
            (text_.has(town, pack::place) && !text_.has(town, pack::plain) && !text_[town].is_term()) ||
            text_.is(town, word_cue::district) || likeness_of(town) >= Likeness::unlisted ||
            (scan_.digits(code) == 5 && is_proper(town));
        const bool is_placed = scan_.is_marked(scan_.skip_back(first - 1, ",|-"), IdentifierType::address);
        if (has_country || is_placed || (is_town && !is_year)) {
            mark_street_before(first);
            scan_.mark(first, town, IdentifierType::zip, Reason::address);
            scan_.mark(town, read_town(town), IdentifierType::location, Reason::address);
        }
    }

    /// Whether a noun right after "Klinikum" is by itself, and has no other meaning there.
    [[nodiscard]] bool is_apposed(int i) const {
        return (!scan_.adjoins(i + 1) || !scan_[i + 1].is_capitalised()) && !text_[i].is_term() &&
               !text_.has(i, pack::cue | pack::trait) && !text_[i].part.is_known();
    }

    /// A common noun counts only where the words before it leave the name open.
    [[nodiscard]] bool is_facility_name(int i, bool is_open) const {
        return is_proper(i) || text_.is(i, word_cue::district) ||
               (is_open && likeness_of(i) == Likeness::noun && !text_.has(i, pack::plain) &&
                !text_.is(i, word_cue::generic));
    }

    /// What follows "Klinikum" as its own name: "St. Anna", "Am Weidenbach", "München-Nord". Returns the end.
    [[nodiscard]] int read_name_after(int word) const {
        int end = word + 1;
        while (end - word < most_tokens) {
            int next = scan_.skip(end, text_.is(end - 1, word_cue::district) ? ".-" : "-\"&");
            next += scan_[next].is_symbol() && scan_[next].symbol == 0 && scan_.touches(next + 1) ? 1 : 0; // „
            const bool is_bound = scan_.touches(next) && next > end && (end > word + 1 || !scan_.is_one_of(end, "-"));
            const bool has_joint =
                text_.is(next, word_cue::genitive | word_cue::place_preposition) && !scan_.reads(next, "nach"_word);
            const bool is_capital_joint =
                has_joint && (scan_[next].shape == Shape::title || scan_.reads(next, "am"_word));
            if (has_joint) {
                next = past_joint(text_, next);
            }
            const bool is_open = is_bound || (next == word + 1 && is_apposed(next)) || is_capital_joint ||
                                 text_.is(end - 1, word_cue::district | word_cue::facility) ||
                                 scan_.is_one_of(end, "&");
            const bool is_name = has_joint && !is_capital_joint ? likeness_of(next) >= Likeness::unlisted
                                                                : is_facility_name(next, is_open);
            if (!is_name || !scan_.adjoins(end) || !scan_.follows(next) || !scan_.is_free(next) ||
                scan_.is_one_of(next + 1, ":")) {
                break;
            }
            end = next + 1;
        }
        return end;
    }

    /// Up to a town or a name that comes after common nouns: "Klinik für Chirurgie des Stiftes Bärental".
    [[nodiscard]] int read_long_name(int end) const {
        int last = end;
        for (int at = end; at - last < 6 && at - end < 2 * most_tokens && scan_.adjoins(at) && scan_.is_free(at);
             ++at) {
            const bool is_joint = text_.is(at, word_cue::genitive) || scan_.reads(at, "fur"_word) ||
                                  scan_.reads(at, "und"_word) || scan_.links(at, "-");
            if (!is_joint &&
                (!scan_[at].is_capitalised() || text_.is(at, word_cue::title | word_cue::role | word_cue::any_label))) {
                break;
            }
            const bool is_town = text_.has(at, pack::place) && !text_.has(at, pack::everyday | pack::region);
            last = is_town || likeness_of(at) >= Likeness::unlisted ? at + 1 : last;
        }
        return last;
    }

    void mark_facility(int word) {
        int first = start_of_hyphens(word);
        bool is_named = std::ranges::any_of(std::views::iota(first, word),
                                            [&](int i) { return is_proper(i) || text_.is(i, word_cue::district); });
        // "Marienhospital" names itself, where "Kinderklinik" does not.
        const bool is_foundation = scan_.text(word).ends_with("spital") || scan_.text(word).ends_with("stift");
        is_named =
            is_named || (!text_.is(word, word_cue::facility) && is_coined(scan_, text_, word) &&
                         (is_foundation || (text_[word].standing != Standing::compound && !text_[word].is_term())));
        while (word - first < most_tokens) {
            const int before = scan_.skip_back(first - 1, text_.is(first - 2, word_cue::district) ? "." : "&");
            if (!scan_.adjoins(first) || !scan_.is_free(before) ||
                !((is_proper(before) && !text_.has(before, pack::ordinary)) || text_.is(before, word_cue::district))) {
                break;
            }
            first = start_of_hyphens(before);
            is_named = true;
        }
        const int end = read_long_name(read_name_after(word));
        if (is_named || end > word + 1) {
            // "Städtisches Klinikum"
            const int adjective = scan_.skip_back(first - 1, ".");
            first -= scan_.adjoins(first) && scan_.is_free(adjective) && scan_[adjective].shape == Shape::title &&
                             !text_.has(adjective, pack::noun) && text_[adjective].standing == Standing::harmless &&
                             scan_[adjective].size() > 4 && !text_.has(adjective, pack::cue)
                         ? first - adjective
                         : 0;
            scan_.mark(first, end, IdentifierType::facility, Reason::facility);
        }
    }

    Scan& scan_;
    const Text& text_;
};

} // namespace

void mark_addresses(Scan& scan, const Text& text) { PlaceFinder(scan, text).mark_addresses(); }

void mark_facilities(Scan& scan, const Text& text) { PlaceFinder(scan, text).mark_facilities(); }

bool is_town(const Scan& scan, const Text& text, int i) {
    if (text.has(i, pack::region) || (text[i].is_term() && !text.has(i, pack::place))) {
        return false;
    }
    const int before = scan.skip_back(i - 1, ":");
    const bool is_placed =
        text.is(before, word_cue::place_preposition | word_cue::address_label | word_cue::residence) &&
        !text.is(before, word_cue::article);
    const bool is_home = text.is(before, word_cue::address_label | word_cue::residence) ||
                         (is_placed && text.is(i - 2, word_cue::residence));
    const bool heads_letter =
        scan.is_one_of(i + 1, ",") && !scan.adjoins(i) &&
        (scan.is_marked(i + 2, IdentifierType::date) || scan.is_marked(i + 3, IdentifierType::date));
    const Likeness like = likeness(scan, text, i);
    const bool is_listed =
        text.has(i, pack::place) || scan.vocabulary().place(phrase_step(0, scan[i].hash)) == PlaceKind::city;
    if (like >= Likeness::unlisted) {
        return (is_listed && (is_placed || !text.has(i, pack::any_name))) || is_home || heads_letter;
    }
    const bool is_word = text.has(i, pack::plain) || text[i].is_term() || like == Likeness::none;
    const bool is_compound = text[i].standing == Standing::compound;
    return !is_word && (is_listed || is_compound) &&
           (is_home || (heads_letter && is_listed) || text.is(i - 1, word_cue::district) ||
            (is_listed && is_placed && !scan.reads(before, "nach"_word) && !scan.reads(before, "bei"_word)));
}

void mark_town(Scan& scan, const Text& text, int town) {
    int first = town;
    if (text.is(town - 1, word_cue::district)) {
        first = town - 1;
    } else if (scan.is_one_of(town - 1, ".") && text.is(town - 2, word_cue::district)) {
        first = town - 2;
    }
    const bool has_second = scan.links(town + 1, "-") && likeness(scan, text, town + 2) > Likeness::none &&
                            !text.has(town + 2, pack::plain);
    // "Ried im Innkreis"
    const int landscape = past_joint(text, town + 1);
    const bool has_landscape = text.is(town + 1, word_cue::preposition) && scan.adjoins(landscape) &&
                               (is_coined(scan, text, landscape) || text.has(landscape, pack::place)) &&
                               !text[landscape].is_term() && !text.has(landscape, pack::plain);
    int end = town + 1;
    if (has_second) {
        end = town + 3;
    } else if (has_landscape && scan[town + 1].size() == 2) {
        end = landscape + 1;
    }
    scan.mark(first, end, IdentifierType::location, Reason::place_list);
}

} // namespace fcm::german
