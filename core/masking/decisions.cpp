#include "core/masking/decisions.h"

#include "core/annotation/annotator.h"
#include "core/base/text.h"

namespace fcm {
namespace {

constexpr std::string_view term_prefix = "term:";

bool is_identifier(const Span& span) { return span.kind == SpanKind::identifier; }
bool is_from_record(const Span& span) { return span.reason == Reason::from_record; }

} // namespace

Decision acceptance(const Span& span, const Vocabulary& vocabulary) {
    Decision decision{.kind = span.kind, .type = span.type, .lowest_level = span.lowest_level};
    if (span.kind == SpanKind::term) {
        decision.concept_id = vocabulary.id(span.concept_index);
        decision.concept_name = vocabulary.name(span.concept_index);
        decision.context = span.context;
    }
    return decision;
}

std::string wording_of(std::string_view words, bool is_identifier) {
    std::string wording(is_identifier ? "identifier:" : term_prefix);
    for (const Token& token : tokenize(words)) {
        wording.append(" ").append(fold_word(token.in(words)));
    }
    return wording;
}

std::vector<NoteDecision> for_same_words(std::string_view text, std::span<const Span> spans,
                                         const NoteDecision& decided) {
    const auto span_over = [&](std::uint32_t begin, std::uint32_t end) {
        const auto span = std::ranges::upper_bound(spans, begin, {}, &Span::end);
        return span != spans.end() && span->begin < end ? *span : Span{};
    };
    const Span here = span_over(decided.begin, decided.end);
    Decision decision = decided.decision;
    const bool adjusts_mention =
        here.begin == decided.begin && here.end == decided.end && decision.kind == here.kind &&
        (decision.lowest_level != here.lowest_level || decision.context.value_or(here.context) != here.context);
    const auto words = tokenize_finely(text.substr(decided.begin, decided.end - decided.begin));
    if (adjusts_mention || words.empty()) {
        return {};
    }
    decision.context.reset();
    const auto tokens = tokenize_finely(text);
    std::vector<NoteDecision> others;
    for (auto rest = std::ranges::subrange(tokens);;) {
        const auto found = std::ranges::search(rest, words, {}, &Token::hash, &Token::hash);
        if (found.empty()) {
            return others;
        }
        rest = {found.end(), tokens.end()};
        const auto begin = found.front().begin;
        const Span there = span_over(begin, found.back().stem_end);
        const bool is_whole =
            there.begin == begin && there.end >= found.back().stem_end && there.end <= found.back().end;
        const auto end = is_whole ? there.end : found.back().stem_end;
        const bool is_alike = is_whole && there.kind == here.kind && there.reason == here.reason &&
                              there.concept_index == here.concept_index;
        const bool is_wanted = decision.kind == SpanKind::identifier
                                   ? !is_identifier(there) || is_alike
                                   : is_alike || (decision.kind && there.end == 0 && here.end == 0);
        if (is_wanted && (end <= decided.begin || begin >= decided.end)) {
            others.push_back({begin, end, decision});
        }
    }
}

DecisionApplier::DecisionApplier(TermDecisions terms, const Vocabulary& vocabulary)
    : terms_(std::move(terms)), vocabulary_(&vocabulary) {
    for (const auto& [wording, decision] : terms_) {
        if (decision.finds_more && decision.kind) {
            std::uint64_t key = 0;
            for (const Token& token : tokenize_finely(std::string_view(wording).substr(wording.find(':') + 1))) {
                phrases_.try_emplace(key = phrase_step(key, token.hash));
            }
            phrases_[key] = wording;
        }
    }
}

Span DecisionApplier::span_of(std::uint32_t begin, std::uint32_t end, const Decision& decision) const {
    Span span{.begin = begin,
              .end = end,
              .kind = *decision.kind,
              .type = decision.type,
              .reason = Reason::reviewer,
              .lowest_level = decision.lowest_level};
    if (span.kind == SpanKind::term) {
        const ConceptIndex by_id = vocabulary_->find_id(decision.concept_id);
        span.concept_index = by_id != no_concept ? by_id : vocabulary_->find_term(decision.concept_name);
        span.kind = span.concept_index != no_concept ? SpanKind::term : SpanKind::flagged;
    }
    return span;
}

void DecisionApplier::apply_to_found(std::string_view text, std::vector<Span>& spans) const {
    for (Span& span : spans) {
        const auto entry = terms_.find(wording_of(span.in(text), is_filed_as_identifier(span)));
        if (entry == terms_.end()) {
            continue;
        }
        const Span found =
            std::exchange(span, entry->second.kind ? span_of(span.begin, span.end, entry->second) : Span{});
        span.sensitive = found.sensitive;
        span.language = found.language;
        if (span.kind == SpanKind::term && span.end != 0) {
            span.context = found.kind == SpanKind::term ? found.context : with_context(text, {span}).front().context;
        }
    }
    std::erase_if(spans, [](const Span& span) { return span.end == 0; });
}

std::vector<Span> DecisionApplier::find_more(std::string_view text) const {
    std::vector<Span> spans;
    const auto tokens = tokenize_finely(text);
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        const auto begin = tokens[first].begin;
        std::optional<Span> longest;
        std::uint64_t key = 0;
        for (std::size_t last = first; last < tokens.size(); ++last) {
            const auto phrase = phrases_.find(key = phrase_step(key, tokens[last].hash));
            if (phrase == phrases_.end()) {
                break;
            }
            if (!phrase->second.empty()) {
                longest = span_of(begin, tokens[last].stem_end, terms_.at(phrase->second));
                first = last;
            }
        }
        if (longest) {
            spans.push_back(*longest);
        }
    }
    return with_context(text, std::move(spans));
}

std::vector<Span> DecisionApplier::with_context(std::string_view text, std::vector<Span> spans) const {
    const auto is_term = [](const Span& span) { return span.kind == SpanKind::term; };
    auto terms = spans | std::views::filter(is_term) | std::ranges::to<std::vector>();
    if (!terms.empty()) {
        read_context(text, *vocabulary_, terms);
        add_where_free(terms, spans);
        return terms;
    }
    return spans;
}

Annotation DecisionApplier::apply(std::string_view text, Annotation found, std::span<const NoteDecision> own) const {
    if (terms_.empty() && own.empty()) {
        return found;
    }
    auto& spans = found.spans;
    const auto only = [&](auto wanted) { return spans | std::views::filter(wanted) | std::ranges::to<std::vector>(); };
    const auto from_record = only(is_from_record);
    if (!terms_.empty()) {
        apply_to_found(text, spans);
    }
    if (!phrases_.empty()) {
        spans = overlay(only(is_identifier), overlay(find_more(text), spans, text), text);
    }

    std::vector<Span> set;
    for (const auto& [begin, end, decision] : own) {
        const auto first = std::ranges::lower_bound(spans, begin, {}, &Span::begin);
        const auto last = std::ranges::upper_bound(first, spans.end(), end, {}, &Span::end);
        const std::uint8_t sensitive = first != last ? first->sensitive : 0;
        spans.erase(first, last);
        if (decision.kind) {
            Span span = span_of(begin, end, decision);
            span.sensitive = sensitive;
            set.push_back(with_context(text, {span}).front());
            set.back().context = decision.context.value_or(set.back().context);
        }
    }
    spans = overlay(from_record, overlay(std::move(set), spans, text), text);
    return found;
}

} // namespace fcm
