#include "core/annotation/languages/german/german.h"

#include "core/annotation/identifiers/finders.h"
#include "core/annotation/languages/context.h"
#include "core/annotation/languages/german/finders.h"
#include "core/annotation/languages/german/terms.h"
#include "core/annotation/terms/tick_boxes.h"
#include "core/annotation/traits/details.h"

namespace fcm::german {
namespace {

std::vector<Span> find_identifiers(const Text& text, MedicalSpans medical, const Note& note) {
    thread_local Scan scan;
    scan.start(text.reading, text.lexicon.vocabulary(), medical);
    // The surest evidence goes first, since the first mark on a token gives it its type.
    mark_placeholders(scan, text.reading.text);
    mark_network_addresses(scan);
    mark_labelled_numbers(scan, text);
    mark_dates(scan, text);
    mark_addresses(scan, text);
    mark_phone_numbers(scan, text);
    mark_known_numbers(scan, note);
    mark_facilities(scan, text);
    mark_introduced_names(scan, text);
    mark_known_words(scan, note);
    mark_listed_names(scan, text);
    mark_unknown_numbers(scan);
    mark_unknown_names(scan, text);
    widen_names(scan, text);
    mark_ages(scan, text, note.date);
    return scan.spans();
}

} // namespace

std::vector<Span> find_spans(const Reading& reading, const Vocabulary& vocabulary, const Note& note) {
    const Lexicon lexicon(Language::german, vocabulary);
    const Text text(reading, lexicon);
    auto terms = find_terms(text);
    mark_context(text.read_words(), vocabulary, terms);
    mark_unticked(reading.text, terms);
    const auto details = find_details(reading, vocabulary, terms).exact;
    auto spans = find_identifiers(text, {terms, details}, note);
    for (Span& term : terms) { // What is left of the possible names is only an unknown word.
        term.reason = term.reason == Reason::unknown_name ? Reason::unknown_word : term.reason;
    }
    auto [personal, general] = find_traits(text);
    // A trait wins over a term, unless it is only part of one.
    std::erase_if(personal, [&](const Span& trait) {
        const auto term = std::ranges::upper_bound(terms, trait.begin, {}, &Span::end);
        return term != terms.end() && term->overlaps(trait) && term->end - term->begin > trait.end - trait.begin;
    });
    for (const auto* weaker : std::array<const std::vector<Span>*, 3>{&personal, &details, &terms}) {
        spans = overlay(std::move(spans), *weaker, reading.text);
    }
    add_where_free(spans, general);
    return spans;
}

} // namespace fcm::german
