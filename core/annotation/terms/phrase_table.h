#pragma once

#include "core/annotation/terms/small_map.h"
#include "core/vocabulary/term_key.h"
#include <optional>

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
                key = token.hash;
            } else if (!is_joiner(token)) {
                nodes_[key].continues = true;
                key = longer_key(key, token.hash);
            }
        }
        auto& value = nodes_[key].value;
        return value ? *value : value.emplace();
    }

    [[nodiscard]] Hit longest(std::span<const Token> tokens, std::size_t first) const {
        Hit hit;
        std::uint64_t key = tokens[first].hash;
        std::size_t end = first + 1;
        for (const Node* node = nodes_.find(key); node != nullptr; node = nodes_.find(key)) {
            if (node->value) {
                hit = {&*node->value, end};
            }
            end += end < tokens.size() && is_joiner(tokens[end]) ? 1 : 0;
            if (!node->continues || end == tokens.size() || tokens[end].gap == Gap::paragraph) {
                break;
            }
            key = longer_key(key, tokens[end++].hash);
        }
        return hit;
    }

private:
    struct Node {
        std::optional<Value> value;
        bool continues = false;
    };

    SmallMap<Node> nodes_;
};

} // namespace fcm
