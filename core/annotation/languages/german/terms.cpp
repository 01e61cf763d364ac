#include "core/annotation/languages/german/terms.h"

namespace fcm::german {
namespace {

struct Mention {
    int first = 0;
    int end = 0;
    Meaning part; ///< Without a concept, it is flagged
    Reason reason = Reason::exact;
    std::uint8_t context = 0;
};

class TermFinder {
public:
    explicit TermFinder(const Text& text) : text_(text), vocabulary_(text.lexicon.vocabulary()) {}

    std::vector<Span> run() {
        auto phrase = text_.term_phrases().begin();
        for (int at = 0; at < text_.size();) {
            Mention mention{at, at + 1};
            while (phrase != text_.term_phrases().end() && phrase->first < at) {
                ++phrase;
            }
            if (phrase != text_.term_phrases().end() && phrase->first == at) {
                mention = {at, phrase->end, phrase->meaning};
                mention.part.concept_index = text_.lexicon.concept_of(mention.part);
                add(mention);
            } else if (text_.token(at).is_word() && read(mention)) {
                add(mention);
            }
            at = mention.end;
        }
        std::vector<Span> spans;
        for (const Mention& mention : found_) {
            if (mention.reason != Reason::wording) {
                spans.push_back(term_span(text_.token(mention.first).begin, text_.token(mention.end - 1).stem_end,
                                          mention.part.concept_index, mention.reason));
                spans.back().context = mention.context;
            }
        }
        return spans;
    }

private:
    [[nodiscard]] bool is_hyphen(int i) const {
        return text_.token(i).symbol == '-' && text_.token(i).gap == Gap::none && text_.token(i + 1).gap == Gap::none;
    }

    /// False for a word that is harmless, and no part of a term. One that is a part has Reason::wording.
    bool read(Mention& mention) const {
        const int at = mention.first;
        const WordReading& word = text_[at];
        mention.part = word.part;
        mention.reason = word.reason;
        mention.context = word.context;
        if (is_hyphen(at + 1) && text_.token(at + 2).is_word() && text_.token(at + 2).size() > 1 &&
            read_joined(mention)) {
            return true;
        }
        if (word.standing == Standing::unknown) {
            return read_english(mention);
        }
        if (word.standing == Standing::harmless || word.standing == Standing::compound) {
            mention.reason = Reason::wording;
            return word.part.has(pack::any_part);
        }
        return true;
    }

    /// "Nieren-Insuffizienz" as one word.
    bool read_joined(Mention& mention) const {
        const int at = mention.first;
        const auto joined = std::string(text_.written(at)).append(text_.written(at + 2));
        const WordReading word = read_word(joined, Shape::title, text_.lexicon);
        if (word.is_term() && word.reason == Reason::exact) {
            mention = {at, at + 3, word.part};
        }
        return mention.end == at + 3;
    }

    /// German notes borrow English words and abbreviations.
    bool read_english(Mention& mention) const {
        const int at = mention.first;
        const Token& token = text_.token(at);
        const auto has = [&](std::uint32_t flags) { return text_.reading.has(at, flags); };
        const bool is_name = token.shape == Shape::title &&
                             (has(word_first_name | word_surname) || text_.has(at, pack::any_name | pack::place));
        if (has(word_is_term) && !is_name && token.size() > 2) {
            mention.part = {pack::term, 0, vocabulary_.find_term(text_.written(at))};
            mention.reason = token.size() < 6 ? Reason::ambiguous_abbreviation : Reason::exact;
        }
        if (mention.part.concept_index == no_concept) {
            mention.reason = has(word_medical | word_abbreviation) && token.shape != Shape::title
                                 ? Reason::unknown_word
                                 : Reason::unknown_name;
            return !has(word_english) || is_name || (token.size() < 5 && token.shape != Shape::lower);
        }
        return true;
    }

    /// Whether the two make one noun phrase: an adjective and its noun, or the parts of a word with hyphens.
    [[nodiscard]] bool adjoin(const Mention& one, const Mention& other) const {
        if (other.first == one.end + 1) {
            return is_hyphen(one.end);
        }
        return other.first == one.end && text_.token(other.first).gap == Gap::space && one.end == one.first + 1 &&
               (text_.token(one.first).shape == Shape::lower || text_.has(one.first, pack::ordinary) ||
                !one.part.has(pack::term));
    }

    /// "Fraktur des linken Femurs"
    [[nodiscard]] bool is_genitive(const Mention& owned, const Mention& owner) const {
        const int article = owner.first - (text_.is(owner.first - 1, word_cue::side) ? 2 : 1);
        return article == owned.end && text_.is(article, word_cue::genitive) &&
               owner.part.concept_index != no_concept && vocabulary_.group(owner.part.concept_index) == Group::anatomy;
    }

    void add(Mention mention) {
        if (text_.is(mention.first, word_cue::side) && mention.reason == Reason::wording) {
            return;
        }
        std::vector<Meaning> parts{mention.part};
        std::size_t taken = 0;
        ConceptIndex composed = no_concept;
        const Mention* next = &mention;
        for (const Mention& before : found_ | std::views::reverse | std::views::take(Lexicon::most_parts - 1)) {
            const bool is_owned = parts.size() == 1 && is_genitive(before, mention);
            if (!is_owned && !adjoin(before, *next)) {
                break;
            }
            parts.insert(is_owned ? parts.end() : parts.begin(), before.part);
            if (const ConceptIndex c = text_.lexicon.compose(parts); c != no_concept) {
                composed = c;
                taken = parts.size() - 1;
            }
            if (is_owned) {
                break;
            }
            next = &before;
        }
        if (composed != no_concept) {
            mention = {found_[found_.size() - taken].first,
                       mention.end,
                       {pack::term, 0, composed},
                       Reason::compound,
                       mention.context};
            found_.resize(found_.size() - taken);
        }
        found_.push_back(mention);
    }

    const Text& text_;
    const Vocabulary& vocabulary_;
    std::vector<Mention> found_;
};

} // namespace

std::vector<Span> find_terms(const Text& text) { return TermFinder(text).run(); }

Traits find_traits(const Text& text) {
    Traits traits;
    auto phrase = text.other_phrases().begin();
    for (int at = 0; at < text.size(); ++at) {
        const bool is_phrase = phrase != text.other_phrases().end() && phrase->first == at;
        const Meaning& meaning = is_phrase ? phrase->meaning : text[at].word;
        const int first = std::exchange(at, is_phrase ? phrase++->end - 1 : at);
        const bool is_job = text.is(first - 1, word_cue::works_as) && !text.is(first, word_cue::works_as) &&
                            text.token(first).shape == Shape::title && !text[first].is_term();
        if (meaning.has(pack::trait) || is_job) {
            const auto type =
                is_job ? TraitType::occupation : static_cast<TraitType>(text.lexicon.sense(meaning).trait);
            (type == TraitType::general_word ? traits.general : traits.personal)
                .push_back(trait_span(text.token(first).begin, text.token(at).stem_end, type));
        }
    }
    return traits;
}

} // namespace fcm::german
