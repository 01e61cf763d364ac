#pragma once

#include "core/masking/masking.h"

namespace fcm {

/// Byte offsets, without the space around the sentence.
struct Sentence {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::size_t first_span = 0;
    std::size_t end_span = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// The units in which a note is shown and read: sentences and lines, of bounded length. None cuts a span.
std::vector<Sentence> split_sentences(std::string_view text, std::span<const Span> spans);

/// The one of those that holds a byte of a word, without reading the whole text.
Sentence sentence_around(std::string_view text, std::span<const Span> spans, std::uint32_t byte);

/// The same sentence in a masked text, given the `ranges` that mask_text reported.
Sentence masked_sentence(const Sentence& sentence, std::span<const Span> spans, std::span<const MaskedRange> ranges);

} // namespace fcm
