#include "core/masking/risk/demographics.h"

#include "core/annotation/languages/gloss.h"
#include "core/vocabulary/tokenizer.h"

#include <algorithm>

namespace fcm {
namespace {

bool is_any(const Token& token, std::initializer_list<std::string_view> words) {
    return std::ranges::contains(words, token.hash, word_hash);
}

std::optional<int> stated_age(std::string_view text, std::span<const Token> tokens) {
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (!tokens[i].is_number() || tokens[i].size() > 3) {
            continue;
        }
        const auto word_after = [&](std::size_t at) {
            at += at + 1 < tokens.size() && tokens[at + 1].is_symbol() ? 2 : 1;
            return std::min(at, tokens.size() - 1);
        };
        const std::size_t unit = word_after(i);
        const bool is_age = is_any(tokens[unit], {"yo", "yom", "yof"}) || (i > 0 && is_any(tokens[i - 1], {"aged"})) ||
                            (i > 1 && tokens[i - 1].symbol == ':' && is_any(tokens[i - 2], {"age"})) ||
                            (is_any(tokens[unit], {"y", "yr", "yrs", "year", "years"}) &&
                             is_any(tokens[word_after(unit)], {"o", "old"}));
        if (is_age) {
            return std::stoi(std::string(tokens[i].in(text)));
        }
    }
    return std::nullopt;
}

std::string stated_sex(std::span<const Token> tokens) {
    for (const Token& token : tokens) {
        if (is_any(token, {"female", "woman", "lady", "girl", "she", "her", "yof", "mrs"})) {
            return "female";
        }
        if (is_any(token, {"male", "man", "gentleman", "boy", "he", "his", "yom", "mr"})) {
            return "male";
        }
    }
    return {};
}

} // namespace

Demographics demographics_of(const Note& note, const Annotation& annotation, const Vocabulary& vocabulary) {
    Demographics found{note.age, note.sex};
    if (!found.age || found.sex.empty()) {
        thread_local std::vector<Token> tokens;
        const auto gloss =
            Gloss::is_needed(annotation) ? std::optional(Gloss(note.text, annotation.spans, vocabulary)) : std::nullopt;
        const std::string_view text = gloss ? gloss->text : note.text;
        tokenize(text, tokens);
        found.age = found.age ? found.age : stated_age(text, tokens);
        found.sex = found.sex.empty() ? stated_sex(tokens) : found.sex;
    }
    found.age = found.age.transform([](int age) { return std::min(age, oldest_age_group); });
    return found;
}

} // namespace fcm
