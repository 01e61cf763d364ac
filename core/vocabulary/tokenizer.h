#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fcm {

enum class Shape : std::uint8_t { lower, title, upper, mixed, number, symbol };
/// What lies between a token and the one before it.
enum class Gap : std::uint8_t { none, space, line, paragraph };

/// A run of letters, a run of digits, or one other character. Offsets are bytes of UTF-8.
struct Token {
    std::uint64_t hash = 0; ///< word_hash of its folded form
    std::uint32_t begin = 0;
    std::uint32_t end = 0;      ///< Takes in a possessive "'s"
    std::uint32_t stem_end = 0; ///< Leaves it out
    Shape shape = Shape::symbol;
    Gap gap = Gap::none;
    char symbol = 0; ///< The ASCII form of a symbol ('-' for any dash), or 0

    [[nodiscard]] bool is_word() const { return shape < Shape::number; }
    [[nodiscard]] bool is_number() const { return shape == Shape::number; }
    [[nodiscard]] bool is_symbol() const { return shape == Shape::symbol; }
    [[nodiscard]] bool is_capitalised() const { return is_word() && shape != Shape::lower; }
    [[nodiscard]] bool is_possessive() const { return end != stem_end; }
    [[nodiscard]] std::uint32_t size() const { return stem_end - begin; }
    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
};

constexpr std::uint64_t word_hash_seed = 0xcbf29ce484222325ULL;
constexpr std::uint64_t word_hash_step(std::uint64_t hash, char c) {
    return (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3ULL;
}
constexpr std::uint64_t word_hash(std::string_view folded) {
    std::uint64_t hash = word_hash_seed;
    for (const char c : folded) {
        hash = word_hash_step(hash, c);
    }
    return hash;
}

consteval std::uint64_t operator""_word(const char* text, std::size_t size) { return word_hash({text, size}); }

/// Extends the key of a phrase by one word. The key of the empty phrase is 0.
constexpr std::uint64_t phrase_step(std::uint64_t key, std::uint64_t word) {
    key = (key + word + 1) * 0x9e3779b97f4a7c15ULL;
    return key ^ (key >> 31U);
}

/// The same where the key of one word is its hash, which saves most tokens any mixing. Order still matters.
constexpr std::uint64_t longer_key(std::uint64_t key, std::uint64_t word) {
    return phrase_step(phrase_step(0, key), word);
}

/// Replaces the content of `tokens`, whose memory is reused.
void tokenize(std::string_view text, std::vector<Token>& tokens);
std::vector<Token> tokenize(std::string_view text);

/// The same, with each kanji and kana as a word of its own, since no spaces show where a Japanese word ends.
std::vector<Token> tokenize_finely(std::string_view text);

/// A word in lower case, without accents, apostrophes or invisible characters; Greek letters are spelled out.
std::string fold_word(std::string_view word);

} // namespace fcm
