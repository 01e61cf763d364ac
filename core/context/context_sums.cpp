#include "core/context/context_sums.h"

#include <charconv>

namespace fcm {
namespace {

void add_counts(auto& counts, const auto& more) {
    for (const auto& [key, count] : more) {
        counts[key] += count;
    }
}

int number_in(std::string_view digits) {
    int number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

} // namespace

ContextSums& ContextSums::operator+=(const ContextSums& other) {
    notes += other.notes;
    prose += other.prose;
    std::ranges::transform(notes_by_specialty, other.notes_by_specialty, notes_by_specialty.begin(), std::plus());
    add_counts(notes_by_month, other.notes_by_month);
    add_counts(mentions, other.mentions);
    return *this;
}

ContextSums context_sums(const Note& note, const Annotation& annotation, const Vocabulary& vocabulary) {
    thread_local std::vector<Token> tokens;
    tokenize(note.text, tokens);
    ContextSums sums{.notes = 1, .prose = count_prose(note.text, tokens)};
    sums.notes_by_specialty.at(detect_specialty(tokens, annotation.spans, vocabulary)) = 1;
    if (const std::string_view date = note.date; date.size() >= 7) {
        sums.notes_by_month[(12 * number_in(date.substr(0, 4))) + number_in(date.substr(5, 2)) - 1] = 1;
    }
    sums.mentions.reserve(annotation.spans.size());
    for (const Span& span : annotation.spans) {
        if (span.kind == SpanKind::term) {
            ++sums.mentions[span.concept_index];
        }
    }
    return sums;
}

} // namespace fcm
