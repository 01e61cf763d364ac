#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/postcodes.h"
#include "core/annotation/identifiers/words.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

// An address is a run of numbers and proper words, which commas and line ends cut into pieces. Countries order the
// pieces differently, so the rules ask only what each piece holds.

namespace fcm {
namespace {

constexpr auto any_street = cue::street | cue::weak_street | cue::street_prefix;
constexpr int most_tokens = 48;

/// "Birkenweg", "Storgatan"
bool has_street_ending(const Scan& scan, int at) {
    static const auto endings = [] {
        std::vector<std::string> read;
        for_each_line(read_file(":/rules/street_endings.txt"), TableHeader::absent,
                      [&](const TableLine& line) { read.append_range(split_list(line[0], ' ')); });
        return read;
    }();
    if (!scan[at].is_word() || scan.standing(at) == Standing::harmless || scan.term_size(at) > 0) {
        return false;
    }
    const auto word = fold_word(scan.text(at));
    return std::ranges::any_of(
        endings, [&](const auto& ending) { return word.size() > ending.size() && word.ends_with(ending); });
}

/// Among words that are all in capitals.
bool is_loud(const Scan& scan, int at) {
    return std::ranges::none_of(std::views::iota(at - 5, at + 6),
                                [&](int i) { return scan[i].shape == Shape::lower || scan[i].shape == Shape::title; });
}

bool is_plain_number(const Scan& scan, int at) {
    const bool is_decimal = (scan.links(at + 1, ".,:") && scan[at + 2].is_number()) ||
                            (scan.links(at - 1, ".,:") && scan[at - 2].is_number());
    const int next = scan.links(at + 1, "-/") && scan[at + 2].is_number() ? at + 3 : at + 1;
    const bool is_quantity = (scan.is_unit(next) || scan.is(scan.skip(next, "-"), cue::years)) &&
                             (!scan[next].is_capitalised() || (is_loud(scan, at) && !scan.is_letter(next)));
    return scan.digits(at) > 0 && scan.digits(at) <= 8 && !is_decimal && !is_quantity;
}

bool is_state(const Scan& scan, int at) {
    return (scan.has(at, word_state_code) && (scan[at].shape == Shape::upper || scan.is_caseless(at))) ||
           read_place(scan, at).kind > PlaceKind::city;
}

/// A small word inside a name: "Beek en Donk", "an der Ilm", "los altos".
bool is_link_word(const Scan& scan, int at) {
    const auto is_name = [&](int i) { return scan.is_titled(i) || scan.is_unknown(i) || scan.is(i, cue::particle); };
    const bool is_grammar = scan.is(at, cue::place_preposition | cue::before_date | cue::before_day_month |
                                            cue::before_age | cue::person_verb | cue::article) &&
                            !scan.reads(at, "an"_word);
    return !is_grammar && is_name(at - 1) && scan.adjoins(at) &&
           (scan.is(at - 1, cue::particle) || (scan[at].size() <= 4 && (is_name(at + 1) || scan[at + 1].is_number())));
}

/// Whether a word or a number could be part of an address.
bool is_part(const Scan& scan, int at) {
    if (scan[at].is_symbol() || (scan[at].is_word() && scan.is_one_of(at + 1, ":") && !scan.is(at, cue::dwelling))) {
        return false;
    }
    if (scan[at].is_number()) { // A house and a flat, side by side, may have passed for a phone number or a date.
        return is_plain_number(scan, at) && (scan.is_free(at) || (scan.mark_at(at).reason != Reason::field_label &&
                                                                  scan.adjoins(at) && !scan.is_one_of(at - 1, ",")));
    }
    if (!scan.is_free(at)) {
        return false;
    }
    if (scan.is(at, any_street | cue::dwelling | cue::particle | cue::place_noun) || scan.is_uncased_script(at) ||
        (scan.touches(at) && scan[at - 1].is_number()) || scan.links(at - 1, "-")) {
        return true;
    }
    if (scan[at].is_capitalised() && !is_loud(scan, at)) { // "3 The Old Rectory", "Gary, IN 46402"
        return !scan.is(at, cue::stop) || scan[at].size() <= 2 || !scan.starts_sentence(at);
    }
    if (scan.is(at, cue::stop)) {
        return is_link_word(scan, at) ||
               (scan.has(at, word_state_code) && scan.is_one_of(at - 1, ",") && read_postcode(scan, at + 1) > at + 1);
    }
    const bool leads_to_street =
        scan.is(at + 1, cue::street | cue::weak_street) || scan.is(at + 2, cue::street | cue::weak_street);
    const bool leads_to_postcode = scan.is_caseless(at) && (read_lettered_postcode(scan, at + 1) > at + 1 ||
                                                            read_lettered_postcode(scan, at + 2) > at + 2);
    return leads_to_postcode || scan.is_unknown(at) || scan[at].size() <= 2 || is_state(scan, at) ||
           is_link_word(scan, at) ||
           (scan.is_caseless(at) && (leads_to_street || scan.has(at, word_starts_place | word_surname)) &&
            !scan.is(at, cue::plain));
}

/// Whether a full stop only shortens the word before it, or ends a line.
bool is_shortening(const Scan& scan, int dot) {
    constexpr std::size_t longest = 5;
    const int word = dot - 1;
    const bool is_short = scan[word].is_word() && CodePointCounter(scan.text(word)).at(scan[word].size()) <=
                                                      (scan.has(word, word_english) ? 2 : longest);
    const bool ends_code = scan.touches(word) && scan[word - 1].is_number() && scan[word].shape == Shape::upper;
    const bool opens_sentence =
        scan[dot + 1].is_capitalised() && (scan.has(dot + 1, word_english) || ends_code) && !scan.is_letter(word);
    return (is_short && !opens_sentence) || scan.is(word, cue::dwelling | cue::saint | cue::street_prefix) ||
           scan.is_one_of(dot + 1, ",") || !scan.follows(dot + 1) || (scan.touches(dot + 1) && !scan[word].is_number());
}

/// The next part on one side of `at`, across the marks that addresses are written with; or `at`.
int next_part(const Scan& scan, int at, int step) {
    for (int next = at + step; std::abs(next - at) <= 4 && scan[step > 0 ? next : next + 1].gap != Gap::paragraph;
         next += step) {
        const bool is_mark = scan.is_one_of(next, ",-/#()'&") ||
                             (scan.is_one_of(next, ".") && is_shortening(scan, next)) ||
                             (scan[next].is_symbol() && scan[next].symbol == 0);
        if (!is_mark) {
            return is_part(scan, next) ? next : at;
        }
    }
    return at;
}

struct Piece {
    int first = 0;
    int end = 0;
    int numbers = 0;
    int strange_words = 0;
    int ordinary_words = 0;
    bool has_postcode = false;
    bool has_state = false;
    bool has_street = false;      ///< A word that is seldom anything else
    bool has_weak_street = false; ///< Written as a name, after a name
    bool has_dwelling = false;    ///< With its number
    bool has_home = false;        ///< The same, and no room of a hospital
    bool is_medical = false;

    [[nodiscard]] bool is_bare_number() const {
        return numbers > 0 && strange_words + ordinary_words <= 1 && !is_medical;
    }
    [[nodiscard]] bool is_telling() const {
        return !is_medical &&
               (strange_words > 0 || has_postcode || has_street || has_weak_street || has_dwelling || has_state);
    }
};

/// A word for a street that stands before its name, as "Rue" and "Via" do.
bool leads_street(const Scan& scan, int at) {
    const int name = scan.skip(at + 1, ".");
    return scan.is(at, cue::street_prefix) && scan[name].shape != Shape::upper && is_part(scan, name) &&
           (scan.is_titled(at) ||
            (scan[at].shape == Shape::lower && (!scan.has(at, word_english) || scan.is(name, cue::particle) ||
                                                (scan[at - 1].is_number() && is_strange(scan, name)))));
}

void note_dwelling(const Scan& scan, int at, Piece& piece) {
    const int number = scan.skip(scan.skip(at + 1, "."), "#");
    const bool is_flat = scan[number].is_number() || (scan.is_letter(number) && scan[number].is_capitalised() &&
                                                      !scan[number + 1].is_word() && !scan.is_one_of(number + 1, "./"));
    if (scan.is(at, cue::dwelling) && is_flat && scan.follows(number) && number < piece.end && !scan.is_letter(at)) {
        piece.has_dwelling = true;
        piece.has_home = piece.has_home || !scan.has(at, word_english) ||
                         (at == piece.first && scan.is_titled(at) && !scan.is(at, cue::plain)) ||
                         scan.is(scan.skip_back(at - 1, "."), cue::dwelling);
    }
}

void note_word(const Scan& scan, int at, Piece& piece) {
    const bool is_named = at > piece.first && scan[at - 1].is_word() &&
                          scan[at - 1].is_capitalised() == scan[at].is_capitalised() && !scan.touches(at);
    const bool is_title = scan.is(at, cue::title | cue::saint) &&
                          likeness(scan, scan.skip(at + 1, ".")) >= Likeness::ambiguous && scan.follows(at + 1);
    piece.has_street = piece.has_street || (scan.is(at, cue::street) && is_named) || leads_street(scan, at) ||
                       has_street_ending(scan, at);
    piece.has_weak_street =
        piece.has_weak_street ||
        (scan.is(at, cue::weak_street) && is_named && !is_title &&
         (scan.is_titled(at) || piece.strange_words > 0 ||
          (scan[at].shape == Shape::upper && scan.has(at - 1, word_common_surname) && scan[at - 2].is_number())));
    note_dwelling(scan, at, piece);
    piece.has_state = piece.has_state || is_state(scan, at);
    if (is_strange(scan, at) && (scan[at].size() > 2 || scan.is_uncased_script(at))) {
        ++piece.strange_words;
    } else if (scan.standing(at) >= Standing::term && !scan.is_titled(at) &&
               read_lettered_postcode(scan, at + 1) == at + 1 && !scan.has(at, word_state_code) &&
               !scan.is_one_of(at + 1, ",")) {
        piece.is_medical = true;
    } else {
        ++piece.ordinary_words;
    }
}

Piece read_piece(const Scan& scan, int first, int end) {
    Piece piece{first, end};
    for (int at = first; at < end; ++at) {
        if (scan[at].is_word()) {
            note_word(scan, at, piece);
        }
        const bool is_year = scan.is_between(at, 1900, 2099) &&
                             scan[scan.skip_back(at - 1, ",")].shape != Shape::upper && !is_strange(scan, at + 1);
        piece.numbers += scan[at].is_number() ? 1 : 0;
        piece.has_postcode = piece.has_postcode || (!is_year && !scan[at].is_symbol() && read_postcode(scan, at) > at);
    }
    piece.is_medical =
        piece.is_medical && !piece.has_street && piece.strange_words == 0 &&
        !(piece.has_postcode && piece.ordinary_words == 0 && scan.follows(first) && is_strange(scan, first - 2));
    return piece;
}

/// The pieces of the run that holds `seed`.
std::vector<Piece> read_run(const Scan& scan, int seed) {
    int at = seed;
    for (int before = next_part(scan, at, -1); before != at && seed - before < most_tokens / 2;
         before = next_part(scan, at, -1)) {
        at = before;
    }
    std::vector<Piece> pieces;
    for (int first = at;;) {
        const int next = at - seed < most_tokens ? next_part(scan, at, 1) : at;
        const bool is_cut = std::ranges::any_of(std::views::iota(at + 1, next + 1),
                                                [&](int i) { return !scan.adjoins(i) || scan.is_one_of(i, ","); });
        if (next == at || is_cut) {
            pieces.push_back(read_piece(scan, first, at + 1));
            first = next;
        }
        if (next == at) {
            return pieces;
        }
        at = next;
    }
}

/// For a piece with a word for a street: whether it names one even without a number.
bool is_street_name(const Scan& scan, const Piece& piece) {
    return scan.is_titled(piece.end - 1) && !scan.has(piece.first, word_common_first_name) &&
           !scan.is(piece.first, cue::title | cue::role) &&
           (piece.has_street ? scan.is(piece.end - 1, cue::street) && !scan.is(piece.end, cue::facility)
                             : scan.reads(piece.first - 1, "on"_word));
}

/// Many numbers look like a postcode, so it takes a town or a state as well.
bool postcode_shows_address(const Scan& scan, std::span<const Piece> pieces, const Piece& piece, const Piece& before,
                            bool has_town) {
    const auto numbered =
        std::ranges::count_if(pieces, [](const Piece& other) { return other.numbers > 0 && !other.is_medical; });
    const bool is_long =
        std::ranges::any_of(std::views::iota(piece.first, piece.end), [&](int i) { return scan.digits(i) >= 5; });
    const bool is_joined = scan.is_marked(piece.first, IdentifierType::phone);
    const bool has_state = piece.has_state || (before.has_state && piece.ordinary_words == 0);
    return (has_town && (numbered > 1 || has_state || ((is_long || is_joined) && piece.strange_words > 0))) ||
           (is_long && has_state && scan.is_one_of(piece.first - 1, ","));
}

/// Whether the piece shows, with the ones beside it, that the run is an address.
bool shows_address(const Scan& scan, std::span<const Piece> pieces, std::size_t index) {
    const Piece& piece = pieces[index];
    const Piece before = index > 0 ? pieces[index - 1] : Piece{};
    const Piece after = index + 1 < pieces.size() ? pieces[index + 1] : Piece{};
    const bool has_number = piece.numbers > 0 || before.is_bare_number() || after.is_bare_number();
    const bool is_cued = scan.comes_after(piece.first, cue::address_label | cue::residence, 2);
    const bool has_town = std::ranges::any_of(pieces, &Piece::strange_words);
    if (piece.is_medical) {
        return false;
    }
    if (piece.has_street || piece.has_weak_street) {
        return is_cued || is_street_name(scan, piece) ||
               (has_number && (piece.has_street || scan[piece.first].is_number() || after.is_telling()));
    }
    if (piece.has_home || (piece.has_dwelling && after.has_postcode && has_town)) {
        return true;
    }
    if (is_cued) {
        return piece.numbers > 0 || scan.comes_after(piece.first, cue::address_label, 2);
    }
    if (piece.has_postcode) {
        return postcode_shows_address(scan, pieces, piece, before, has_town);
    }
    // Scripts without spaces run the numbers into the words.
    return piece.numbers > 0 && std::ranges::any_of(std::views::iota(piece.first, piece.end),
                                                    [&](int i) { return scan.is_uncased_script(i); });
}

/// States and countries stay, as they do on their own.
void mark_piece(Scan& scan, const Piece& piece, bool is_street) {
    const auto type = is_street ? IdentifierType::address : IdentifierType::location;
    const auto mark_words = [&](int first, int end) {
        while (first < end && scan[first].is_symbol()) {
            ++first;
        }
        while (first < end && scan[end - 1].is_symbol()) {
            --end;
        }
        scan.mark(first, end, type, Reason::address);
    };
    int first = piece.first;
    for (int at = first; at < piece.end && !is_street; ++at) {
        const int code_end = scan[at].is_symbol() ? at : read_postcode(scan, at);
        const int state_end = is_state(scan, at) ? std::max(at + 1, read_place(scan, at).end) : at;
        const bool is_last = (state_end >= piece.end || read_postcode(scan, state_end) > state_end) &&
                             (at == piece.first || scan.has(at, word_state_code));
        if (code_end > at || (state_end > at && is_last)) {
            mark_words(first, at);
            scan.mark(at, code_end, IdentifierType::zip, Reason::address);
            first = code_end > at ? code_end : state_end;
            at = first - 1;
        }
    }
    mark_words(first, piece.end);
}

/// A person or a facility, on a line or before a comma of their own, is left to the rules on those.
bool is_addressee(const Scan& scan, const Piece& piece) {
    return piece.numbers == 0 && !piece.has_street &&
           std::ranges::any_of(std::views::iota(piece.first, piece.end), [&](int i) {
               return scan.is(i, cue::title | cue::facility | cue::generic | cue::credential) ||
                      (i == piece.first && scan.has(i, word_first_name) && likeness(scan, i) == Likeness::listed &&
                       read_place(scan, i).kind == PlaceKind::none);
           });
}

/// Leaves out the word that opens the sentence: "Visited 12 Elm Road".
int without_lead_in(const Scan& scan, const Piece& piece) {
    const int at = piece.first;
    const bool is_lead_in = scan.standing(at) == Standing::harmless && !scan.is(at, any_street | cue::dwelling) &&
                            scan.adjoins(at + 1) && scan[at + 1].is_number() &&
                            scan.is(at, cue::stop | cue::person_verb | cue::care | cue::residence | cue::address_label);
    return is_lead_in ? at + 1 : at;
}

/// The pieces on both sides of a sure one that belong with it. Ordinary words do between pieces that belong, or on
/// their line.
std::span<const Piece> address_around(const Scan& scan, std::span<const Piece> pieces, std::size_t sure) {
    const auto belongs = [&](const Piece& piece) {
        return piece.is_telling() ||
               (piece.numbers > 0 && (piece.ordinary_words <= 1 || scan.is(piece.end - 1, any_street)));
    };
    std::size_t high = sure;
    for (std::size_t next = sure + 1; next < pieces.size() && next <= high + 2; ++next) {
        const Piece& piece = pieces[next];
        if (piece.is_medical || scan.is(piece.first, cue::title | cue::introduces | cue::any_label)) {
            break;
        }
        const bool ends_line = next == high + 1 && scan.follows(piece.first) && scan[piece.first].is_capitalised() &&
                               (!scan[piece.end].is_word() || !scan.follows(piece.end));
        high = belongs(piece) || ends_line ? next : high;
    }
    std::size_t low = sure;
    for (std::size_t next = sure - 1; next < sure && next + 2 >= low && !pieces[next].is_medical; --next) {
        const Piece& piece = pieces[next];
        const bool is_numbered_street = pieces[next + 1].is_bare_number() || (next > 0 && pieces[next - 1].numbers > 0);
        if (!is_numbered_street && is_addressee(scan, piece)) {
            break;
        }
        const bool opens_line =
            next + 1 == low && scan.is_titled(piece.end - 1) && (scan.follows(pieces[low].first) || piece.numbers > 0);
        low = belongs(piece) || opens_line ? next : low;
    }
    return pieces.subspan(low, high - low + 1);
}

/// Returns the first token that is left to read.
int mark_run(Scan& scan, int seed, bool is_sure) {
    const auto pieces = read_run(scan, seed);
    const auto holds_seed = [&](const Piece& piece) { return piece.end > seed; };
    std::size_t low = is_sure ? std::ranges::find_if(pieces, holds_seed) - pieces.begin() : 0;
    while (!is_sure && low < pieces.size() && !shows_address(scan, pieces, low)) {
        ++low;
    }
    if (low >= pieces.size()) {
        return pieces.back().end;
    }
    const std::span<const Piece> address = address_around(scan, pieces, low);
    bool awaits_street = true;
    for (Piece piece : address) {
        piece.first = piece.first == address.front().first ? without_lead_in(scan, piece) : piece.first;
        const bool is_town =
            piece.has_postcode && !piece.has_street && !piece.has_dwelling && !(awaits_street && piece.has_weak_street);
        const bool is_street =
            !is_town && (piece.numbers > 0 || piece.has_street || (awaits_street && piece.has_weak_street));
        awaits_street = awaits_street && (!is_street || piece.has_dwelling);
        mark_piece(scan, piece, is_street);
    }
    return address.back().end;
}

} // namespace

void mark_addresses(Scan& scan) {
    int read = 0;
    for (const int at : scan.numbers()) {
        const bool is_postcode = read_lettered_postcode(scan, at - 1) > at;
        // Most numbers stand among ordinary words in lower case.
        const auto is_proper = [&](int i) {
            return scan[i].is_capitalised() || scan.is_unknown(i) || scan.is(i, any_street | cue::dwelling) ||
                   (scan[i].is_word() && scan.is_caseless(i));
        };
        const int word = scan.skip(scan.touches(at + 1) && scan[at + 1].is_word() ? at + 2 : at + 1, ",");
        if ((is_postcode || (at >= read && is_part(scan, at) &&
                             (is_proper(scan.skip_back(scan.skip_back(at - 1, ",-#"), ".")) || is_proper(word) ||
                              is_proper(at + 1) || scan.is_uncased_script(at + 1))))) {
            read = mark_run(scan, at, is_postcode);
        }
    }
    for (const int at : scan.leads()) {
        const bool is_label = scan.is(at, cue::address_label) && scan.is_one_of(at + 1, ":");
        if (const int seed = is_label ? at + 2 : at;
            (is_label || (scan.is(at, cue::street | cue::weak_street) && scan.is_titled(at))) && is_part(scan, seed)) {
            mark_run(scan, seed, false);
        }
    }
}

} // namespace fcm
