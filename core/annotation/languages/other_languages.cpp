#include "core/annotation/languages/other_languages.h"

#include "core/annotation/cues/cue_table.h"
#include "core/annotation/terms/small_map.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

namespace fcm {
namespace {

// The weight of a word as evidence of another language. An English word weighs -2.
constexpr int english = -2;
constexpr int unknown_name = 1;
constexpr int unknown = 2;
constexpr int telling = 4;
constexpr std::size_t longest_name = 12;
/// What a passage must add up to, when the note around it is English: about two sentences.
constexpr int foreign_passage = 40;
/// What a note must add up to without one telling word.
constexpr int foreign_without_telling = 10;

SmallMap<Language> read_foreign_words() {
    SmallMap<Language> words;
    for_each_line(read_file(":/rules/foreign_words.tsv"), TableHeader::present, [&](const TableLine& line) {
        for (const auto& word : split_list(line[1], ' ')) {
            words[word_hash(word)] = language_of(line[0]);
        }
    });
    return words;
}

/// Letters of other scripts. One Greek letter is a symbol: "β-blocker".
int other_script_letters(std::string_view word) {
    int count = 0;
    for (std::size_t at = 0; at < word.size();) {
        const auto [point, size] = decode_utf8(word, at);
        count += QChar::script(point) > QChar::Script_Latin ? 1 : 0;
        at += size;
    }
    return count == 1 && word.contains('\xCE') ? 0 : count;
}

/// In capitals, a short word is an abbreviation; with a capital in mid-sentence, it is part of a name.
bool is_telling(const Reading& reading, std::size_t at) {
    const Token& token = reading.tokens[at];
    return told_language(token) &&
           (token.shape == Shape::upper
                ? !reading.has(at, word_abbreviation)
                : token.shape == Shape::lower || token.gap >= Gap::line || reading.tokens[at - 1].is_symbol());
}

int weight_of_unknown(const Reading& reading, std::size_t at) {
    const Token& token = reading.tokens[at];
    if (token.size() < 5 || reading.has(at, word_rare) || token.shape == Shape::mixed) {
        return 0;
    }
    if (token.shape == Shape::lower || token.size() > longest_name) {
        return unknown;
    }
    return reading.has(at, word_proper | word_first_name | word_surname) ? 0 : unknown_name;
}

int weight(const Reading& reading, std::size_t at) {
    const Token& token = reading.tokens[at];
    const bool is_lower = token.shape == Shape::lower;
    if (is_telling(reading, at)) {
        return token.size() > 2 || is_lower ? telling : unknown_name;
    }
    if (reading.has(at, word_english)) {
        if (token.size() > 2) {
            return english;
        }
        return token.size() == 2 ? english / 2 : 0;
    }
    const auto word = token.in(reading.text);
    if (std::ranges::any_of(word, [](char c) { return static_cast<unsigned char>(c) >= 0x80; })) {
        // Scripts without spaces put a whole clause in one token.
        if (const int letters = other_script_letters(word); letters > 0) {
            return std::max(telling, std::min(letters, foreign_passage));
        }
        if (is_lower) {
            return word.size() > 2 && !reading.has(at, word_medical) ? telling : 0;
        }
    }
    if (reading.has(at, word_abbreviation | word_medical)) {
        return english / 2;
    }
    return weight_of_unknown(reading, at);
}

/// Most notes never have more than a few unknown words close together, and need no closer look.
bool is_plainly_english(const Reading& reading) {
    constexpr std::size_t fewest_tokens = 60;
    constexpr int strange = 4;
    int run = 0;
    int longest = 0;
    for (std::size_t at = 0; at < reading.size(); ++at) {
        const Token& token = reading.tokens[at];
        const int unknown_weight = std::max<int>(strange, token.size() / 2);
        const int w = reading.has(at, word_english | word_medical | word_abbreviation) ? -1 : unknown_weight;
        run = std::max(0, run + (token.is_word() ? w : 0));
        longest = std::max(longest, run);
    }
    return reading.size() >= fewest_tokens && longest < foreign_passage / 2;
}

/// A word in lower case may be grammar that passed for a name, unless it is in an address or is a particle.
bool is_within(const Token& token, std::string_view text, const std::vector<Span>& spans) {
    const auto span = std::ranges::upper_bound(spans, token.begin, {}, &Span::end);
    if (span == spans.end() || span->begin > token.begin || span->kind != SpanKind::identifier) {
        return false;
    }
    return token.shape != Shape::lower || span->reason == Reason::address || other_script_letters(token.in(text)) > 0 ||
           is_cue(token, cue::particle);
}

/// Leaves out the words of `spared`.
bool reads_as_foreign(const Reading& reading, const std::vector<Span>& spared) {
    int foreign = 0;
    int native = 0;
    int telling_weight = 0;
    int passage = 0;
    int telling_in_passage = 0;
    for (std::size_t at = 0; at < reading.size(); ++at) {
        if (!reading.tokens[at].is_word() || is_within(reading.tokens[at], reading.text, spared)) {
            continue;
        }
        const int w = weight(reading, at);
        (w > 0 ? foreign : native) += std::abs(w);
        const int told = w >= telling ? w : 0;
        telling_weight += told;
        passage = std::max(0, passage + w);
        telling_in_passage = passage == 0 ? 0 : telling_in_passage + told;
        if (passage >= foreign_passage && telling_in_passage * 4 >= passage) {
            return true;
        }
    }
    if (telling_weight == 0) {
        return foreign >= foreign_without_telling && foreign > native * 3;
    }
    return foreign > native && (foreign > telling || native == 0);
}

/// Whether the words around the identifiers are English, and the identifiers are not the bulk of the note. In another
/// language, every unknown noun may have passed for a name.
bool has_only_foreign_names(const Reading& reading, const std::vector<Span>& identifiers) {
    constexpr int weight_for_each_word = 8;
    int outside = 0;
    int inside = 0;
    int grammar = 0;
    for (std::size_t at = 0; at < reading.size(); ++at) {
        const Token& token = reading.tokens[at];
        const int w = token.is_word() ? weight(reading, at) : 0;
        if (is_within(token, reading.text, identifiers)) {
            inside += w;
        } else {
            outside += w;
            grammar += w < 0 && is_cue(token, cue::stop | cue::plain) ? 1 : 0;
        }
    }
    return grammar > 0 && outside < 0 && inside <= -outside * weight_for_each_word && inside < 2 * foreign_passage &&
           !reads_as_foreign(reading, identifiers);
}

} // namespace

std::optional<Language> told_language(const Token& word) {
    static const auto foreign_words = read_foreign_words();
    const Language* found = foreign_words.find(word.hash);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

Language guess_language(std::string_view text) {
    static const std::map<QChar::Script, std::string_view> by_script{
        {QChar::Script_Han, "zh"},        {QChar::Script_Hangul, "ko"}, {QChar::Script_Cyrillic, "ru"},
        {QChar::Script_Greek, "el"},      {QChar::Script_Arabic, "ar"}, {QChar::Script_Hebrew, "he"},
        {QChar::Script_Devanagari, "hi"}, {QChar::Script_Thai, "th"}};
    std::array<std::size_t, language_codes.size()> votes{};
    for (const Token& token : tokenize(text)) {
        const auto script = by_script.find(QChar::script(decode_utf8(text, token.begin).value));
        const auto told = script != by_script.end() ? language_of(script->second) : told_language(token);
        votes.at(std::to_underlying(told.value_or(Language::unknown))) += told ? token.size() : 0;
    }
    const auto* best = std::ranges::max_element(votes);
    return *best == 0 ? Language::unknown : static_cast<Language>(best - votes.begin());
}

bool is_foreign(const Reading& reading, const std::vector<Span>& spans) {
    return !is_plainly_english(reading) && reads_as_foreign(reading, {}) && !has_only_foreign_names(reading, spans);
}

} // namespace fcm
