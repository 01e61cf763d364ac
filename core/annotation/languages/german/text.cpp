#include "core/annotation/languages/german/text.h"

#include "core/vocabulary/languages/german_spelling.h"

namespace fcm::german {

namespace {

/// A participle or an infinitive, by its ending.
bool is_verb_form(std::string_view word) {
    return (word.ends_with('t') && !word.ends_with("haft") && !word.ends_with("nt")) || word.ends_with("en") ||
           word.ends_with("bar");
}

/// The dot of "Z.n." is its own.
int end_of_phrase(const Text& text, int last) {
    const bool has_dot =
        text.token(last + 1).symbol == '.' && text.token(last).size() < 3 && text.token(last - 1).symbol == '.';
    return has_dot ? last + 2 : last + 1;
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
        if (at == first + 1 && token(first).hash == "vor"_word && token(at + 1).hash == "jahren"_word) {
            ++at;
        }
        const Meaning meaning = lexicon.find(key = phrase_step(key, words_[at].stem));
        if (meaning.has(pack::term)) {
            term = {first, at + 1, meaning};
        }
        if (meaning.has(pack::cue | pack::trait | pack::plain | pack::region)) {
            other = {first, end_of_phrase(*this, at), meaning};
        }
        if (!meaning.has(pack::continues)) {
            break;
        }
    }
    add_term(term);
    add_other(other);
}

void Text::add_term(const Phrase& term) {
    if (term.end == 0) {
        return;
    }
    if (terms_.empty() || terms_.back().end <= term.first) {
        terms_.push_back(term);
    } else if (term.end > terms_.back().end && term.end - term.first >= terms_.back().end - terms_.back().first) {
        terms_.back() = term;
    }
}

void Text::add_other(const Phrase& other) {
    if (other.end == 0) {
        return;
    }
    // "v.a." is "vor allem", where "V.a." is "Verdacht auf".
    const bool is_above_all = written(other.first) == "v" && written(other.first + 2) == "a";
    if ((others_.empty() || others_.back().end <= other.first) && !is_above_all) {
        others_.push_back(other);
        for (int at = other.first; at < other.end; ++at) {
            cues_[at] |= lexicon.sense(other.meaning).cues;
            words_[at].word.flags |= other.meaning.flags & (pack::plain | pack::region);
            if (words_[at].standing == Standing::unknown) {
                words_[at].standing = Standing::harmless;
            }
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
