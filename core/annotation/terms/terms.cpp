#include "core/annotation/terms/terms.h"

#include "core/vocabulary/term_key.h"

namespace fcm {

std::vector<Span> find_terms(const Reading& reading, const Vocabulary& vocabulary) {
    std::vector<Span> spans;
    for (std::size_t first = 0; first < reading.size(); ++first) {
        if (!reading.has(first, word_starts_term)) {
            continue;
        }
        Span span{.begin = reading.tokens[first].begin};
        std::uint64_t key = 0;
        bool continues = true;
        for (std::size_t last = first; continues && last < reading.size(); ++last) {
            const Token& token = reading.tokens[last];
            if (is_joiner(token)) {
                continue;
            }
            key = phrase_step(key, reading.words[last].stem);
            continues = false;
            vocabulary.for_each_term(key, [&](const format::Term& term) {
                continues = continues || (term.flags & term_continues) != 0;
                const auto written = reading.text.substr(span.begin, token.end - span.begin);
                if (term.concept_index != no_concept &&
                    (term.spelling == 0 || term.spelling == spelling_hash(written))) {
                    span.end = token.end;
                    span.concept_index = term.concept_index;
                    first = last;
                }
            });
        }
        if (span.concept_index != no_concept) {
            spans.push_back(span);
        }
    }
    return spans;
}

} // namespace fcm
