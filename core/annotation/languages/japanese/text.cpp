#include "core/annotation/languages/japanese/text.h"

#include "core/base/utf8.h"

namespace fcm::japanese {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();
// What a word costs. Only the proportions count: two words lose to one of any kind.
constexpr int term_cost = 7;
constexpr int listed_cost = 9;
constexpr int word_cost = 10;
constexpr int name_cost = 13;
constexpr int unknown_cost = 18;
constexpr int unknown_katakana_cost = 26;

/// `next` is the letter after the word.
int cost_of(const Meaning& meaning, int size, Script script, char32_t next) {
    if (meaning.has(pack::term)) {
        return size < 3 && script == Script::hiragana ? word_cost + 1 : term_cost;
    }
    if (meaning.has(pack::place) && size > 1 && std::u32string_view(U"市区町村郡").contains(next)) {
        return term_cost + 1;
    }
    if (meaning.has(pack::any_part | pack::cue | pack::plain | pack::trait)) {
        return size > 1 || meaning.has(pack::head) ? listed_cost : word_cost;
    }
    if (meaning.has(pack::everyday | pack::region)) {
        return word_cost;
    }
    return meaning.has(pack::surname) && size > 1 ? name_cost - 1 : name_cost;
}

int cost_of_unlisted(Script script) {
    if (script == Script::katakana) {
        return unknown_katakana_cost;
    }
    return is_japanese(script) ? unknown_cost : word_cost + 1;
}

Gap gap_of(std::u32string_view space) {
    const auto breaks = std::ranges::count(space, U'\n');
    if (breaks > 0) {
        return breaks > 1 ? Gap::paragraph : Gap::line;
    }
    return space.empty() ? Gap::none : Gap::space;
}

char ascii_mark(char32_t c) {
    constexpr std::u32string_view marks = U"、。・【】「」〈〉";
    if (c < 0x80) {
        return static_cast<char>(c);
    }
    const auto at = marks.find(c);
    return at == std::u32string_view::npos ? '*' : ",./[]\"\"[]"[at];
}

} // namespace

void Text::segment(std::string_view text, const Lexicon& lexicon, std::span<const Span> english) {
    text_ = text;
    lexicon_ = &lexicon;
    read_letters();
    ways_.assign(letters_.size() + 1, {.cost = unreached});
    ways_[0].cost = 0;
    for (int at = 0; at < letter_count(); ++at) {
        for (; !english.empty() && english.front().begin <= offsets_[at]; english = english.subspan(1)) {
            const Span& span = english.front();
            if (span.begin == offsets_[at] && ways_[at].cost != unreached &&
                (span.kind == SpanKind::term || span.kind == SpanKind::flagged)) {
                const int end =
                    std::ranges::lower_bound(offsets_.begin() + at, offsets_.end(), span.end) - offsets_.begin();
                const bool is_term = span.kind == SpanKind::term;
                offer(at, end, is_term ? term_cost + 1 : word_cost,
                      {is_term ? pack::term : pack::medical, 0, span.concept_index}, span.reason);
            }
        }
        if (ways_[at].cost != unreached) {
            offer_listed(at);
            offer_run(at);
        }
    }
    collect_words();
}

void Text::read_letters() {
    letters_.resize(text_.size());
    scripts_.resize(text_.size());
    offsets_.resize(text_.size() + 1);
    std::size_t count = 0;
    for (std::size_t at = 0; at < text_.size(); ++count) {
        const auto [point, size] = decode_utf8(text_, at);
        letters_[count] = fold(point);
        scripts_[count] = script_of(letters_[count]);
        // Typed in place of a hyphen, as in "03ー1234".
        if (point == U'ー' && count > 0 && !is_japanese(scripts_[count - 1])) {
            letters_[count] = U'-';
            scripts_[count] = Script::other;
        }
        offsets_[count] = at;
        at += size;
    }
    offsets_[count] = text_.size();
    letters_.resize(count);
    scripts_.resize(count);
    offsets_.resize(count + 1);
}

void Text::offer(int first, int end, int cost, const Meaning& meaning, Reason reason) {
    if (ways_[first].cost + cost < ways_[end].cost) {
        ways_[end] = {ways_[first].cost + cost, first, meaning, reason};
    }
}

void Text::offer_listed(int first) {
    constexpr int longest = 48;
    if (scripts_[first] <= Script::space) {
        return;
    }
    std::uint64_t key = pack::seed_of(pack::Space::japanese);
    bool has_skipped = false;
    for (int at = first; at < std::min(letter_count(), first + longest); ++at) {
        if (is_skipped(letters_[at])) {
            const auto is_native = [&](int i) { return script(i) == Script::kanji || script(i) == Script::hiragana; };
            if (is_native(at - 1) && is_native(at + 1)) {
                return;
            }
            has_skipped = true;
            continue;
        }
        const Meaning meaning = lexicon_->find(key = phrase_step(key, letters_[at]));
        const int end = at + 1;
        if (meaning.is_known() && (!has_skipped || meaning.has(pack::term | pack::cue))) {
            const bool cuts_katakana =
                end - first < 3 && (is_within_run(first, Script::katakana) || is_within_run(end, Script::katakana));
            if (!cuts_katakana && !is_within_run(end, Script::latin) && !is_within_run(end, Script::digit)) {
                offer(first, end, cost_of(meaning, end - first, scripts_[first], letter(end)), meaning);
            }
        }
        if (!meaning.has(pack::continues)) {
            return;
        }
    }
}

void Text::offer_run(int first) {
    const Script own = scripts_[first];
    int end = first + 1;
    if (own == Script::latin || own == Script::digit || own == Script::katakana) {
        constexpr int longest = 256;
        while (script(end) == own && end - first < longest) {
            ++end;
        }
    }
    const Meaning exact =
        own == Script::latin ? lexicon_->find(pack::key_in(pack::Space::abbreviation, between(first, end))) : Meaning();
    if (exact.has(pack::term)) {
        offer(first, end, term_cost, exact, Reason::abbreviation);
    } else {
        offer(first, end, cost_of_unlisted(own), {});
    }
}

void Text::collect_words() {
    words_.clear();
    for (int end = letter_count(); end > 0; end = ways_[end].from) {
        const Way& way = ways_[end];
        if (scripts_[way.from] != Script::space) {
            words_.push_back({way.from, end, way.meaning, scripts_[way.from], Gap::none, way.reason});
        }
    }
    std::ranges::reverse(words_);
    int read = 0;
    for (Word& word : words_) {
        word.gap = read == 0 ? Gap::paragraph : gap_of(letters_from(read).substr(0, word.first - read));
        read = word.end;
    }
}

bool Text::is_noun(int i) const {
    const Word& word = (*this)[i];
    if (word.script < Script::latin || word.has(pack::term | pack::any_part)) {
        return word.has(pack::term | pack::any_part);
    }
    if (script(word.end - 1) == Script::hiragana) {
        return word.has(pack::noun | pack::any_name | pack::place) &&
               !word.has(pack::verb | pack::grammar | pack::adverb) &&
               (word.script != Script::hiragana || word.size() > 2);
    }
    return true;
}

ReadWords Text::read_words() const {
    ReadWords read{Language::japanese};
    read.words.reserve(words_.size());
    bool ends_sentence = true;
    for (int at = 0; at < size(); ++at) {
        const Word& word = words_[at];
        const bool is_wrapped =
            word.gap == Gap::line && (is_one_of(at - 1, U"、,はをがにもと") || is(at - 1, word_cue::joiner));
        ReadWord next{.begin = offsets_[word.first],
                      .end = offsets_[word.end],
                      .sense = &sense(at),
                      .symbol = word.script == Script::other ? ascii_mark(letters_[word.first]) : '\0',
                      .gap = word.gap,
                      .is_number = word.script == Script::digit,
                      .starts_sentence = ends_sentence || (word.gap >= Gap::line && !is_wrapped)};
        const bool is_transparent =
            next.is(word_cue::transparent | word_cue::side) || word.has(pack::modifier | pack::adverb);
        next.ends_clause =
            word.has(pack::verb) && !is_transparent && !is_noun(at) && (word.size() > 1 || is_one_of(at, U"し"));
        next.parts_list = !next.is(word_cue::side) && !word.has(pack::modifier);
        // A noun that is used as a verb, as in 記録されず, is only a way of finding.
        const bool is_verb = std::u32string_view(U"さしせで").contains(letter(word.end)) &&
                             (letter(word.end) != U'で' || letter(word.end + 1) == U'き');
        next.is_transparent = is_transparent;
        next.blocks = next.is(word_cue::lasting) || (is_noun(at) && word.script != Script::latin && !is_transparent &&
                                                     !is_verb && !word.has(pack::grammar));
        ends_sentence = next.symbol == ';' ||
                        (next.symbol == '.' && (script(word.first - 1) > Script::latin ||
                                                letters_[word.first] == U'。' || is_japanese(script(word.end))));
        read.words.push_back(next);
    }
    return read;
}

} // namespace fcm::japanese
