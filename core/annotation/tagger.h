#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fcm {

/// Offsets are bytes of UTF-8, and fall between words.
struct TaggedSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::string label; ///< The model's own, without "B-" or "I-"
    float score = 0;
};

/// A trained model that marks spans, beside the rules. Safe to call from several threads.
class Tagger {
public:
    virtual ~Tagger() = default;

    /// For each passage, its spans in order and never overlapping. No passage's result depends on another.
    [[nodiscard]] virtual std::vector<std::vector<TaggedSpan>>
    tag(std::span<const std::string_view> passages) const = 0;
    /// Every label that it can give.
    [[nodiscard]] virtual std::vector<std::string> labels() const = 0;
    /// Differs between models that may tag differently.
    [[nodiscard]] virtual std::string fingerprint() const = 0;
};

} // namespace fcm
