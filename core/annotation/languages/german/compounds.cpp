#include "core/annotation/languages/german/compounds.h"

#include "core/vocabulary/languages/german_spelling.h"

namespace fcm::german {
namespace {

constexpr std::size_t shortest_part = 3;
constexpr int unknown_cost = 30;
constexpr auto joints = std::to_array<std::string_view>({"", "s", "n", "en", "e", "o", "es"});

struct Piece {
    std::size_t begin = 0;
    std::size_t size = 0;
    Meaning part;
    Meaning word;

    [[nodiscard]] bool is_medical() const { return part.has(pack::term | pack::medical); }
};

/// The cheapest way found so far to reach a place in the word.
struct Way {
    int cost = std::numeric_limits<int>::max() / 2;
    Piece last;
};

/// Fewer, longer and medical parts are likelier. 0 if it is no part.
int look_up(Piece& piece, std::string_view text, bool is_last, const Lexicon& lexicon) {
    constexpr std::size_t shortest_borrowed = 7;
    piece.part = is_last ? find_part(text, lexicon) : lexicon.find(term_key(text));
    piece.word = lexicon.find(word_hash(text));
    const int for_shortness = text.size() <= shortest_part ? 4 : 0;
    if (piece.part.has(pack::term | pack::any_part) && (text.size() >= shortest_part || piece.part.has(pack::head))) {
        const bool is_bound =
            is_last || !piece.part.has(pack::head) || piece.part.has(pack::term | pack::medical) || text.size() > 4;
        if (is_bound) {
            return 8 + for_shortness;
        }
    }
    piece.part = text.size() >= shortest_borrowed ? lexicon.borrowed(latin_skeleton(text)) : Meaning();
    if (piece.part.has(pack::term) || (piece.part.is_known() && !piece.word.has(pack::everyday))) {
        return 10;
    }
    piece.part = {};
    for (const auto ending : std::span(endings).subspan(1, is_last && text.size() > 5 ? 7 : 0)) {
        if (!piece.word.has(pack::everyday) && text.ends_with(ending)) {
            piece.word = lexicon.find(word_hash(text.substr(0, text.size() - ending.size())));
        }
    }
    const bool is_verb_stem = !is_last && text.size() > shortest_part && !piece.word.has(pack::everyday) &&
                              lexicon.find(word_hash(std::string(text) + "en")).has(pack::ordinary | pack::noun);
    return text.size() >= shortest_part && (piece.word.has(pack::everyday) || is_verb_stem) ? 10 + for_shortness : 0;
}

/// Keeps the piece wherever it is the cheapest way past itself and a joint. The last piece has no joint.
void offer(std::span<Way> ways, std::string_view word, const Piece& piece, int cost) {
    const std::size_t end = piece.begin + piece.size;
    const bool is_last = end == word.size();
    for (const auto joint : std::span(joints).first(is_last ? 1 : joints.size())) {
        const int total = ways[piece.begin].cost + cost + (joint.empty() ? 0 : 1);
        const std::size_t next = end + joint.size();
        if (word.substr(end).starts_with(joint) && (is_last || next < word.size()) && total < ways[next].cost) {
            ways[next] = {total == unknown_cost ? total - 1 : total, piece};
        }
    }
}

/// The first may be unknown, and then has no meaning. Empty if there is no way.
std::vector<Piece> split(std::string_view word, const Lexicon& lexicon) {
    std::vector<Way> ways(word.size() + 1);
    ways[0].cost = 0;
    for (std::size_t at = shortest_part; at + 2 <= word.size(); ++at) {
        ways[at] = {unknown_cost, {.size = at}};
    }
    for (std::size_t begin = 0; begin + 2 <= word.size(); ++begin) {
        for (std::size_t end = begin + 2; end <= word.size() && ways[begin].cost < Way().cost; ++end) {
            const bool is_last = end == word.size();
            Piece piece{begin, end - begin};
            // After an unknown start, only the rest of the word is tried.
            if ((begin == 0 && is_last) || (ways[begin].cost == unknown_cost && !is_last)) {
                continue;
            }
            if (const int cost = look_up(piece, word.substr(begin, end - begin), is_last, lexicon); cost != 0) {
                offer(ways, word, piece, cost);
            }
        }
    }
    std::vector<Piece> pieces;
    for (std::size_t at = word.size(); at > 0 && ways.back().cost < Way().cost; at = ways[at].last.begin) {
        pieces.insert(pieces.begin(), ways[at].last);
    }
    return pieces;
}

class Linker {
public:
    Linker(std::span<const Piece> pieces, bool is_in_dictionary, const Lexicon& lexicon)
        : pieces_(pieces), last_(pieces.back()), is_in_dictionary_(is_in_dictionary), lexicon_(lexicon),
          follows_medical_(std::ranges::any_of(pieces.first(pieces.size() - 1), &Piece::is_medical)) {}

    [[nodiscard]] Compound link() const {
        std::vector<Meaning> parts(std::from_range, pieces_ | std::views::transform(&Piece::part));
        const ConceptIndex own = lexicon_.concept_of(last_.part);
        for (std::size_t first = 0; first + 1 < parts.size(); ++first) {
            if (const ConceptIndex c = lexicon_.compose(std::span(parts).subspan(first)); c != no_concept) {
                return {c};
            }
        }
        constexpr std::size_t telling_size = 7;
        const bool is_sure = follows_medical_ || last_.size >= telling_size || (!is_in_dictionary_ && last_.size > 3);
        const ConceptIndex named = named_before();
        const Vocabulary& vocabulary = lexicon_.vocabulary();
        const bool is_condition = own != no_concept && vocabulary.group(own) == Group::condition;
        // "Insulintherapie" is about insulin, and "Insulinallergie" is an allergy.
        const bool gives_way =
            named != no_concept && !is_condition && (!last_.part.has(pack::term) || last_.part.has(pack::head));
        if (last_.part.has(pack::term) && is_sure && !gives_way && !is_anatomy(own)) {
            return {own};
        }
        if (last_.part.has(pack::head) && !gives_way &&
            (follows_medical_ || (is_sure && !last_.word.has(pack::everyday)))) {
            return {own, Reason::word_ending};
        }
        if (named != no_concept) {
            const pack::ContextCue& cue = lexicon_.sense(last_.word).context;
            return {named, Reason::compound, static_cast<std::uint8_t>(cue.last | cue.backward)};
        }
        if (last_.part.has(pack::change) && follows_medical_) {
            return {own, Reason::word_ending};
        }
        return {.is_medical = !is_in_dictionary_ && std::ranges::any_of(pieces_, [](const Piece& piece) {
                    return piece.is_medical() && piece.size > shortest_part;
                })};
    }

private:
    [[nodiscard]] bool is_anatomy(ConceptIndex c) const {
        return c != no_concept && lexicon_.vocabulary().group(c) == Group::anatomy;
    }

    /// The last term before the last part, unless that is only a part of the body.
    [[nodiscard]] ConceptIndex named_before() const {
        for (const Piece& piece : pieces_.first(pieces_.size() - 1) | std::views::reverse) {
            const ConceptIndex c = piece.part.has(pack::term) ? lexicon_.concept_of(piece.part) : no_concept;
            if (c != no_concept && !is_anatomy(c) && piece.size > (is_in_dictionary_ ? 4 : shortest_part)) {
                return c;
            }
        }
        return no_concept;
    }

    std::span<const Piece> pieces_;
    const Piece& last_;
    bool is_in_dictionary_;
    const Lexicon& lexicon_;
    bool follows_medical_;
};

} // namespace

Meaning find_part(std::string_view folded, const Lexicon& lexicon) {
    Meaning found;
    for (const auto ending : endings) {
        if (folded.ends_with(ending) && (ending.empty() || folded.size() >= ending.size() + shortest_part)) {
            const Meaning part = lexicon.find(term_key(folded.substr(0, folded.size() - ending.size())));
            if (part.has(pack::term)) {
                return found.is_known() && !found.has(pack::medical | pack::head) ? found : part;
            }
            found = found.is_known() ? found : part;
        }
    }
    return found;
}

std::optional<Compound> read_parts(std::string_view folded, bool is_in_dictionary, const Lexicon& lexicon) {
    const auto pieces = folded.size() > 2 * shortest_part ? split(folded, lexicon) : std::vector<Piece>();
    if (pieces.empty()) {
        return std::nullopt;
    }
    Compound compound = Linker(pieces, is_in_dictionary, lexicon).link();
    compound.is_whole = pieces[0].part.is_known() || pieces[0].word.is_known() ||
                        lexicon.find(word_hash(std::string(folded.substr(0, pieces[0].size)) + "en")).is_known();
    // Three letters are a word by chance: "Schi-man-ski".
    const auto is_short = [](const Piece& piece) { return piece.size <= shortest_part; };
    const bool ends_as_name = pieces.back().size <= 4 &&
                              !std::ranges::any_of(std::span(pieces).first(pieces.size() - 1), &Piece::is_medical) &&
                              compound.is_medical; // "Rehbein"
    if (compound.concept_index == no_concept && !is_in_dictionary &&
        (std::ranges::count_if(pieces, is_short) > 1 || ends_as_name)) {
        return std::nullopt;
    }
    const bool is_told = compound.concept_index != no_concept || (compound.is_medical && pieces.back().size > 4);
    // A long harmless end is enough too, since no name has one: "Zytostatikabestellung".
    compound.is_medical = compound.is_medical || (!compound.is_whole && !is_in_dictionary && pieces.back().size > 7);
    return compound.is_whole || is_told || (compound.is_medical && pieces.back().size > 7) ? std::optional(compound)
                                                                                           : std::nullopt;
}

} // namespace fcm::german
