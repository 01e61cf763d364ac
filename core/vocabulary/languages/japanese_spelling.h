#pragma once

#include "core/vocabulary/languages/pack_format.h"

// The ways in which one Japanese word is written.

namespace fcm::japanese {

enum class Script : std::uint8_t { other, space, digit, latin, hiragana, katakana, kanji };

constexpr Script script_of(char32_t c) {
    if ((c >= U'\u3400' && c <= U'\u9FFF') || (c >= U'々' && c <= U'〇') || (c >= U'\uF900' && c <= U'\uFAFF') ||
        (c >= U'\U00020000' && c <= U'\U0003FFFF')) {
        return Script::kanji;
    }
    if (c >= U'ぁ' && c <= U'ゞ') {
        return Script::hiragana;
    }
    if (c >= U'ァ' && c <= U'ヾ') {
        return c == U'・' ? Script::other : Script::katakana;
    }
    if (c >= U'0' && c <= U'9') {
        return Script::digit;
    }
    if (((c | 0x20U) >= U'a' && (c | 0x20U) <= U'z') || (c >= U'À' && c <= U'ω' && c != U'×' && c != U'÷')) {
        return Script::latin;
    }
    return c <= U' ' || c == U'\u3000' || c == U'\u00A0' ? Script::space : Script::other;
}

constexpr bool is_japanese(Script script) { return script >= Script::hiragana; }

/// Whether the text has any kanji or kana.
bool is_in(std::string_view text);

/// One of the forms that are used alike, such as 頸 and 頚, and a Latin letter in lower case.
char32_t fold(char32_t c);

/// Marks that play no part within a wording, beside a Latin letter, a digit or katakana.
constexpr bool is_skipped(char32_t folded) { return folded == U'-' || folded == U'・' || folded == U' '; }

/// What a word in katakana has in common with its English twin: "pemuburorizumabu" and "pembrolizumab". It takes
/// either, in Latin letters in lower case.
std::string sound_skeleton(std::string_view letters);

/// What "Satou", "Satoh" and "Sato" share.
std::string plain_romaji(std::string_view name);

} // namespace fcm::japanese
