#include "core/annotation/languages/german/text.h"

#include "core/vocabulary/languages/german_spelling.h"

namespace fcm::german {

namespace {

/// A participle or an infinitive, by its ending.
bool is_verb_form(std::string_view word) {
    return (word.ends_with('t') && !word.ends_with("haft") && !word.ends_with("nt")) || word.ends_with("en") ||
           word.ends_with("bar");
}

} // namespace

Text::Text(const Reading& reading, const Lexicon& lexicon) : reading(reading), lexicon(lexicon), cues_(reading.size()) {
    words_.reserve(reading.size());
    for (const auto [at, token] : std::views::enumerate(reading.tokens)) {
        if (token.is_word()) {
            const Meaning& word = words_.emplace_back(read_word(token.in(reading.text), token.shape, lexicon)).word;
            cues_[at] = lexicon.sense(word).cues;
        } else {
            words_.push_back({.stem = token.hash,
                              .standing = Standing::harmless,
                              .starts_phrase = token.is_number() && token.size() < 3});
        }
    }
    for (int at = 0; at < size(); ++at) {
        if (words_[at].starts_phrase) {
            find_phrases(at);
        }
    }
}

void Text::find_phrases(int first) {
    constexpr int most_tokens = 20;
    Phrase term;
    Phrase other;
    std::uint64_t key = phrase_step(pack::seed_of(pack::Space::german_phrase), words_[first].stem);
    for (int at = first + 1; at < size() && at - first < most_tokens && token(at).gap != Gap::paragraph; ++at) {
        if (is_skipped(token(at))) {
            if (token(at).symbol == '.' && token(at - 1).size() > 4) {
                break;
            }
            continue;
        }
        // "vor drei Jahren" is "vor Jahren".
        at += at == first + 1 && token(first).hash == "vor"_word && token(at + 1).hash == "jahren"_word ? 1 : 0;
        const Meaning meaning = lexicon.find(key = phrase_step(key, words_[at].stem));
        // The dot of "Z.n." is its own.
        const int end =
            token(at + 1).symbol == '.' && token(at).size() < 3 && token(at - 1).symbol == '.' ? at + 2 : at + 1;
        term = meaning.has(pack::term) ? Phrase{first, at + 1, meaning} : term;
        other = meaning.has(pack::cue | pack::trait | pack::plain | pack::region) ? Phrase{first, end, meaning} : other;
        if (!meaning.has(pack::continues)) {
            break;
        }
    }
    if (term.end > 0 && (terms_.empty() || terms_.back().end <= first)) {
        terms_.push_back(term);
    } else if (term.end > 0 && term.end > terms_.back().end &&
               term.end - first >= terms_.back().end - terms_.back().first) {
        terms_.back() = term;
    }
    // "v.a." is "vor allem", where "V.a." is "Verdacht auf".
    const bool is_above_all = written(first) == "v" && written(first + 2) == "a";
    if (other.end > 0 && (others_.empty() || others_.back().end <= first) && !is_above_all) {
        others_.push_back(other);
        for (int at = first; at < other.end; ++at) {
            cues_[at] |= lexicon.sense(other.meaning).cues;
            words_[at].word.flags |= other.meaning.flags & (pack::plain | pack::region);
            words_[at].standing = words_[at].standing == Standing::unknown ? Standing::harmless : words_[at].standing;
        }
    }
}

bool Text::starts_sentence(int i) const {
    const Token& before = token(i - 1);
    if (token(i).gap >= Gap::line) {
        const bool is_wrapped = (token(i).shape == Shape::lower && before.symbol != '.') || before.symbol == ',' ||
                                is(i - 1, word_cue::article | word_cue::preposition | word_cue::joiner) ||
                                lexicon.sense((*this)[i - 1].word).context.forward != 0;
        return token(i).gap == Gap::paragraph || !is_wrapped;
    }
    if (before.symbol != '.') {
        return before.symbol == ';' || before.symbol == '!' || before.symbol == '?';
    }
    // A short form has its dot, and a noun after it has its capital.
    const Token& last = token(i - 2);
    const bool is_whole_word = has(i - 2, pack::noun | pack::ordinary) && last.size() > 2 &&
                               !is(i - 2, word_cue::title | word_cue::degree) &&
                               !(has(i - 2, pack::plain) && last.size() < 5);
    const bool is_shortened = last.is_word() && !is_whole_word && !(*this)[i - 2].is_term() &&
                              (last.size() < 5 || last.shape == Shape::lower);
    const bool is_ordinal = last.is_number() && last.size() < 3;
    const bool opens_with_grammar = has(i, pack::ordinary) && !has(i, pack::noun);
    return token(i).gap == Gap::space && token(i).is_capitalised() &&
           ((!is_shortened && !is_ordinal) || opens_with_grammar);
}

ReadWords Text::read_words() const {
    ReadWords read{Language::german};
    read.words.reserve(words_.size());
    auto phrase = others_.begin();
    for (int at = 0; at < size(); ++at) {
        const Token& first = token(at);
        const bool is_phrase = phrase != others_.end() && phrase->first == at;
        const Meaning& meaning = is_phrase ? phrase->meaning : words_[at].word;
        ReadWord word{.begin = first.begin,
                      .sense = &lexicon.sense(meaning),
                      .symbol = first.symbol,
                      .gap = first.gap,
                      .is_number = first.is_number(),
                      .starts_sentence = starts_sentence(at)};
        word.ends_clause = word.is(word_cue::speaks);
        word.parts_list =
            first.shape != Shape::lower || word.is(word_cue::preposition | word_cue::speaks | word_cue::genitive);
        word.blocks = word.is(word_cue::lasting);
        word.is_transparent = word.is(word_cue::transparent) ||
                              (first.shape == Shape::lower && !word.blocks && is_verb_form(written(at)));
        at = is_phrase ? phrase++->end - 1 : at;
        word.end = token(at).end;
        read.words.push_back(word);
    }
    return read;
}

} // namespace fcm::german
