#include "core/annotation/terms/terms.h"

#include "core/annotation/terms/definitions.h"
#include "core/annotation/terms/senses.h"
#include "core/annotation/terms/substances.h"
#include "core/annotation/terms/unlisted_words.h"
#include "core/annotation/terms/word_order.h"

namespace fcm {
namespace {

using namespace terms;

Mentions listed_terms(const Passage& passage) {
    Mentions found;
    for (const std::size_t first : match_starts(passage)) {
        if (!found.empty() && first < found.back().end) {
            continue;
        }
        if (const Match match = longest_match(passage, first)) {
            if (const Mention mention = settle_sense(passage, first, match, found)) {
                found.push_back(mention);
            }
        }
    }
    return found;
}

Span to_span(const Passage& passage, const Mention& mention) {
    // The "'s" belongs to "Parkinson's", but not to "the liver's".
    const std::size_t last = mention.end - 1;
    const bool is_eponym = passage.is_in(Group::condition, mention.concept_index) &&
                           (passage[last].shape == Shape::title || !passage.has(last, word_english));
    return {.begin = passage[mention.first].begin,
            .end = is_eponym ? passage[last].end : passage[last].stem_end,
            .concept_index = mention.concept_index,
            .kind = mention.concept_index == no_concept ? SpanKind::flagged : SpanKind::term,
            .reason = mention.concept_index == no_concept ? Reason::unknown_word : mention.reason};
}

} // namespace

std::vector<Span> find_terms(const Reading& reading, const Vocabulary& vocabulary) {
    const Passage passage(reading, vocabulary);
    Mentions mentions = listed_terms(passage);
    add_reordered_terms(passage, mentions);
    add_unlisted_drugs(passage, mentions);
    add_unlisted_words(passage, mentions);
    complete_substance_names(passage, mentions);
    apply_definitions(passage, mentions);
    std::vector<Span> spans;
    spans.reserve(mentions.size());
    for (const Mention& mention : mentions) {
        spans.push_back(to_span(passage, mention));
    }
    return spans;
}

} // namespace fcm
