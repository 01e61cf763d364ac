#pragma once

#include "core/vocabulary/tokenizer.h"

#include <span>

namespace fcm {

/// Words that differ only in number or in British spelling share this.
std::uint32_t stem_code(std::string_view folded);
/// The same for any token; a symbol stands for itself.
std::uint32_t stem_code(const Token& token, std::string_view text);

/// Hyphens and apostrophes do not count in a term: "beta-blocker" is "beta blocker".
inline bool is_joiner(const Token& token) { return token.symbol == '-' || token.symbol == '\''; }

/// What a term is filed under, whatever its case, number and hyphens. 0 for an empty term.
std::uint64_t term_key(std::string_view term);

/// A gene's symbol is an id of the category for biological substances, and no term: too many are words as well.
inline std::string gene_id(std::string_view symbol) { return std::string("HGNC:").append(symbol); }

/// Tells letter cases apart, for abbreviations. Never 0.
std::uint16_t spelling_hash(std::string_view text);

/// Calls `visit` with the hash of `word`, and of each form of it that lacks one letter. Two words that
/// share such a hash are one slip of the hand apart.
template <typename Visit>
void for_each_deletion(std::string_view word, Visit visit) {
    std::uint64_t prefix = word_hash_seed;
    for (std::size_t skipped = 0; skipped < word.size(); ++skipped) {
        // The first letter is rarely mistyped, and keeping it rules out many false corrections.
        if (skipped > 0 && word[skipped] != word[skipped - 1]) {
            std::uint64_t hash = prefix;
            for (const char c : word.substr(skipped + 1)) {
                hash = word_hash_step(hash, c);
            }
            visit(hash);
        }
        prefix = word_hash_step(prefix, word[skipped]);
    }
    visit(prefix);
}

inline constexpr std::size_t shortest_corrected_word = 5;
inline constexpr std::size_t longest_corrected_word = 32;

} // namespace fcm
