#include "core/annotation/reading.h"

#include "core/vocabulary/term_key.h"

namespace fcm {

void Reading::read(std::string_view note, const Vocabulary& vocabulary) {
    text = note;
    tokenize(text, tokens);
    words.resize(tokens.size());
    constexpr std::size_t look_ahead = 16;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        vocabulary.expect_word(tokens[std::min(i + look_ahead, tokens.size() - 1)].hash);
        const format::Word* word = tokens[i].is_word() ? vocabulary.word(tokens[i].hash) : nullptr;
        words[i] = word != nullptr ? WordFacts{word->stem, word->flags} : WordFacts{stem_code(tokens[i], text), 0};
    }
}

} // namespace fcm
