#include "core/vocabulary/languages/wording_keys.h"

#include "core/base/text.h"
#include "core/vocabulary/languages/german_spelling.h"
#include "core/vocabulary/languages/japanese_spelling.h"

#include <QString>

namespace fcm {
namespace {

using pack::Space;

/// "VHF" and "Hb" match only as they are written.
bool is_abbreviation(std::string_view wording, std::span<const Token> tokens) {
    return tokens.size() == 1 && tokens[0].is_word() &&
           (wording.size() <= 2 || tokens[0].shape == Shape::upper || tokens[0].shape == Shape::mixed);
}

void add_german_phrase(std::string_view wording, std::span<const Token> tokens, WordingKeys& keys) {
    std::uint64_t key = pack::seed_of(Space::german_phrase);
    for (const Token& token : tokens | std::views::filter(std::not_fn(german::is_skipped))) {
        if (key != pack::seed_of(Space::german_phrase)) {
            keys.starts.push_back(key);
        }
        key = phrase_step(key, token.is_word() ? german::stem_hash(german::fold(token.in(wording))) : token.hash);
    }
    keys.whole.push_back(key);
}

std::vector<Token> without_last_stop(std::string_view wording) {
    auto tokens = tokenize(wording);
    if (!tokens.empty() && tokens.back().symbol == '.') {
        tokens.pop_back();
    }
    return tokens;
}

void add_german_term(std::string_view wording, WordingKeys& keys) {
    const auto tokens = without_last_stop(wording);
    if (is_abbreviation(wording, tokens)) {
        keys.whole.push_back(pack::key_in(Space::abbreviation, tokens[0].in(wording)));
        return;
    }
    if (std::ranges::all_of(tokens, [](const Token& token) {
            return (token.is_word() && token.size() > 1 && token.gap != Gap::space) || token.symbol == '-';
        })) {
        auto joined = german::fold(wording);
        std::erase_if(joined, [](char c) { return c == '-' || c == '.'; });
        keys.whole.push_back(german::term_key(joined));
    }
    if (tokens.size() > 1) {
        add_german_phrase(wording, tokens, keys);
    }
    constexpr auto shortened =
        std::to_array<std::string_view>({"Morbus ", "Musculus ", "Arteria ", "Vena ", "Nervus "});
    if (std::ranges::any_of(shortened, [&](auto start) { return wording.starts_with(start); })) {
        add_german_term(fmt::format("{}.{}", wording[0], wording.substr(wording.find(' '))), keys);
    }
}

void add_japanese(const QString& wording, WordingKeys& keys) {
    std::uint64_t key = pack::seed_of(Space::japanese);
    for (const char32_t c : wording.toStdU32String() | std::views::transform(japanese::fold)) {
        if (!japanese::is_skipped(c)) {
            if (key != pack::seed_of(Space::japanese)) {
                keys.starts.push_back(key);
            }
            key = phrase_step(key, c);
        }
    }
    keys.whole.push_back(key);
}

void add_japanese_term(const QString& wording, WordingKeys& keys) {
    const auto text = wording.toStdString();
    if (std::ranges::all_of(text, is_letter) && is_abbreviation(text, tokenize(text))) {
        keys.whole.push_back(pack::key_in(Space::abbreviation, text));
        return;
    }
    add_japanese(wording, keys);
    if (wording.size() > 4 && wording.endsWith(u'ー')) {
        add_japanese(wording.chopped(1), keys);
    }
    constexpr std::array<QStringView, 3> cancer{u"癌", u"がん", u"ガン"};
    // Not the ガン of a name in katakana
    for (const QStringView written : std::span(cancer).first(2)) {
        for (const QStringView other : cancer) {
            if (other != written && wording.contains(written)) {
                add_japanese(QString(wording).replace(written.toString(), other.toString()), keys);
            }
        }
    }
}

QString in_plain_width(std::string_view text) {
    return QString::fromUtf8(text).normalized(QString::NormalizationForm_KC);
}

} // namespace

WordingKeys term_keys(Language language, std::string_view wording) {
    WordingKeys keys;
    if (tokenize(wording).empty()) {
        return keys;
    }
    if (language == Language::german) {
        add_german_term(wording, keys);
    } else {
        add_japanese_term(in_plain_width(wording), keys);
    }
    return keys;
}

WordingKeys word_keys(Language language, std::string_view wording) {
    WordingKeys keys;
    if (language == Language::japanese) {
        add_japanese(in_plain_width(wording), keys);
    } else if (const auto tokens = without_last_stop(wording); tokens.size() > 1) {
        add_german_phrase(wording, tokens, keys);
    } else if (!tokens.empty()) {
        keys.whole.push_back(tokens[0].is_word() ? word_hash(german::fold(tokens[0].in(wording))) : tokens[0].hash);
    }
    return keys;
}

std::string language_mark(Language language) { return fmt::format("LANGUAGE:{}", code_of(language)); }

} // namespace fcm
