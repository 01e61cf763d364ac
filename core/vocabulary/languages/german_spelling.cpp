#include "core/vocabulary/languages/german_spelling.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

namespace fcm::german {
namespace {

std::string_view written_out(char32_t c) {
    switch (c) {
    case U'ä':
    case U'Ä':
        return "ae";
    case U'ö':
    case U'Ö':
        return "oe";
    case U'ü':
    case U'Ü':
        return "ue";
    case U'ß':
    case U'ẞ':
        return "ss";
    case U'\u0308': // The dots alone, as macOS stores them
        return "e";
    default:
        return {};
    }
}

bool remove_ending(std::string& word, std::string_view ending, std::size_t shortest_stem) {
    const bool has_it = word.size() >= shortest_stem + ending.size() && word.ends_with(ending);
    word.resize(word.size() - (has_it ? ending.size() : 0));
    return has_it;
}

void remove_endings(std::string& word, std::initializer_list<std::string_view> endings, std::size_t shortest_stem) {
    while (std::ranges::any_of(endings, [&](auto ending) { return remove_ending(word, ending, shortest_stem); })) {
    }
}

} // namespace

std::string fold(std::string_view word) {
    std::string folded;
    for (std::size_t at = 0; at < word.size();) {
        const auto [point, size] = decode_utf8(word, at);
        if (size == 1) {
            folded += to_lower(word[at]);
        } else if (const auto letters = written_out(point); !letters.empty()) {
            folded += letters;
        } else {
            folded += fold_word(word.substr(at, size));
        }
        at += size;
    }
    return folded;
}

std::string spelled(std::string_view folded) {
    if (folded.size() == 1) { // Vitamin K is not vitamin C.
        return std::string(folded);
    }
    std::string out;
    for (std::size_t at = 0; at < folded.size(); ++at) {
        const char c = folded[at];
        const char next = at + 1 < folded.size() ? folded[at + 1] : '\0';
        if ((c == 'a' || c == 'o') && next == 'e') {
            out += folded[++at];
        } else if ((c == 'p' || c == 't' || c == 'r') && next == 'h') {
            out += c == 'p' ? 'f' : c;
            ++at;
        } else if (c == 'k' || c == 'z') {
            out += 'c';
        } else {
            out += c == 'y' ? 'i' : c;
        }
    }
    return out;
}

std::uint64_t stem_hash(std::string_view folded) {
    constexpr std::size_t shortest_stem = 3;
    std::string stem = spelled(folded);
    remove_endings(stem, {"e", "n", "s", "er", "em"}, shortest_stem);
    return word_hash(stem);
}

std::string latin_skeleton(std::string_view folded) {
    constexpr std::size_t shortest_stem = 4;
    std::string word = spelled(folded);
    word.erase(std::ranges::unique(word).begin(), word.end());
    remove_endings(word, {"en", "er", "es", "em", "e"}, shortest_stem);
    if (remove_ending(word, "isch", shortest_stem - 1)) {
        word += "ic";
    } else if (remove_ending(word, "itet", shortest_stem) || remove_ending(word, "itid", shortest_stem)) {
        word += "it";
    }
    remove_endings(word, {"us", "um", "a", "e", "i", "o", "s"}, shortest_stem);
    return word;
}

} // namespace fcm::german
