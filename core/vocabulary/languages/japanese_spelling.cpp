#include "core/vocabulary/languages/japanese_spelling.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

namespace fcm::japanese {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

/// At each place the first that fits is taken.
void rewrite(std::string& word, std::initializer_list<Pair> rules) {
    std::string out;
    for (std::string_view rest = word; !rest.empty();) {
        const auto* rule = std::ranges::find_if(rules, [&](const Pair& each) { return rest.starts_with(each.first); });
        const auto [from, to] = rule == rules.end() ? Pair(rest.substr(0, 1), rest.substr(0, 1)) : *rule;
        out += to;
        rest.remove_prefix(from.size());
    }
    word = std::move(out);
}

} // namespace

bool is_in(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); at += decode_utf8(text, at).size) {
        if (is_japanese(script_of(decode_utf8(text, at).value))) {
            return true;
        }
    }
    return false;
}

char32_t fold(char32_t c) {
    if (c < 0x80) {
        return to_lower(static_cast<char>(c));
    }
    if (c >= U'Ⅰ' && c <= U'Ⅸ') {
        return U'1' + (c - U'Ⅰ');
    }
    switch (c) {
    case U'頚':
        return U'頸';
    case U'囊':
        return U'嚢';
    case U'腟':
        return U'膣';
    case U'剝':
        return U'剥';
    case U'塡':
        return U'填';
    case U'頰':
        return U'頬';
    case U'靭':
        return U'靱';
    case U'瘦':
        return U'痩';
    case U'彎':
        return U'弯';
    case U'髙':
        return U'高';
    case U'﨑':
        return U'崎';
    case U'ヵ':
    case U'ヶ':
        return U'ケ';
    case U'‐':
    case U'–':
    case U'―':
    case U'−':
        return U'-';
    case U'\u3000':
        return U' ';
    default:
        return c;
    }
}

std::string sound_skeleton(std::string_view letters) {
    std::string word(letters);
    // English spelling, and the sounds that Japanese does not tell apart.
    rewrite(word, {{"ph", "f"},  {"th", "t"}, {"ch", "k"}, {"ck", "k"}, {"qu", "k"}, {"ce", "se"}, {"ci", "si"},
                   {"cy", "si"}, {"ae", "e"}, {"oe", "e"}, {"c", "k"},  {"q", "k"},  {"x", "ks"},  {"y", "i"},
                   {"l", "r"},   {"v", "b"},  {"w", "b"},  {"m", "n"},  {"z", "s"},  {"j", "s"},   {"h", "f"}});
    // The vowels that katakana has to add.
    rewrite(word, {{"kis", "ks"}, {"to", "t"}, {"do", "d"}, {"di", "si"}, {"gi", "si"}, {"ge", "se"}, {"u", ""}});
    word.erase(std::ranges::unique(word).begin(), word.end());
    if (word.ends_with('e')) {
        word.pop_back();
    }
    return word;
}

std::string plain_romaji(std::string_view name) {
    std::string word = fold_word(name);
    rewrite(word, {{"oha", "oha"},
                   {"ohe", "ohe"},
                   {"ohi", "ohi"},
                   {"oho", "oho"},
                   {"oh", "o"},
                   {"ou", "o"},
                   {"oo", "o"},
                   {"uu", "u"},
                   {"mb", "nb"},
                   {"mm", "nm"},
                   {"mp", "np"}});
    return word;
}

} // namespace fcm::japanese
