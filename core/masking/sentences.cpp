#include "core/masking/sentences.h"

#include "core/base/text.h"

namespace fcm {
namespace {

constexpr std::size_t long_sentence = 500;

/// "Dr. Lee", "2. Asthma" and "b.i.d. for" do not end a sentence.
bool follows_full_stop(std::string_view text, std::size_t at) {
    const auto before = text.substr(at - std::min<std::size_t>(at, 6), std::min<std::size_t>(at, 6));
    const auto word = before.substr(before.find_last_of(" \n,") + 1);
    const bool is_short_form = word.size() <= 2 || (word.size() <= 4 && is_upper(word[0]) && is_lower(word[1]));
    const bool is_followed = at + 1 < text.size() && is_lower(text[at + 1]);
    return (word.ends_with('.') || word.ends_with('?') || word.ends_with('!')) && !is_short_form && !is_followed;
}

bool may_break(std::string_view text, std::size_t at, std::size_t length) {
    const bool starts_character = (static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U;
    // Some exports write a line break as a comma.
    const bool follows_lost_break =
        length > 2 && text.substr(at - 2, 2) == ".," && (is_upper(text[at]) || is_digit(text[at]));
    return follows_lost_break || text[at] == '\n' || text[at] == '\r' ||
           (length > 2 * long_sentence && starts_character) ||
           (text[at] == ' ' && (length > long_sentence || follows_full_stop(text, at)));
}

std::uint32_t masked_offset(std::uint32_t offset, std::size_t spans_before, std::span<const Span> spans,
                            std::span<const MaskedRange> ranges) {
    return spans_before == 0 ? offset : ranges[spans_before - 1].end + (offset - spans[spans_before - 1].end);
}

} // namespace

std::vector<Sentence> split_sentences(std::string_view text, std::span<const Span> spans) {
    std::vector<Sentence> sentences;
    std::size_t next = 0;
    const auto starts_span = [&](std::uint32_t at) { return next < spans.size() && spans[next].begin == at; };
    for (std::uint32_t at = 0; at < text.size();) {
        if (is_space(text[at]) && !starts_span(at)) {
            ++at;
            continue;
        }
        Sentence sentence{.begin = at, .first_span = next};
        do {
            const bool is_span = starts_span(at);
            const bool counts = is_span || !is_space(text[at]);
            at = is_span ? spans[next++].end : at + 1;
            sentence.end = counts ? at : sentence.end;
        } while (at < text.size() && !may_break(text, at, at - sentence.begin));
        sentence.end_span = next;
        sentences.push_back(sentence);
    }
    return sentences;
}

Sentence masked_sentence(const Sentence& sentence, std::span<const Span> spans, std::span<const MaskedRange> ranges) {
    return {masked_offset(sentence.begin, sentence.first_span, spans, ranges),
            masked_offset(sentence.end, sentence.end_span, spans, ranges), sentence.first_span, sentence.end_span};
}

} // namespace fcm
