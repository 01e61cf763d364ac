#pragma once

#include "core/vocabulary/term_key.h"

#include <bitset>
#include <optional>
#include <unordered_map>

namespace fcm {

/// A small table of cue phrases, matched in any letter case and with or without hyphens.
template <typename Value>
class PhraseTable {
public:
    struct Hit {
        const Value* value = nullptr;
        std::size_t end = 0; ///< One past its last token
    };

    /// Adds the phrase if it is new.
    Value& operator[](std::string_view phrase) {
        std::uint64_t key = 0;
        for (const Token& token : tokenize(phrase)) {
            if (key == 0) {
                first_words_.set(token.hash % first_words_.size());
            } else if (is_joiner(token)) {
                continue;
            } else {
                nodes_[key].continues = true;
            }
            key = phrase_step(key, token.hash);
        }
        auto& value = nodes_[key].value;
        return value ? *value : value.emplace();
    }

    [[nodiscard]] bool may_start(const Token& token) const { return first_words_[token.hash % first_words_.size()]; }

    [[nodiscard]] Hit longest(std::span<const Token> tokens, std::size_t first) const {
        Hit hit;
        std::uint64_t key = 0;
        for (std::size_t at = first; at < tokens.size() && (at == first || tokens[at].gap != Gap::paragraph); ++at) {
            if (at > first && is_joiner(tokens[at]) && !is_joiner(tokens[at - 1])) {
                continue;
            }
            key = phrase_step(key, tokens[at].hash);
            const auto node = nodes_.find(key);
            if (node == nodes_.end()) {
                break;
            }
            if (node->second.value) {
                hit = {&*node->second.value, at + 1};
            }
            if (!node->second.continues) {
                break;
            }
        }
        return hit;
    }

private:
    struct Node {
        std::optional<Value> value;
        bool continues = false;
    };

    std::bitset<std::size_t{1} << 16U> first_words_;
    std::unordered_map<std::uint64_t, Node> nodes_;
};

} // namespace fcm
