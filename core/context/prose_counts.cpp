#include "core/context/prose_counts.h"

#include "core/base/text.h"

#include <bit>
#include <cmath>

namespace fcm {
namespace {

template <std::size_t count>
constexpr auto hashes_of(const char* const (&words)[count]) {
    std::array<std::uint64_t, count> hashes{};
    std::ranges::transform(words, hashes.begin(), word_hash);
    return hashes;
}

constexpr auto clause_words = hashes_of({"although", "because", "but", "if", "that", "though", "unless", "when",
                                         "where", "whereas", "which", "while", "who", "whom", "whose"});
constexpr auto short_forms = hashes_of({"dr", "mr", "mrs", "ms", "prof", "st", "vs", "approx"});

double ratio(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

bool is_vowel(char lower) {
    static constexpr auto vowels = [] {
        std::array<bool, 256> table{};
        for (const char vowel : std::string_view("aeiouy")) {
            table.at(vowel) = true;
        }
        return table;
    }();
    return vowels[static_cast<unsigned char>(lower)];
}

/// The letters after which the "e" of a final "ed" or "es" is a syllable: "wanted", "masses".
std::string_view sounded_before(char last) {
    if (last == 'd') {
        return "dt";
    }
    return last == 's' ? "cghsxz" : "";
}

/// Whether a sentence ends between token `at` and the one before it.
bool follows_sentence(std::span<const Token> tokens, std::size_t at) {
    const Token& next = tokens[at];
    // A line that starts in lower case goes on from a wrapped one.
    if (next.gap == Gap::paragraph || (next.gap == Gap::line && next.shape != Shape::lower)) {
        return true;
    }
    const char mark = tokens[at - 1].symbol;
    if (mark != '.') {
        return mark == '!' || mark == '?';
    }
    // Not the point in "2.5" or "b.i.d."; some exports turn a line break into a comma.
    if ((next.gap == Gap::none && next.symbol != ',') || at < 2) {
        return false;
    }
    const Token& last = tokens[at - 2];
    const bool is_initial = last.is_word() && last.size() == 1;
    return !std::ranges::contains(short_forms, last.hash) && !(is_initial && !next.is_capitalised());
}

/// Counts distinct words in the whole text and in each window, in one pass.
void count_types(std::span<const std::uint64_t> words, ProseCounts& counts) {
    struct Slot {
        std::uint64_t word = 0;
        std::size_t uses = 0; ///< In the window
    };
    std::vector<Slot> table(std::bit_ceil(2 * words.size()));
    const auto uses_of = [&](std::uint64_t word) -> std::size_t& {
        std::size_t at = (word ^ (word >> 32U)) & (table.size() - 1);
        while (table[at].word != word && table[at].word != 0) {
            at = (at + 1) & (table.size() - 1);
        }
        counts.types += table[at].word == 0 ? 1 : 0;
        table[at].word = word;
        return table[at].uses;
    };
    const std::size_t window = std::min(type_token_window, words.size());
    std::int64_t distinct = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        distinct += uses_of(words[i])++ == 0 ? 1 : 0;
        if (i + 1 >= window) {
            counts.window_types += distinct;
            counts.window_words += static_cast<std::int64_t>(window);
            distinct -= --uses_of(words[i + 1 - window]) == 0 ? 1 : 0;
        }
    }
}

} // namespace

int count_syllables(std::string_view word) {
    const auto letter = [&](std::size_t at) { return at < word.size() ? to_lower(word[at]) : '\0'; };
    int count = 0;
    char before = 0;
    for (std::size_t i = 0; i < word.size(); ++i) {
        const char c = letter(i);
        // Two syllables meet in "an-e-mi-a", but not in "so-cial" or "le-sion".
        const bool splits =
            before == 'i' && (c == 'a' || c == 'o' || c == 'u') && !std::string_view("cgst").contains(letter(i - 2));
        count += is_vowel(c) && (!is_vowel(before) || splits) ? 1 : 0;
        before = c;
    }
    const char last = letter(word.size() - 1);
    const std::size_t e = word.size() - (last == 'd' || last == 's' ? 2 : 1);
    if (letter(e) == 'e' && !is_vowel(letter(e - 1))) {

        const bool is_le = letter(e - 1) == 'l' && !is_vowel(letter(e - 2)) && letter(e - 2) != 'l';
        count -= is_le || sounded_before(last).contains(letter(e - 1)) ? 0 : 1;
    }
    return std::max(count, 1);
}

ProseCounts count_prose(std::string_view text, std::span<const Token> tokens) {
    ProseCounts counts;
    std::vector<std::uint64_t> words;
    words.reserve(tokens.size());
    bool in_sentence = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        in_sentence = in_sentence && !follows_sentence(tokens, i);
        if (!token.is_word()) {
            continue;
        }
        counts.sentences += in_sentence ? 0 : 1;
        const bool opens_clause =
            !in_sentence || tokens[i - 1].symbol == ';' || std::ranges::contains(clause_words, token.hash);
        counts.clauses += opens_clause ? 1 : 0;
        in_sentence = true;
        const int syllables = count_syllables(token.in(text));
        counts.syllables += syllables;
        counts.long_words += syllables >= 3 ? 1 : 0;
        words.push_back(token.hash | 1U); // 0 marks an empty slot
    }
    counts.words = std::ssize(words);
    count_types(words, counts);
    return counts;
}

ProseCounts& ProseCounts::operator+=(const ProseCounts& other) {
    words += other.words;
    sentences += other.sentences;
    clauses += other.clauses;
    syllables += other.syllables;
    long_words += other.long_words;
    types += other.types;
    window_types += other.window_types;
    window_words += other.window_words;
    return *this;
}

double ProseCounts::flesch_kincaid() const {
    return words == 0 ? 0 : (0.39 * sentence_length()) + (11.8 * ratio(syllables, words)) - 15.59;
}

double ProseCounts::smog() const {
    return words == 0 ? 0 : (1.043 * std::sqrt(30 * ratio(long_words, sentences))) + 3.1291;
}

double ProseCounts::type_token_ratio() const { return ratio(types, words); }
double ProseCounts::windowed_type_token_ratio() const { return ratio(window_types, window_words); }
double ProseCounts::sentence_length() const { return ratio(words, sentences); }
double ProseCounts::clauses_per_sentence() const { return ratio(clauses, sentences); }

} // namespace fcm
