#include "core/annotation/terms/terms.h"

#include "core/annotation/terms/body_parts.h"
#include "core/annotation/terms/definitions.h"
#include "core/annotation/terms/senses.h"
#include "core/annotation/terms/substances.h"
#include "core/annotation/terms/unknown_words.h"
#include "core/annotation/terms/unlisted_words.h"
#include "core/annotation/terms/word_order.h"

namespace fcm {
namespace {

using namespace terms;

Span to_span(const Passage& passage, const Mention& mention) {
    // The "'s" belongs to "Parkinson's", but not to "the liver's".
    const std::size_t last = mention.end - 1;
    const bool is_eponym = passage.is_in(Group::condition, mention.concept_index) &&
                           (passage[last].shape == Shape::title || !passage.has(last, word_english));
    return {.begin = passage[mention.first].begin,
            .end = is_eponym ? passage[last].end : passage[last].stem_end,
            .concept_index = mention.concept_index,
            .kind = mention.concept_index == no_concept ? SpanKind::flagged : SpanKind::term,
            .reason = mention.concept_index == no_concept && !Span{.reason = mention.reason}.is_unknown()
                          ? Reason::unknown_word
                          : mention.reason};
}

} // namespace

std::vector<Span> find_terms(const Reading& reading, const Vocabulary& vocabulary) {
    const Passage passage(reading, vocabulary);
    auto [mentions, harmless] = find_listed_terms(passage);
    add_reordered_terms(passage, mentions);
    add_unlisted_drugs(passage, mentions);
    add_unlisted_words(passage, mentions);
    complete_substance_names(passage, mentions);
    apply_definitions(passage, mentions);
    flag_unknown_words(passage, harmless, mentions);
    join_body_parts(passage, mentions);
    std::vector<Span> spans;
    spans.reserve(mentions.size());
    for (const Mention& mention : mentions) {
        spans.push_back(to_span(passage, mention));
    }
    return spans;
}

} // namespace fcm
