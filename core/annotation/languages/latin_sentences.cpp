#include "core/annotation/languages/latin_sentences.h"

#include "core/annotation/cues/cue_table.h"
#include "core/annotation/languages/german/word_reading.h"
#include "core/annotation/languages/other_languages.h"
#include "core/base/text.h"
#include "core/vocabulary/languages/german_spelling.h"

namespace fcm {
namespace {

constexpr std::uint32_t in_english = word_english | word_medical | word_abbreviation;
constexpr std::uint32_t english_name = word_first_name | word_surname | word_proper;

constexpr std::size_t short_note = 60; // Tokens

struct Evidence {
    std::uint32_t begin = 0;
    int english = 0;
    int german = 0;
    int telling = 0; ///< Common words of a third language
    int unknown = 0; ///< In lower case, and so no names
    std::optional<Language> language;
};

bool is_ascii(std::string_view word) {
    return std::ranges::none_of(word, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
}

/// A word as the German lists see it.
struct AsGerman {
    german::WordReading read;
    bool is_lower = false;

    [[nodiscard]] bool is_common() const { return read.word.has(pack::ordinary | pack::plain | pack::cue); }
    [[nodiscard]] bool is_name() const {
        return !is_lower && read.word.has(pack::any_name | pack::place | pack::proper);
    }
    [[nodiscard]] bool is_german() const { return read.is_native && (!is_name() || is_common()); }
    /// A German noun has a capital, so "reports" and "first" are English.
    [[nodiscard]] bool is_lowered_noun() const { return is_lower && !is_common() && read.word.has(pack::noun); }
};

class Weigher {
public:
    Weigher(const Reading& reading, const Vocabulary& vocabulary)
        : reading_(reading), tokens_(reading.tokens), lexicon_(Language::german, vocabulary) {}

    /// The words that call for a closer look. Most English notes have none.
    [[nodiscard]] std::vector<std::uint32_t> doubtful_words() const {
        const auto is_suspect = [&](std::size_t at) {
            return bit(tokens_[at].is_word()) *
                   (bit(!reading_.has(at, tokens_[at].size() < 7 ? word_english | word_abbreviation : in_english)) +
                    bit(tokens_[at].hash == "z"_word));
        };
        std::vector<std::uint32_t> doubtful;
        for (const std::uint32_t at : reading_.where(is_suspect)) {
            if (tokens_.size() < short_note || is_german_cue(at) || told_language(tokens_[at]) ||
                (tokens_[at].shape == Shape::lower && told_language(beside(at - 1))) || !is_ascii(word(at)) ||
                (tokens_[at].size() > 2 && is_german_word(listed(at)))) {
                doubtful.push_back(at);
            }
        }
        return doubtful;
    }

    /// Where doubtful words are rare, the text between their sentences is English, and is not read.
    [[nodiscard]] std::vector<Evidence> weigh_sentences(std::span<const std::uint32_t> doubtful) const {
        const bool are_rare = short_note * doubtful.size() < 2 * tokens_.size() && tokens_.size() >= short_note;
        std::vector<Evidence> sentences;
        for (std::size_t first = 0, end = 0; first < tokens_.size(); first = end) {
            end = first;
            if (are_rare) {
                const auto next = std::ranges::lower_bound(doubtful, first);
                end = next == doubtful.end() ? tokens_.size() : *next;
            }
            while (end > first && end < tokens_.size() && !starts_sentence(end)) {
                --end;
            }
            if (end > first) {
                sentences.push_back(
                    {.begin = first == 0 ? 0 : tokens_[first].begin, .english = static_cast<int>(end - first)});
                continue;
            }
            ++end;
            while (end < tokens_.size() && !starts_sentence(end)) {
                ++end;
            }
            sentences.push_back(weigh(first, end));
        }
        return sentences;
    }

private:
    [[nodiscard]] std::string_view word(std::size_t at) const { return tokens_[at].in(reading_.text); }

    [[nodiscard]] Token beside(std::size_t at) const { return at < tokens_.size() ? tokens_[at] : Token{}; }

    /// Not after "Dr." or "3.", which the next word belongs with.
    [[nodiscard]] bool starts_sentence(std::size_t at) const {
        constexpr std::size_t longest_short_form = 4;
        const char mark = tokens_[at - 1].symbol;
        if (tokens_[at].gap != Gap::space || at < 2) {
            return tokens_[at].gap >= Gap::line;
        }
        const Token& last = tokens_[at - 2];
        const bool is_whole = last.size() > longest_short_form ||
                              (last.size() > 2 && last.shape == Shape::lower &&
                               (reading_.has(at - 2, word_english) ||
                                (listed(at - 2).has(pack::ordinary) && is_cue(tokens_[at], cue::stop | cue::plain))));
        return mark == '!' || mark == '?' || (mark == '.' && is_whole && tokens_[at].is_capitalised());
    }

    /// "Z.n." and "V.a."
    [[nodiscard]] bool is_german_cue(std::size_t at) const {
        return at + 3 < tokens_.size() && tokens_[at + 1].symbol == '.' && tokens_[at + 3].symbol == '.' &&
               ((word(at) == "Z" && word(at + 2) == "n") || (word(at) == "V" && word(at + 2) == "a"));
    }

    [[nodiscard]] Meaning listed(std::size_t at) const {
        return lexicon_.find(is_ascii(word(at)) ? tokens_[at].hash : word_hash(german::fold(word(at))));
    }

    static bool is_german_word(const Meaning& meaning) {
        return meaning.has(pack::everyday | pack::trait | pack::cue) &&
               !meaning.has(pack::any_name | pack::place | pack::proper);
    }

    [[nodiscard]] Evidence weigh(std::size_t first, std::size_t end) const {
        Evidence evidence{.begin = first == 0 ? 0 : tokens_[first].begin};
        const auto words =
            std::views::iota(first, end) | std::views::filter([&](auto at) { return tokens_[at].is_word(); });
        int english_words = 0;
        int doubtful_words = 0;
        for (const std::size_t at : auto(words)) {
            english_words += reading_.has(at, word_english) && tokens_[at].size() > 2 ? 1 : 0;
            const bool is_plain = reading_.has(at, in_english) ||
                                  (is_ascii(word(at)) && !listed(at).is_known() && !told_language(tokens_[at]));
            doubtful_words += is_german_cue(at) ? 3 : static_cast<int>(!is_plain);
        }
        if (english_words > 3 + (3 * doubtful_words)) {
            evidence.english = 2 * english_words;
            return evidence;
        }
        for (const std::size_t at : auto(words)) {
            add(at, first, evidence);
        }
        return evidence;
    }

    /// Abbreviations, units, months and titles are much the same in both languages.
    [[nodiscard]] bool is_shared(std::size_t at) const {
        const Token& token = tokens_[at];
        const bool is_unit = token.size() < 4 && beside(at - 1).is_number() && !is_ascii(word(at));
        return token.size() < 2 || (token.shape == Shape::mixed && token.size() < 4) || is_unit ||
               (beside(at + 1).is_number() && beside(at + 1).gap == Gap::none) || is_cue(token, cue::month) ||
               (token.size() < 5 && token.hash != "herr"_word && token.hash != "frau"_word &&
                is_cue(token, cue::title));
    }

    /// "van der Berg" and "de la cruz" are at home in any language.
    [[nodiscard]] bool is_in_name(std::size_t at) const {
        const auto is_particle = [&](std::size_t i) { return i < tokens_.size() && is_cue(tokens_[i], cue::particle); };
        const std::size_t next = at + (beside(at + 1).symbol == '-' ? 2 : 1);
        return is_particle(at) && (is_particle(at - 1) || is_particle(next) ||
                                   (next < tokens_.size() && !listed(next).has(pack::term | pack::plain) &&
                                    reading_.has(next, english_name)));
    }

    /// A word that the English lists have, which the German ones may have too.
    void add_english_word(std::size_t at, const AsGerman& seen, bool is_grammar, Evidence& evidence) const {
        const Token& token = tokens_[at];
        if (!seen.is_german() && !seen.is_name() && !reading_.has(at, seen.is_lower ? 0 : english_name)) {
            const bool is_sure = is_grammar || (seen.is_lower && token.size() > 4 && reading_.has(at, word_english));
            evidence.english += is_sure ? 2 : static_cast<int>(token.size() > 2);
        } else if (seen.is_german() && !reading_.has(at, word_english) && seen.read.word.has(pack::cue)) {
            evidence.german += 2; // "mit" and "Vater" are in a few English terms.
        } else if (seen.is_lowered_noun() && reading_.has(at, word_english)) {
            ++evidence.english;
        }
    }

    [[nodiscard]] int german_weight(std::size_t at, const AsGerman& seen) const {
        const Meaning& meaning = seen.read.word;
        const bool is_sure =
            seen.is_lower
                ? meaning.is_known() && !seen.is_lowered_noun() && (tokens_[at].size() > 2 || meaning.has(pack::cue))
                : seen.read.is_term() || (seen.is_common() && !reading_.has(at, english_name));
        return is_sure ? 2 : 1;
    }

    void add(std::size_t at, std::size_t first, Evidence& evidence) const {
        const Token& token = tokens_[at];
        evidence.german += is_german_cue(at) ? 3 : 0;
        if (is_shared(at) || is_in_name(at)) {
            return;
        }
        if (token.shape == Shape::upper && token.size() < 4) {
            evidence.telling += told_language(token) && !reading_.has(at, word_abbreviation) ? 1 : 0;
            return;
        }
        const bool is_lower = token.shape == Shape::lower;
        const AsGerman seen{german::read_word(word(at), token.shape, lexicon_), is_lower};
        const german::WordReading& read = seen.read;
        if (token.size() == 2 && read.word.is_known() && !read.word.has(pack::ordinary) &&
            !is_cue(token, cue::stop | cue::plain) && !told_language(token)) { // "md" and "bp"
            return;
        }
        const bool is_english_grammar = is_cue(token, cue::stop | cue::plain);
        if (is_lower && !read.word.has(pack::ordinary) && !is_english_grammar && token.size() < 3 &&
            told_language(token)) {
            ++evidence.telling; // "su" and "en" are abbreviations too.
            return;
        }
        if (is_english_grammar || reading_.has(at, word_english | word_medical) ||
            (reading_.has(at, word_abbreviation) && token.size() < 4 && !read.word.has(pack::ordinary))) {
            add_english_word(at, seen, is_english_grammar, evidence);
        } else if (seen.is_german()) {
            evidence.german += german_weight(at, seen);
        } else if ((token.shape != Shape::title || at == first) && told_language(token)) {
            ++evidence.telling;
        } else if (is_lower && token.size() > 3 && !reading_.has(at, word_rare) &&
                   read.standing == german::Standing::unknown) {
            ++evidence.unknown;
        }
    }

    const Reading& reading_;
    std::span<const Token> tokens_;
    Lexicon lexicon_;
};

/// A sentence must show more to differ from the rest of its note than to agree with it.
std::optional<Language> decide(const Evidence& sentence, Language usual) {
    const int strange = (2 * sentence.telling) + sentence.unknown;
    if (sentence.telling >= 2 && strange > sentence.english + sentence.german) {
        return Language::unknown;
    }
    if (strange >= 3 && 2 * strange > sentence.german) { // The English rules tell whether it is English.
        return Language::english;
    }
    const bool is_usually_german = usual == Language::german;
    if (sentence.german > sentence.english && sentence.german >= (is_usually_german ? 1 : 2)) {
        return Language::german;
    }
    if (is_usually_german ? sentence.english >= 4 && sentence.english > 2 * sentence.german : sentence.english > 0) {
        return Language::english;
    }
    return std::nullopt;
}

} // namespace

std::vector<Stretch> split_latin_sentences(const Reading& reading, const Vocabulary& vocabulary) {
    const auto size = static_cast<std::uint32_t>(reading.text.size());
    const Weigher weigher(reading, vocabulary);
    const auto doubtful = weigher.doubtful_words();
    if (doubtful.empty()) {
        return {{0, size, Language::english}};
    }
    auto sentences = weigher.weigh_sentences(doubtful);
    const auto total = [&](int Evidence::* weight) {
        return std::ranges::fold_left(sentences | std::views::transform(weight), std::int64_t{0}, std::plus());
    };
    const bool is_german = total(&Evidence::german) >
                           std::max<std::int64_t>({1, total(&Evidence::english), 2 * total(&Evidence::telling)});
    const Language usual = is_german ? Language::german : Language::english;
    for (Evidence& sentence : sentences) {
        sentence.language = decide(sentence, usual);
    }
    std::vector<Stretch> stretches;
    Language before = usual;
    for (auto sentence = sentences.begin(), next = sentence; sentence != sentences.end(); ++sentence) {
        next = std::find_if(std::max(next, sentence), sentences.end(),
                            [](auto& each) { return each.language.has_value(); });
        const Language after = next == sentences.end() ? before : *next->language;
        const Language language = sentence->language.value_or(before == after && is_readable(after) ? after : usual);
        before = sentence->language.value_or(before);
        if (!stretches.empty()) {
            stretches.back().end = sentence->begin;
        }
        stretches.push_back({sentence->begin, size, language});
    }
    return stretches;
}

} // namespace fcm
