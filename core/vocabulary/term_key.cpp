#include "core/vocabulary/term_key.h"

#include "core/base/text.h"
#include "core/vocabulary/word_forms.h"

namespace fcm {

std::uint32_t stem_code(std::string_view folded) { return static_cast<std::uint32_t>(word_hash(stem(folded)) >> 16U); }

std::uint32_t stem_code(const Token& token, std::string_view text) {
    return token.is_word() ? stem_code(fold_word(token.in(text))) : static_cast<std::uint32_t>(token.hash >> 16U);
}

std::uint64_t term_key(std::string_view term) {
    std::uint64_t key = 0;
    for (const Token& token : tokenize(term)) {
        if (!is_joiner(token)) {
            key = phrase_step(key, stem_code(token, term));
        }
    }
    return key;
}

std::uint16_t spelling_hash(std::string_view text) {
    std::uint64_t hash = word_hash_seed;
    for (const char c : text) {
        if (is_letter(c)) {
            hash = word_hash_step(hash, c);
        }
    }
    return static_cast<std::uint16_t>(phrase_step(0, hash)) | 1U;
}

} // namespace fcm
