#include "core/annotation/annotator.h"

#include "core/annotation/identifiers/identifiers.h"
#include "core/annotation/tagged_spans.h"
#include "core/annotation/terms/context.h"
#include "core/annotation/terms/language.h"
#include "core/annotation/terms/terms.h"
#include "core/annotation/traits/traits.h"

namespace fcm {
namespace {

/// A guess at a term is no reason to doubt a name.
std::vector<Span> without_guesses(std::vector<Span> terms) {
    std::erase_if(terms, [](const Span& term) { return is_doubtful(term.reason); });
    return terms;
}

/// What `stronger` spans leave of each term, so that a name within a term does not lay the rest of it bare.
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

} // namespace

Annotator::Annotator(std::shared_ptr<const Vocabulary> vocabulary, std::shared_ptr<const Tagger> tagger)
    : vocabulary_(std::move(vocabulary)), tagger_(std::move(tagger)) {}

Annotation Annotator::annotate(const Note& note) const {
    thread_local Reading reading;
    reading.read(note.text, *vocabulary_);
    auto terms = find_terms(reading, *vocabulary_);
    mark_context(reading, *vocabulary_, terms);
    const auto sure_terms = without_guesses(terms);
    Annotation annotation{find_identifiers(reading, *vocabulary_, sure_terms, note), is_foreign(reading)};
    add_where_free(annotation.spans, find_traits(reading, *vocabulary_, sure_terms));
    add_where_free(annotation.spans, remains_of(terms, annotation.spans, reading));
    if (tagger_) {
        add_tagged_spans(annotation.spans, tagger_->tag(note.text), reading, *vocabulary_);
    }
    return annotation;
}

std::string Annotator::fingerprint() const {
    return fmt::format("{}/{}/{}", annotation_rules_version, vocabulary_->fingerprint(),
                       tagger_ ? tagger_->fingerprint() : "");
}

} // namespace fcm
