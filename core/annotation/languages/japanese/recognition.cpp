#include "core/annotation/languages/japanese/recognition.h"

#include "core/annotation/languages/japanese/text.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

namespace fcm::japanese {
namespace {

struct ScriptCounts {
    int hiragana = 0;
    int katakana = 0;
    int kanji = 0;
    int foreign = 0;     ///< Of Korean, Cyrillic and the like
    int latin_words = 0; ///< With three letters in lower case, and so no abbreviations
    int small_words = 0; ///< All in lower case, between spaces, as grammar is
};

struct Sentence {
    Stretch stretch;
    ScriptCounts letters;
};

/// From Cyrillic on, by the first byte of their UTF-8, and without the marks that English uses.
bool has_other_script(std::string_view text) {
    return std::ranges::fold_left(text, 0U, [](unsigned any, char c) {
               const auto byte = static_cast<unsigned char>(c);
               return any | (bit(byte >= 0xD0) & bit(byte != 0xE2));
           }) != 0;
}

Sentence read_sentence(std::string_view text, std::size_t begin) {
    ScriptCounts letters;
    int lower = 0;
    std::size_t at = begin;
    for (bool is_over = false; at < text.size() && !is_over;) {
        const auto [point, size] = decode_utf8(text, at);
        const Script script = script_of(point);
        letters.hiragana += script == Script::hiragana ? 1 : 0;
        letters.katakana += script == Script::katakana ? 1 : 0;
        letters.kanji += script == Script::kanji ? 1 : 0;
        letters.foreign +=
            script == Script::other && point >= U'Ѐ' && QChar::script(point) > QChar::Script_Greek ? 1 : 0;
        const bool is_small = std::cmp_less(lower, at) && text[at - lower - 1] == ' ';
        letters.small_words += point == U' ' && lower > 1 && is_small ? 1 : 0;
        const bool ends_latin_sentence = point == U'.' && lower > 3 && text.substr(at + 1).starts_with(' ');
        lower = size == 1 && is_lower(text[at]) ? lower + 1 : 0;
        letters.latin_words += lower == 3 ? 1 : 0;
        is_over = point == U'\n' || point == U'。' || ends_latin_sentence;
        at += size;
    }
    return {{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at)}, letters};
}

struct KanjiEvidence {
    bool is_chinese = false;
    bool has_word = false; ///< One that is no name
};

/// Chinese has letters that Japanese lacks, and falls into single letters where Japanese has words.
KanjiEvidence weigh_kanji(std::string_view sentence, const Vocabulary& vocabulary, bool is_in_japanese_note) {
    const Lexicon lexicon(Language::japanese, vocabulary);
    thread_local Text text;
    text.segment(sentence, lexicon, {});
    int strange = 0;
    int single = 0;
    int longer = 0;
    KanjiEvidence evidence;
    for (int at = 0; at < text.size(); ++at) {
        const Word& word = text[at];
        if (is_japanese(word.script)) {
            const bool is_single = word.size() == 1 && word.script == Script::kanji;
            strange += is_single && (!word.meaning.is_known() || text.is(at, word_cue::chinese)) ? 1 : 0;
            single += is_single && !word.meaning.has(pack::counter | pack::cue | pack::term | pack::any_part) ? 1 : 0;
            longer += is_single ? 0 : word.size();
            evidence.has_word =
                evidence.has_word || (word.size() > 1 && word.meaning.has(pack::term | pack::plain | pack::cue) &&
                                      !word.meaning.has(pack::any_name));
        }
    }
    evidence.is_chinese = is_in_japanese_note
                              ? strange >= 3 && 4 * strange > longer
                              : (strange > 0 && strange + single + longer > 4) || (single > 5 && single > longer);
    return evidence;
}

/// Nothing for a sentence that shows no language, such as a line of numbers.
std::optional<Language> decide(const Sentence& sentence, std::string_view text, const Vocabulary& vocabulary,
                               bool has_kana) {
    const ScriptCounts& letters = sentence.letters;
    const int japanese = letters.hiragana + letters.katakana + letters.kanji;
    if (letters.foreign > 8 && letters.foreign > 4 * letters.small_words + japanese &&
        (has_kana || letters.foreign > 8 * letters.latin_words)) {
        return Language::unknown;
    }
    if (japanese == 0) {
        return letters.latin_words > 0 || letters.foreign > 0 ? std::optional(Language::english) : std::nullopt;
    }
    const bool is_mostly_latin = letters.small_words > 0 && letters.hiragana < 2 * letters.small_words;
    const bool may_be_chinese = letters.hiragana + letters.katakana == 0 && (!has_kana || letters.kanji > 16);
    if (!may_be_chinese && (letters.latin_words == 0 || (has_kana && !is_mostly_latin))) {
        return Language::japanese;
    }
    const KanjiEvidence evidence = weigh_kanji(sentence.stretch.in(text), vocabulary, has_kana);
    if (may_be_chinese && evidence.is_chinese && letters.kanji > 2 * letters.latin_words + 2) {
        return Language::unknown;
    }
    return evidence.has_word || letters.latin_words == 0 || (letters.hiragana > 3 && !is_mostly_latin)
               ? Language::japanese
               : Language::english;
}

} // namespace

std::vector<Stretch> split_by_script(std::string_view text, const Vocabulary& vocabulary) {
    if (!has_other_script(text)) {
        return {{0, static_cast<std::uint32_t>(text.size())}};
    }
    std::vector<Sentence> sentences;
    for (std::size_t at = 0; at < text.size(); at = sentences.back().stretch.end) {
        sentences.push_back(read_sentence(text, at));
    }
    const bool has_kana = std::ranges::any_of(sentences, [](const Sentence& each) {
        return each.letters.hiragana + each.letters.katakana > 0 && each.letters.small_words == 0 &&
               each.letters.kanji > 0;
    });
    std::vector<Stretch> stretches;
    for (const Sentence& sentence : sentences) {
        const auto language = decide(sentence, text, vocabulary, has_kana);
        if (!stretches.empty() && language.value_or(stretches.back().language) == stretches.back().language) {
            stretches.back().end = sentence.stretch.end;
        } else if (language) {
            stretches.push_back({stretches.empty() ? 0 : sentence.stretch.begin, sentence.stretch.end, *language});
        }
    }
    return stretches.empty() ? std::vector<Stretch>{{0, static_cast<std::uint32_t>(text.size())}} : stretches;
}

} // namespace fcm::japanese
