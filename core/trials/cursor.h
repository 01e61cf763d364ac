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
    consteval Phrases(const char (&literal)[Size]) : list_(literal, Size - 1), starts_(0) {
        for (std::size_t at = 0; at + 1 < Size; ++at) {
            starts_ |= at == 0 || literal[at - 1] == '|' ? bit_of(literal[at]) : 0;
        }
    }
    template <std::convertible_to<std::string_view> Text>
        requires(!std::is_array_v<Text>)
    constexpr Phrases(const Text& list) : list_(list) {}

    [[nodiscard]] std::string_view list() const { return list_; }
    [[nodiscard]] bool may_start_with(char lower) const { return (starts_ & bit_of(lower)) != 0; }

private:
    static constexpr std::uint64_t bit_of(char c) { return std::uint64_t{1} << (static_cast<unsigned char>(c) % 61U); }

    std::string_view list_;
    std::uint64_t starts_ = ~std::uint64_t{0};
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
    bool take(Phrases phrases);
    [[nodiscard]] bool sees(Phrases phrases) const { return Cursor(*this).take(phrases); }
    /// A short aside between brackets.
    bool take_brackets();
    std::optional<double> take_number(Numerals numerals = Numerals::decimal);
};

} // namespace fcm::trials
