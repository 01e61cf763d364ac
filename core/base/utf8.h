#pragma once

#include <bit>
#include <cstddef>
#include <string_view>

namespace fcm {

struct CodePoint {
    char32_t value;
    std::size_t size;
};

/// The character that starts at byte `at` of text that has already been checked as UTF-8.
constexpr CodePoint decode_utf8(std::string_view text, std::size_t at) {
    const auto lead = static_cast<unsigned char>(text[at]);
    const std::size_t size = std::countl_one(lead);
    if (size == 0) {
        return {lead, 1};
    }
    if (size == 1 || size > 4 || at + size > text.size()) {
        return {U'\uFFFD', 1};
    }
    char32_t value = lead & (0x7FU >> size);
    for (std::size_t i = 1; i < size; ++i) {
        value = (value << 6U) | (static_cast<unsigned char>(text[at + i]) & 0x3FU);
    }
    return {value, size};
}

/// Turns byte offsets into code point offsets. Quick when they come in rising order.
class CodePointCounter {
public:
    explicit CodePointCounter(std::string_view text) : text_(text) {}

    std::size_t at(std::size_t byte) {
        if (byte < byte_) {
            byte_ = count_ = 0;
        }
        for (; byte_ < byte; ++byte_) {
            count_ += (static_cast<unsigned char>(text_[byte_]) & 0xC0U) != 0x80U ? 1 : 0;
        }
        return count_;
    }

private:
    std::string_view text_;
    std::size_t byte_ = 0;
    std::size_t count_ = 0;
};

} // namespace fcm
