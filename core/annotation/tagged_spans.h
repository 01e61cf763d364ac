#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/annotation/tagger.h"

namespace fcm {

/// True if resources/rules/tagger_labels.tsv gives a model's label a meaning.
bool is_known_label(std::string_view label);

/// Adds what a tagger found where the rules found nothing, or only flagged a word. A term is linked to the
/// vocabulary, or else to its label's category.
void add_tagged_spans(std::vector<Span>& spans, const std::vector<TaggedSpan>& tagged, const Reading& reading,
                      const Vocabulary& vocabulary);

} // namespace fcm
