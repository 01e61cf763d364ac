#include "core/vocabulary/tokenizer.h"

#include "core/base/text.h"
#include "core/base/utf8.h"
#include "core/vocabulary/languages/japanese_spelling.h"

#include <QString>

#include <array>

namespace fcm {
namespace {

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
bool is_apostrophe(char32_t c) { return c == U'\'' || c == U'’' || c == U'ʼ'; }
bool is_invisible(char32_t c) { return QChar::isMark(c) || QChar::category(c) == QChar::Other_Format; }
bool is_word_character(char32_t c) { return QChar::isLetter(c) && !is_apostrophe(c); }

char ascii_symbol(char32_t c) {
    if (c < 0x80) {
        return static_cast<char>(c);
    }
    if (QChar::category(c) == QChar::Punctuation_Dash || c == U'−') {
        return '-';
    }
    if (is_apostrophe(c)) {
        return '\'';
    }
    return c == U'“' || c == U'”' ? '"' : '\0';
}

/// True when the text at `at` is an "s" that ends the word.
bool is_final_s(std::string_view text, std::size_t at) {
    return at < text.size() && to_lower(text[at]) == 's' &&
           (at + 1 == text.size() || !is_word_character(decode_utf8(text, at + 1).value));
}

struct LetterCount {
    unsigned all = 0;
    unsigned capitals = 0;

    void add(bool is_capital) {
        capitals += is_capital ? 1 : 0;
        ++all;
    }
};

Shape shape_of(std::string_view text, std::size_t begin, LetterCount letters, bool is_plain) {
    if (letters.capitals == 0) {
        return Shape::lower;
    }
    if (letters.capitals == letters.all) {
        return Shape::upper;
    }
    const bool leads = is_plain ? is_upper(text[begin]) : QChar::isUpper(decode_utf8(text, begin).value);
    return leads && letters.capitals == 1 ? Shape::title : Shape::mixed;
}

void read_word(std::string_view text, Token& token) {
    std::size_t at = token.begin;
    std::uint64_t hash = word_hash_seed;
    LetterCount letters;
    bool is_plain = true;
    std::size_t possessive = 0;
    while (at < text.size()) {
        const char c = text[at];
        if (is_letter(c)) {
            hash = word_hash_step(hash, static_cast<char>(c | 0x20));
            letters.add(is_upper(c));
            ++at;
            continue;
        }
        if (is_ascii(c) && c != '\'') {
            break;
        }
        const auto [point, size] = decode_utf8(text, at);
        if (is_apostrophe(point)) {
            if (is_final_s(text, at + size)) {
                possessive = size + 1;
                break;
            }
            if (at + size == text.size() || !is_letter(text[at + size])) {
                break;
            }
        } else if (is_word_character(point)) {
            letters.add(QChar::isUpper(point));
        } else if (!is_invisible(point)) {
            break;
        }
        is_plain = false;
        at += size;
    }
    token.stem_end = at;
    token.end = at + possessive;
    token.hash = is_plain ? hash : word_hash(fold_word(token.in(text)));
    token.shape = shape_of(text, token.begin, letters, is_plain);
}

/// The usual word, read quickly: ASCII, in lower case after its first letter, and ended by a space or a mark. Otherwise
/// a token with no end.
Token plain_word(std::string_view text, std::size_t begin, Gap gap) {
    if (!is_letter(text[begin])) {
        return {};
    }
    std::uint64_t hash = word_hash_step(word_hash_seed, static_cast<char>(text[begin] | 0x20));
    std::size_t end = begin + 1;
    for (; end < text.size() && is_lower(text[end]); ++end) {
        hash = word_hash_step(hash, text[end]);
    }
    if (end == text.size() || is_upper(text[end]) || !is_ascii(text[end]) || text[end] == '\'') {
        return {};
    }
    const Shape capitalised = end == begin + 1 ? Shape::upper : Shape::title;
    const Shape shape = is_lower(text[begin]) ? Shape::lower : capitalised;
    const auto last = static_cast<std::uint32_t>(end);
    return {hash, static_cast<std::uint32_t>(begin), last, last, shape, gap};
}

void read_number(std::string_view text, Token& token) {
    std::size_t at = token.begin;
    token.hash = word_hash_seed;
    for (; at < text.size() && is_digit(text[at]); ++at) {
        token.hash = word_hash_step(token.hash, text[at]);
    }
    token.shape = Shape::number;
    token.end = token.stem_end = at;
}

/// `first` is the character at the token's beginning.
void read_token(std::string_view text, CodePoint first, Token& token) {
    const char c = text[token.begin];
    if (is_letter(c) || (!is_ascii(c) && is_word_character(first.value))) {
        read_word(text, token);
    } else if (is_digit(c)) {
        read_number(text, token);
    } else {
        token.symbol = ascii_symbol(first.value);
        token.hash = word_hash_step(word_hash_seed, token.symbol);
        token.end = token.stem_end = token.begin + first.size;
    }
}

/// What the gap becomes with the ASCII space or line break at `at`.
Gap gap_after_space(std::string_view text, std::size_t at, Gap gap) {
    const char c = text[at];
    const bool ends_line = c == '\n' || (c == '\r' && (at + 1 == text.size() || text[at + 1] != '\n'));
    if (!ends_line) {
        return std::max(gap, Gap::space);
    }
    return gap >= Gap::line ? Gap::paragraph : Gap::line;
}

} // namespace

[[gnu::flatten]] void tokenize(std::string_view text, std::vector<Token>& tokens) {
    tokens.clear();
    Gap gap = Gap::paragraph;
    std::size_t at = 0;
    while (at < text.size()) {
        if (const Token word = plain_word(text, at, gap); word.end > at) {
            // In place, since copying a token that was just written field by field stalls the processor.
            tokens.emplace_back() = word;
            gap = text[word.end] == ' ' ? Gap::space : Gap::none;
            at = word.end + (gap == Gap::space ? 1 : 0);
            continue;
        }
        const char c = text[at];
        if (is_space(c)) {
            gap = gap_after_space(text, at, gap);
            ++at;
            continue;
        }
        const auto [point, size] = decode_utf8(text, at);
        if (!is_ascii(c) && (QChar::isSpace(point) || is_invisible(point))) {
            if (QChar::isSpace(point)) {
                gap = std::max(gap, Gap::space);
            }
            at += size;
            continue;
        }
        Token& token = tokens.emplace_back();
        token.begin = at;
        token.gap = gap;
        read_token(text, {point, size}, token);
        at = token.end;
        gap = Gap::none;
    }
}

std::vector<Token> tokenize(std::string_view text) {
    std::vector<Token> tokens;
    tokenize(text, tokens);
    return tokens;
}

std::vector<Token> tokenize_finely(std::string_view text) {
    std::vector<Token> tokens;
    std::vector<Token> between;
    for (std::size_t read = 0, at = 0; read < text.size();) {
        const auto [point, size] = at < text.size() ? decode_utf8(text, at) : CodePoint{0, 0};
        if (size > 0 && !japanese::is_japanese(japanese::script_of(point))) {
            at += size;
            continue;
        }
        tokenize(text.substr(read, at - read), between);
        if (read == 0 && size == 0) {
            return between;
        }
        for (Token token : between) {
            token.gap = read > 0 && token.begin == 0 ? Gap::none : token.gap;
            token.begin += read;
            token.end += read;
            token.stem_end += read;
            tokens.push_back(token);
        }
        const auto end = static_cast<std::uint32_t>(at + size);
        if (size > 0) {
            tokens.push_back({word_hash(fold_word(text.substr(at, size))), static_cast<std::uint32_t>(at), end, end,
                              Shape::lower, at > 0 && is_space(text[at - 1]) ? Gap::space : Gap::none});
        }
        read = at = end;
    }
    return tokens;
}

std::string fold_word(std::string_view word) {
    if (std::ranges::all_of(word, [](char c) { return is_letter(c) || is_digit(c); })) {
        return lower_case(word);
    }
    static constexpr std::array greek{"alpha", "beta", "gamma", "delta"};
    QString folded;
    for (const QChar c : QString::fromUtf8(word).normalized(QString::NormalizationForm_KD).toLower()) {
        if (c >= u'α' && c <= u'δ') {
            folded += QLatin1StringView(greek.at(c.unicode() - u'α'));
        } else if (!is_invisible(c.unicode()) && !is_apostrophe(c.unicode())) {
            folded += c;
        }
    }
    return folded.toStdString();
}

} // namespace fcm
