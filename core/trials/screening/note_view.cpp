#include "core/trials/screening/note_view.h"

namespace fcm::trials {

NoteView::NoteView(const Note& note, std::span<const Span> spans, std::int64_t key, std::int32_t day,
                   PatientRecord& record, const Vocabulary& vocabulary, const ScreenOptions& options)
    : note(note), spans(spans), day(day), key_(key), record_(&record), vocabulary_(vocabulary), options_(&options) {}

NoteView::NoteView(NoteView& original, const Gloss& gloss)
    : NoteView(original.note, gloss.spans, original.key_, original.day, *original.record_, original.vocabulary_,
               *original.options_) {
    original_ = &original;
    gloss_ = &gloss;
    original.fine_tokens_ = tokenize_finely(original.text());
    original.tokens_ = original.fine_tokens_;
}

void NoteView::show_to(PatientRecord& record, const ScreenOptions& options) {
    record_ = &record;
    options_ = &options;
    evidence_by_sentence_.clear();
    if (original_ != nullptr) {
        original_->show_to(record, options);
    }
}

NoteView::AroundTerm& NoteView::around(const Span& term) {
    around_terms_.resize(spans.size());
    return around_terms_[&term - spans.data()];
}

std::span<const Token> NoteView::tokens() {
    thread_local std::vector<Token> reused;
    if (!tokens_) {
        tokenize(text(), reused);
        tokens_ = reused;
    }
    return *tokens_;
}

std::size_t NoteView::token_at(std::size_t byte) {
    const auto all = tokens();
    return std::ranges::lower_bound(all, byte, {}, &Token::begin) - all.begin();
}

Sentence NoteView::sentence_at(std::size_t byte) {
    if (byte < last_sentence_.begin || byte >= last_sentence_.end) {
        last_sentence_ = sentence_around(text(), spans, byte);
    }
    return last_sentence_;
}

std::span<const Token> NoteView::clause_around(std::size_t begin, std::size_t end) {
    constexpr std::size_t clause_reach = 12; // Tokens
    const auto all = tokens();
    const Sentence sentence = sentence_at(begin);
    const auto parts = [&](const Token& token) {
        const bool is_mark = token.symbol == ',' || token.symbol == ';' || token.hash == word_hash("and") ||
                             token.hash == word_hash("but");
        return token.begin < sentence.begin || token.end > sentence.end ||
               (is_mark && span_at(token.begin, token.end) == nullptr);
    };
    std::size_t first = token_at(begin);
    std::size_t last = token_at(end);
    for (const std::size_t start = first; first > 0 && start - first < clause_reach && !parts(all[first - 1]);) {
        --first;
    }
    for (const std::size_t start = last; last < all.size() && last - start < clause_reach && !parts(all[last]);) {
        ++last;
    }
    return all.subspan(first, last - first);
}

const Span* NoteView::span_at(std::size_t begin, std::size_t end) const {
    const auto found = std::ranges::upper_bound(spans, begin, {}, &Span::end);
    return found != spans.end() && found->begin < end ? &*found : nullptr;
}

ConceptIndex NoteView::shown(const Span& term) const {
    return options_->masking ? shown_concept(term, vocabulary_, *options_->masking) : term.concept_index;
}

bool NoteView::is_masked(const Span& span) const {
    return options_->masking && span.kind != SpanKind::identifier && is_replaced(span, vocabulary_, *options_->masking);
}

bool NoteView::hides(std::size_t begin, std::size_t end) const {
    const Span* span = options_->masking ? span_at(begin, end) : nullptr;
    for (; span != nullptr && span != spans.data() + spans.size() && span->begin < end; ++span) {
        if (is_masked(*span)) {
            return true;
        }
    }
    return false;
}

bool NoteView::follows(std::size_t byte, Phrases phrases, std::size_t reach) {
    const auto all = tokens();
    const std::size_t end = token_at(byte);
    for (std::size_t at = end; at > 0 && end - at < reach; --at) {
        const Token& token = all[at - 1];
        if (token.symbol == '.' || token.symbol == ';' || token.symbol == ',' ||
            (at < all.size() && all[at].gap >= Gap::line)) {
            return false;
        }
        if (Cursor{text(), token.begin}.sees(phrases)) {
            return true;
        }
    }
    return false;
}

void NoteView::observe(Observation observation, std::size_t byte) {
    if (original_ != nullptr) {
        original_->observe(observation, gloss_->origin_of(byte));
        return;
    }
    if (options_->keeps_evidence) {
        const Sentence sentence = sentence_at(byte);
        const auto [known, is_new] = evidence_by_sentence_.try_emplace(sentence.begin, record_->evidence.size());
        if (is_new) {
            std::vector<Span> own(spans.begin() + sentence.first_span, spans.begin() + sentence.end_span);
            for (Span& span : own) {
                span.begin -= sentence.begin;
                span.end -= sentence.begin;
                span.lowest_level = options_->masking ? span.lowest_level : 0;
            }
            record_->evidence.push_back({key_, note.date,
                                         mask_text(sentence.in(text()), own, vocabulary_,
                                                   options_->masking.value_or(MaskOptions{.level = 0}))});
        }
        observation.evidence = known->second;
    }
    observe(observation, std::string_view());
}

void NoteView::observe(Observation observation, std::string_view evidence) {
    if (options_->keeps_evidence && !evidence.empty()) {
        observation.evidence = static_cast<std::int32_t>(record_->evidence.size());
        record_->evidence.push_back({key_, note.date, std::string(evidence)});
    }
    observation.day = day;
    record_->observations.push_back(observation);
}

} // namespace fcm::trials
