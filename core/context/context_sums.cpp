#include "core/context/context_sums.h"

#include "core/annotation/languages/words.h"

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
    words += other.words;
    english_notes += other.english_notes;
    prose += other.prose;
    std::ranges::transform(notes_by_specialty, other.notes_by_specialty, notes_by_specialty.begin(), std::plus());
    add_counts(notes_by_month, other.notes_by_month);
    add_counts(mentions, other.mentions);
    return *this;
}

ContextSums context_sums(const Note& note, const Annotation& annotation, const Vocabulary& vocabulary) {
    thread_local std::vector<Token> tokens;
    tokenize(note.text, tokens);
    ContextSums sums{.notes = 1};
    if (annotation.language == Language::english) {
        sums.english_notes = 1;
        sums.prose = count_prose(note.text, tokens);
        sums.words = sums.prose.words;
    } else if (annotation.language == Language::japanese) { // It has no spaces to count by.
        sums.words = std::ranges::count_if(read_words(note.text, Language::japanese, vocabulary).words,
                                           [](const ReadWord& word) { return word.symbol == 0 && !word.is_number; });
    } else {
        sums.words = std::ranges::count_if(tokens, &Token::is_word);
    }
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
