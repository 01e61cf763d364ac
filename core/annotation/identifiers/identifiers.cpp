#include "core/annotation/identifiers/identifiers.h"

namespace fcm {

std::vector<Span> find_identifiers(const Reading& reading, const Vocabulary& /*vocabulary*/,
                                   const std::vector<Span>& /*terms*/, const Note& /*note*/) {
    std::vector<Span> spans;
    for (std::size_t i = 0; i < reading.size(); ++i) {
        const Token& token = reading.tokens[i];
        if (token.shape == Shape::title && reading.has(i, word_first_name | word_surname) &&
            !reading.has(i, word_english | word_medical)) {
            spans.push_back({.begin = token.begin,
                             .end = token.stem_end,
                             .kind = SpanKind::identifier,
                             .reason = Reason::name_list});
        }
    }
    return spans;
}

} // namespace fcm
