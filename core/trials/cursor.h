#pragma once

#include <optional>
#include <string_view>

namespace fcm::trials {

enum class Numerals : bool {
    decimal, ///< "1,500", "7.5", "7,5", "six"
    grades,  ///< Whole or Roman, so that "0,1" is two of them
};

/// A place in UTF-8 text. Each `take` passes over space first, and moves nothing if it fails. Copy it to look ahead.
struct Cursor {
    std::string_view text;
    std::size_t at = 0;

    void skip_space();
    [[nodiscard]] bool is_at_end() const;
    [[nodiscard]] std::string_view rest() const { return text.substr(at); }

    /// The longest of the `phrases`, which are in lower case and joined by |. It matches whole words in any letter
    /// case, and a space in it stands for any spaces or hyphens.
    bool take(std::string_view phrases);
    [[nodiscard]] bool sees(std::string_view phrases) const { return Cursor(*this).take(phrases); }
    /// A short aside between brackets.
    bool take_brackets();
    std::optional<double> take_number(Numerals numerals = Numerals::decimal);
};

} // namespace fcm::trials
