#pragma once

#include <string>
#include <string_view>

// What a reader sees, where a document's characters say something else.

namespace fcm {

inline constexpr std::string_view empty_box = "☐";
inline constexpr std::string_view ticked_box = "☒";

/// Whether the font, such as Symbol or Wingdings, has pictures in place of letters.
bool is_picture_font(std::string_view font);
/// What such a font shows for a code: "5 mg" in Symbol reads "5 μg".
char16_t pictured_character(std::string_view font, unsigned char code);

/// Whether raised text goes on a number as its power.
bool is_exponent(std::string_view before, std::string_view raised);

/// Trimmed, with ligatures spelled out and without invisible characters, which would cut a name or a date in two.
std::string as_shown(std::string_view text);

} // namespace fcm
