#include "core/records/documents/symbols.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

namespace fcm {

bool is_picture_font(std::string_view font) {
    const auto name = lower_case(trim(font.substr(font.find('+') + 1))); // PDF marks a subset as "ABCDEF+Symbol".
    return name.starts_with("wingdings") || name == "symbol" || name == "symbolmt";
}

char16_t pictured_character(std::string_view font, unsigned char code) {
    using Pictures = std::map<unsigned char, char16_t>;
    static const Pictures symbol{{'a', u'α'},  {'b', u'β'},  {'g', u'γ'},  {'d', u'δ'},  {'D', u'Δ'},
                                 {'m', u'μ'},  {0xA3, u'≤'}, {0xB3, u'≥'}, {0xAD, u'↑'}, {0xAF, u'↓'},
                                 {0xAE, u'→'}, {0xB0, u'°'}, {0xB1, u'±'}, {0xB4, u'×'}};
    static const Pictures wingdings{{' ', u' '},  {0x6F, u'☐'}, {0xA8, u'☐'}, {0x78, u'☒'}, {0xFD, u'☒'},
                                    {0xFE, u'☒'}, {0xFC, u'✓'}, {0xE0, u'→'}, {0xE1, u'↑'}, {0xE2, u'↓'}};
    static const Pictures wingdings_2{{' ', u' '},  {0x2A, u'☐'}, {0xA3, u'☐'}, {0x52, u'☒'},
                                      {0x53, u'☒'}, {0x54, u'☒'}, {0x50, u'✓'}};
    const auto name = lower_case(trim(font));
    const bool is_symbol = !name.contains("wingdings");
    const Pictures& dingbats = name.contains('2') ? wingdings_2 : wingdings;
    const Pictures& pictures = is_symbol ? symbol : dingbats;
    if (const auto found = pictures.find(code); found != pictures.end()) {
        return found->second;
    }
    return is_symbol && code < 0x80 ? static_cast<char16_t>(code) : u'•';
}

bool is_exponent(std::string_view before, std::string_view raised) {
    for (const std::string_view sign : {"-", "−", "+"}) {
        raised.remove_prefix(raised.starts_with(sign) ? sign.size() : 0);
    }
    return !before.empty() && is_digit(before.back()) && !raised.empty() && is_digit(raised.front());
}

std::string as_shown(std::string_view text) {
    static constexpr std::array<std::string_view, 5> ligatures{"ff", "fi", "fl", "ffi", "ffl"};
    constexpr std::u32string_view invisible = U"\u00ad\u200b\u200e\u200f\u2060\ufeff";
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        const std::size_t plain = std::ranges::find_if(text, [](unsigned char c) { return c >= 0x80; }) - text.begin();
        shown += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty()) {
            break;
        }
        const auto [code, size] = decode_utf8(text, 0);
        const bool sets_direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (code == U'\u00a0') {
            shown += ' ';
        } else if (code == U'\u2011') { // The hyphen that does not break
            shown += '-';
        } else if (code >= U'ﬀ' && code <= U'ﬄ') {
            shown += ligatures.at(code - U'ﬀ');
        } else if (!invisible.contains(code) && !sets_direction) {
            shown += text.substr(0, size);
        }
        text.remove_prefix(size);
    }
    return std::string(trim(shown));
}

} // namespace fcm
