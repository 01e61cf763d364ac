#include "core/masking/sentences.h"

#include "core/base/text.h"
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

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
    const bool follows_japanese_stop = length > 2 &&
                                       (text.substr(at - 3, 3) == "。" ||
                                        (text.substr(at - 3, 3) == "．" && text.substr(at).substr(0, 1) != "\xEF")) &&
                                       !text.substr(at).starts_with("」");
    return follows_lost_break || follows_japanese_stop || text[at] == '\n' || text[at] == '\r' ||
           (length > 2 * long_sentence && starts_character) ||
           (text[at] == ' ' && (length > long_sentence || follows_full_stop(text, at)));
}

/// The first place from `at` on, and at most `limit`, where a sentence of ordinary length could break.
std::uint32_t past_plain_text(std::string_view text, std::uint32_t at, std::uint32_t limit) {
    // The last two are the last bytes of 。 and ．
    static constexpr auto is_mark = [] {
        std::array<bool, 256> marks{};
        for (const unsigned char c : std::string_view(".?!\n\r\x82\x8E")) {
            marks.at(c) = true;
        }
        return marks;
    }();
    std::uint32_t mark = at - std::min(at, 2U);
    while (mark < limit && !is_mark[static_cast<unsigned char>(text[mark])]) {
        ++mark;
    }
    return std::max(at, mark);
}

struct SentenceReader {
    std::string_view text;
    std::span<const Span> spans;
    std::uint32_t at = 0;
    std::size_t next_span = 0;

    [[nodiscard]] std::size_t next_span_begin() const {
        return next_span < spans.size() ? spans[next_span].begin : text.size();
    }

    std::optional<Sentence> read() {
        while (at < next_span_begin() && is_space(text[at])) {
            ++at;
        }
        if (at >= text.size()) {
            return std::nullopt;
        }
        Sentence sentence{.begin = at, .first_span = next_span};
        do {
            if (at == next_span_begin()) {
                sentence.end = at = spans[next_span++].end;
            } else {
                const auto limit = std::min(sentence.begin + long_sentence, next_span_begin());
                const auto from = std::exchange(at, past_plain_text(text, at + 1, limit));
                const auto words = trim(text.substr(from, at - from));
                sentence.end = words.empty() ? sentence.end : words.end() - text.begin();
            }
        } while (at < text.size() && !may_break(text, at, at - sentence.begin));
        sentence.end_span = next_span;
        return sentence;
    }
};

std::uint32_t masked_offset(std::uint32_t offset, std::size_t spans_before, std::span<const Span> spans,
                            std::span<const MaskedRange> ranges) {
    return spans_before == 0 ? offset : ranges[spans_before - 1].end + (offset - spans[spans_before - 1].end);
}

} // namespace

std::vector<Sentence> split_sentences(std::string_view text, std::span<const Span> spans) {
    std::vector<Sentence> sentences;
    SentenceReader reader{text, spans};
    while (const auto sentence = reader.read()) {
        sentences.push_back(*sentence);
    }
    return sentences;
}

Sentence sentence_around(std::string_view text, std::span<const Span> spans, std::uint32_t byte) {
    // Reading may begin wherever a sentence of any length would break.
    constexpr std::size_t short_sentence = 3;
    SentenceReader reader{text, spans, byte};
    for (;; --reader.at) {
        if (reader.at < short_sentence) {
            reader.at = reader.next_span = 0;
            break;
        }
        if ((text[reader.at] == '\n' || !is_letter(text[reader.at - 1])) &&
            !is_space(text[reader.at - short_sentence]) && may_break(text, reader.at, short_sentence)) {
            reader.next_span = std::ranges::upper_bound(spans, reader.at, {}, &Span::end) - spans.begin();
            if (reader.next_span == spans.size() || spans[reader.next_span].begin >= reader.at) {
                break;
            }
        }
    }
    Sentence found;
    while (const auto sentence = found.end <= byte ? reader.read() : std::nullopt) {
        found = *sentence;
    }
    return found;
}

Sentence masked_sentence(const Sentence& sentence, std::span<const Span> spans, std::span<const MaskedRange> ranges) {
    return {masked_offset(sentence.begin, sentence.first_span, spans, ranges),
            masked_offset(sentence.end, sentence.end_span, spans, ranges), sentence.first_span, sentence.end_span};
}

} // namespace fcm
