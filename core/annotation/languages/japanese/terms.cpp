#include "core/annotation/languages/japanese/terms.h"

#include "core/base/text.h"

namespace fcm::japanese {
namespace {

/// A word of katakana that no list has, by the English word that sounds like it.
Meaning find_borrowed(const Text& text, const Word& word) {
    constexpr int shortest = 5;
    const Lexicon& lexicon = text.lexicon();
    std::string letters;
    Meaning found;
    for (int at = word.first; at < word.end && word.size() < 40; ++at) {
        auto sound = lexicon.pack().text_in(pack::Space::sound, text.between(at, at + 1));
        if (sound.starts_with('~') && !letters.empty()) { // A small kana takes the place of the vowel before it.
            letters.pop_back();
            sound.remove_prefix(1);
        }
        letters += sound;
        // What is left may be a salt or a dose form.
        const int size = at + 1 - word.first;
        if (at + 1 == word.end ? size >= shortest : size > shortest && word.end - at > 3) {
            const Meaning twin = lexicon.borrowed(sound_skeleton(letters));
            found = twin.has(pack::term) ? twin : found;
        }
    }
    return found;
}

class TermFinder {
public:
    explicit TermFinder(const Text& text) : text_(text), lexicon_(text.lexicon()) {}

    std::vector<Span> run() {
        for (int at = 0; at < text_.size(); ++at) {
            if (text_.is_noun(at)) {
                read(at);
            }
        }
        std::vector<Span> spans;
        for (const Piece& piece : pieces_) {
            const bool is_flagged = piece.role == Role::medical;
            const auto begin = text_.byte_of(text_[piece.first].first);
            const auto end = text_.byte_of(text_[piece.end - 1].end);
            if (is_flagged && !spans.empty() && spans.back().kind == SpanKind::flagged && spans.back().end == begin) {
                spans.back().end = end;
            } else if (piece.role >= Role::medical) {
                spans.push_back(
                    term_span(begin, end, is_flagged ? no_concept : piece.part.concept_index, piece.reason));
            }
        }
        return spans;
    }

private:
    enum class Role : std::uint8_t {
        ordinary,  ///< Part of a compound only between medical words, or just before an ending
        qualifier, ///< Harmless alone
        medical,
        anatomy,
        term,
    };

    /// Words that belong together so far.
    struct Piece {
        int first = 0;
        int end = 0;
        Role role = Role::ordinary;
        Meaning part;
        Reason reason = Reason::exact;
    };

    [[nodiscard]] Group group_of(const Meaning& part) const { return lexicon_.vocabulary().group(part.concept_index); }
    [[nodiscard]] Role role_of(const Meaning& term) const {
        if (term.concept_index == no_concept) {
            return Role::medical;
        }
        return group_of(term) == Group::anatomy ? Role::anatomy : Role::term;
    }
    [[nodiscard]] bool adjoins(std::size_t piece, int word) const {
        return pieces_[piece].end == word && text_.touches(word);
    }
    [[nodiscard]] const Piece* before(int word) const {
        return !pieces_.empty() && adjoins(pieces_.size() - 1, word) ? &pieces_.back() : nullptr;
    }
    /// The medical word of "血圧の低下" or "血圧が低下".
    [[nodiscard]] const Piece* subject_of(int word) const {
        const Piece* subject = text_.is_one_of(word - 1, U"のがはもに") ? before(word - 1) : nullptr;
        return subject != nullptr && subject->role >= Role::medical ? subject : nullptr;
    }
    /// Any other word in Latin letters is jargon, however plain it is in English.
    [[nodiscard]] bool is_unit(int at) const {
        const Word& word = text_[at];
        const bool is_measured = text_[at - 1].script == Script::digit || text_.is_one_of(at - 1, U"/");
        return word.script == Script::latin && word.size() > 1 &&
               (is_measured ? word.size() < 5
                            : !word.has(pack::medical) && word.size() < 4 && is_lower(text_.written(at)[1]));
    }
    /// A kanji that stands alone where a word should be, which may be part of any unlisted word.
    [[nodiscard]] bool is_stray(int at) const {
        const Word& word = text_[at];
        return word.script == Script::kanji && word.size() == 1 &&
               !word.has(pack::plain | pack::cue | pack::counter | pack::adverb | pack::grammar | pack::term |
                         pack::any_part);
    }
    [[nodiscard]] bool is_harmless(int at) const {
        const Word& word = text_[at];
        return word.has(pack::plain | pack::adverb | pack::region) || text_.sense(at).context.is_set ||
               (word.has(pack::cue) && !word.has(pack::medical) &&
                !text_.is(at, word_cue::medical_mark | word_cue::transparent | word_cue::lasting)) ||
               is_unit(at);
    }
    [[nodiscard]] bool may_be_jargon(int at) const {
        const Word& word = text_[at];
        return (word.script == Script::latin ? word.size() > 1 : !word.has(pack::everyday | pack::trait)) ||
               (is_stray(at) &&
                ((is_stray(at - 1) && text_.touches(at)) || (is_stray(at + 1) && text_.touches(at + 1))));
    }

    /// The word with its own meaning, or that of the English word that it borrows.
    [[nodiscard]] Piece piece_of(int at) const {
        const Word& word = text_[at];
        if (word.script == Script::katakana &&
            !word.has(pack::term | pack::any_part | pack::plain | pack::any_name | pack::cue | pack::trait)) {
            if (const Meaning twin = find_borrowed(text_, word); twin.is_known()) {
                return {at, at + 1, Role::ordinary, twin, Reason::compound};
            }
        }
        return {at, at + 1, Role::ordinary, word.meaning, word.reason};
    }

    void read(int at) {
        const Word& word = text_[at];
        Piece piece = piece_of(at);
        const Meaning& part = piece.part;
        const Piece* last = before(at);
        const bool follows_medical = (last != nullptr && last->role >= Role::medical) || subject_of(at) != nullptr;
        const bool is_term = part.has(pack::term) && !(part.has(pack::plain) && part.has(pack::head | pack::change));
        const bool is_head =
            part.has(pack::head) && (follows_medical || (word.size() == 1 ? last != nullptr && !word.has(pack::plain)
                                                                          : !word.has(pack::plain | pack::noun)));
        if (is_term || is_head || (part.has(pack::change) && follows_medical)) {
            piece.part.concept_index = lexicon_.concept_of(part);
            if (!is_term) {
                piece.reason = Reason::word_ending;
            }
            piece.role = role_of(piece.part);
        } else if (text_.is(at, word_cue::qualifies) && last != nullptr) {
            // 糖尿病性 is "diabetic", and is waiting for its noun.
            pieces_.back().end = at + 1;
            if (last->role == Role::ordinary) {
                pieces_.back().role = Role::qualifier;
            }
            qualifier_ = pieces_.size();
            return;
        } else if (part.has(pack::modifier) || text_.is(at, word_cue::side | word_cue::qualifies)) {
            piece.role = Role::qualifier;
        } else if (is_harmless(at)) {
            return;
        } else if (part.has(pack::medical) || may_be_jargon(at)) {
            piece.role = Role::medical;
        }
        if (piece.role >= Role::anatomy) {
            close(piece);
        }
        pieces_.push_back(piece);
    }

    /// How many of the last pieces make one compound with the word after them.
    [[nodiscard]] std::size_t compound_size(int word) const {
        constexpr std::size_t longest = 8;
        std::size_t size = 0;
        for (; size < std::min(longest, pieces_.size()) && adjoins(pieces_.size() - 1 - size, word); ++size) {
            word = pieces_[pieces_.size() - 1 - size].first;
        }
        return size;
    }

    void take(Piece& piece, std::size_t count) {
        if (count > 0) {
            piece.first = pieces_[pieces_.size() - count].first;
            pieces_.resize(pieces_.size() - count);
        }
    }

    bool compose(Piece& piece, std::span<const Meaning> parts, std::size_t count) {
        const ConceptIndex c = lexicon_.compose(parts);
        if (c != no_concept) {
            piece.part = {pack::term, 0, c};
            piece.reason = Reason::compound;
            piece.role = role_of(piece.part);
            take(piece, count);
        }
        return c != no_concept;
    }

    /// The longest run of parts that is an English term, or else one medical part with the last: 肺上葉腺癌.
    bool compose(Piece& piece) {
        const std::size_t size = compound_size(piece.first);
        const auto earlier = std::span(pieces_).last(size);
        std::array<Meaning, Lexicon::most_parts> parts;
        for (std::size_t count = std::min(size, parts.size() - 1); count > 0; --count) {
            *std::ranges::transform(earlier.last(count), parts.begin(), &Piece::part).out = piece.part;
            if (!text_.is(earlier.last(count).front().first, word_cue::side) &&
                compose(piece, std::span(parts).first(count + 1), count)) {
                return true;
            }
        }
        for (std::size_t count = 2; count <= size && earlier[size - count + 1].role != Role::term; ++count) {
            const Piece& other = earlier[size - count];
            if ((other.role == Role::anatomy || other.role == Role::medical) &&
                compose(piece, std::array{other.part, piece.part}, count)) {
                return true;
            }
        }
        const Piece* subject = subject_of(piece.first);
        return subject != nullptr && piece.role == Role::term &&
               (subject->role != Role::term || !piece.part.has(pack::term)) &&
               compose(piece, std::array{subject->part, piece.part}, 1);
    }

    /// A word that ends a term takes in what leads up to it.
    void close(Piece& piece) {
        const bool is_ending = piece.reason == Reason::word_ending;
        const Piece* last = before(piece.first);
        if (!compose(piece) && last != nullptr && (is_ending || piece.part.has(pack::head)) &&
            last->role == Role::term &&
            (text_[piece.first].size() == 1 ||
             (group_of(last->part) == Group::drug && group_of(piece.part) != Group::condition &&
              group_of(piece.part) != Group::other))) {
            // 肝硬変症 is 肝硬変, and シスプラチン療法 is about the drug.
            piece = {last->first, piece.end, Role::term, last->part, last->reason};
            pieces_.pop_back();
            return;
        }
        const std::size_t size = compound_size(piece.first);
        std::size_t count = 0;
        for (std::size_t back = 1; back <= size; ++back) {
            const Piece& other = pieces_[pieces_.size() - back];
            const bool is_drug = group_of(piece.part) == Group::drug;
            if ((other.role == Role::term && (pieces_.size() - back + 1 != qualifier_ || is_drug)) ||
                (other.role == Role::anatomy && piece.role == Role::anatomy && !is_ending &&
                 text_[piece.end - 1].size() > 2)) {
                break;
            }
            const bool is_bound = back == count + 1 && ((is_ending && back == 1) || text_[other.first].size() == 1 ||
                                                        !text_[other.first].has(pack::trait | pack::cue));
            count = other.role != Role::ordinary || is_bound ? back : count;
        }
        take(piece, count);
        // 3型
        piece.first -= text_.is_one_of(piece.first, U"型") && text_[piece.first - 1].script == Script::digit &&
                               before(piece.first - 1) == nullptr
                           ? 1
                           : 0;
        qualifier_ = 0;
    }

    const Text& text_;
    const Lexicon& lexicon_;
    std::vector<Piece> pieces_;
    std::size_t qualifier_ = 0; ///< One past the piece that a 性 has just ended
};

} // namespace

std::vector<Span> find_terms(const Text& text) { return TermFinder(text).run(); }

std::vector<Span> find_traits(const Text& text, bool is_general) {
    std::vector<Span> traits;
    for (int at = 0; at < text.size(); ++at) {
        const Word& word = text[at];
        // A head that is an everyday word, such as 障害, is one of these where nothing medical comes before it.
        const bool is_loose_head = word.has(pack::head) && !word.has(pack::plain | pack::trait) && word.size() > 1;
        const bool is_job = text.is(at - 2, word_cue::works_as) && text.is_one_of(at - 1, U":は") && text.is_noun(at) &&
                            !word.has(pack::term | pack::plain);
        auto type = static_cast<TraitType>(text.sense(at).trait);
        if (is_job) {
            type = TraitType::occupation;
        } else if (is_loose_head) {
            type = TraitType::general_word;
        }
        if ((word.has(pack::trait) || is_loose_head || is_job) && (type == TraitType::general_word) == is_general) {
            while (is_job && text.is_noun(at + 1) && text.touches(at + 1)) {
                ++at;
            }
            traits.push_back(trait_span(text.byte_of(word.first), text.byte_of(text[at].end), type));
        }
    }
    return traits;
}

} // namespace fcm::japanese
