#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fcm::trials {

enum class Numerals : bool {
    decimal, ///< "1,500", "7.5", "7,5", "six"
    grades,  ///< Whole or Roman, so that "0,1" is two of them
};

/// Phrases in lower case, joined by |. For a literal, the compiler notes how they can start, which rules most text out
/// at once.
class Phrases {
public:
    template <std::size_t Size>
    consteval Phrases(const char (&literal)[Size]) : list_(literal, Size - 1), firsts_(0), lone_firsts_(0), pairs_(0) {
        for (std::size_t at = 0; at + 1 < Size; ++at) {
            if (at == 0 || literal[at - 1] == '|') {
                const char second = literal[at + 1];
                const bool takes_any_second = second == '|' || second == ' ' || second == '\0';
                firsts_ |= bit_of(literal[at]);
                lone_firsts_ |= takes_any_second ? bit_of(literal[at]) : 0;
                pairs_ |= takes_any_second ? 0 : bit_of(literal[at], second);
            }
        }
    }
    template <std::convertible_to<std::string_view> Text>
        requires(!std::is_array_v<Text>)
    constexpr Phrases(const Text& list) : list_(list) {}

    [[nodiscard]] std::string_view list() const { return list_; }
    /// In either letter case.
    [[nodiscard]] bool may_start_with(char first, char second) const {
        return (firsts_ & bit_of(first)) != 0 &&
               ((lone_firsts_ & bit_of(first)) | (pairs_ & bit_of(first, second))) != 0;
    }

private:
    static constexpr unsigned caseless(char c) { return static_cast<unsigned char>(c) | 0x20U; }
    static constexpr std::uint64_t bit_of(char c) { return 1ULL << ((caseless(c) ^ (caseless(c) >> 6U << 5U)) % 64); }
    static constexpr std::uint64_t bit_of(char first, char second) {
        return 1ULL << (((caseless(first) * 11) + caseless(second)) % 64);
    }

    std::string_view list_;
    std::uint64_t firsts_ = ~0ULL;
    std::uint64_t lone_firsts_ = ~0ULL; ///< Those that any byte may follow
    std::uint64_t pairs_ = ~0ULL;       ///< The first two bytes of the other phrases
};

/// A place in UTF-8 text. Each `take` passes over space first, and moves nothing if it fails. Copy it to look ahead.
struct Cursor {
    std::string_view text;
    std::size_t at = 0;

    void skip_space();
    [[nodiscard]] bool is_at_end() const;
    [[nodiscard]] std::string_view rest() const { return text.substr(at); }

    /// The longest of the `phrases`. It matches whole words in any letter
    /// case, and a space in it stands for any spaces or hyphens.
    bool take(Phrases phrases) {
        // Nearly every call fails, and most fail here.
        const std::size_t next = at + (at < text.size() && text[at] == ' ' ? 1 : 0);
        const bool is_ruled_out = next + 1 < text.size() && text[next] > ' ' && text[next] <= '~' &&
                                  !phrases.may_start_with(text[next], text[next + 1]);
        return !is_ruled_out && take_longest(phrases.list());
    }
    [[nodiscard]] bool sees(Phrases phrases) const { return Cursor(*this).take(phrases); }
    /// A short aside between brackets.
    bool take_brackets();
    std::optional<double> take_number(Numerals numerals = Numerals::decimal);

private:
    bool take_longest(std::string_view list);
};

} // namespace fcm::trials
