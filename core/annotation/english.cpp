#include "core/annotation/english.h"

#include "core/annotation/identifiers/identifiers.h"
#include "core/annotation/terms/context.h"
#include "core/annotation/terms/terms.h"
#include "core/annotation/traits/details.h"
#include "core/annotation/traits/traits.h"

namespace fcm {
namespace {

std::vector<Span> without_guesses(std::vector<Span> terms) {
    std::erase_if(terms, [](const Span& term) { return is_doubtful(term.reason); });
    return terms;
}

/// What `stronger` spans leave of each weaker one, so that a name within a term does not lay the rest of it bare.
std::vector<Span> remains_of(const std::vector<Span>& terms, const std::vector<Span>& stronger,
                             const Reading& reading) {
    std::vector<Span> remains;
    remains.reserve(terms.size());
    auto cut = stronger.begin();
    for (const Span& term : terms) {
        cut = std::find_if(cut, stronger.end(), [&](const Span& span) { return span.end > term.begin; });
        if (cut == stronger.end() || !cut->overlaps(term)) {
            remains.push_back(term);
            continue;
        }
        bool is_open = false;
        auto token = std::ranges::lower_bound(reading.tokens, term.begin, {}, &Token::begin);
        for (; token != reading.tokens.end() && token->begin < term.end; ++token) {
            cut = std::find_if(cut, stronger.end(), [&](const Span& span) { return span.end > token->begin; });
            if (cut != stronger.end() && cut->begin < token->end) {
                is_open = false;
            } else if (!token->is_symbol()) {
                if (!std::exchange(is_open, true)) {
                    remains.emplace_back(term).begin = token->begin;
                }
                remains.back().end = std::min(token->end, term.end);
            }
        }
    }
    return remains;
}

void add_remains(std::vector<Span>& spans, const std::vector<Span>& weaker, const Reading& reading) {
    if (!weaker.empty()) {
        add_where_free(spans, remains_of(weaker, spans, reading));
    }
}

} // namespace

std::vector<Span> find_in_english(const Reading& reading, const Vocabulary& vocabulary, const Note& note) {
    auto terms = find_terms(reading, vocabulary);
    mark_context(reading, vocabulary, terms);
    const auto details = find_details(reading, vocabulary, terms);
    auto spans = find_identifiers(reading, vocabulary, {terms, details.exact}, note);
    for (Span& term : terms) { // What is left of the possible names is only an unknown word.
        term.reason = term.reason == Reason::unknown_name ? Reason::unknown_word : term.reason;
    }
    add_remains(spans, find_traits(reading, vocabulary, without_guesses(terms)), reading);
    add_remains(spans, details.exact, reading);
    add_remains(spans, terms, reading);
    add_where_free(spans, details.general);
    return spans;
}

} // namespace fcm
