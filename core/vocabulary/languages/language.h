#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace fcm {

/// A position in `language_codes`. Workspaces store it: add at the end, and never reorder.
enum class Language : std::uint8_t { english, unknown, german, japanese };

/// Of ISO 639. There are rules for those that `Language` names. The rest are only told apart, to be withheld.
inline constexpr auto language_codes = std::to_array<std::string_view>(
    {"en", "und", "de", "ja", "es", "pt", "fr", "it", "nl", "sv", "fi", "pl", "cs", "ro", "hu", "tr",
     "id", "tl",  "vi", "sw", "ht", "zh", "ko", "ru", "el", "ar", "he", "hi", "th", "da", "no"});

constexpr std::string_view code_of(Language language) { return language_codes.at(std::to_underlying(language)); }

constexpr Language language_of(std::string_view code) {
    const auto* found = std::ranges::find(language_codes, code);
    return found == language_codes.end() ? Language::unknown : static_cast<Language>(found - language_codes.begin());
}

/// Those whose words are in a LanguagePack. English is the vocabulary's own.
inline constexpr std::array pack_languages{Language::german, Language::japanese};

constexpr bool is_readable(Language language) {
    return language == Language::english || std::ranges::contains(pack_languages, language);
}

} // namespace fcm
