#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/annotation/tagger.h"

namespace fcm {

/// Whether resources/rules/tagger_labels.tsv gives a label a meaning.
bool is_known_label(std::string_view label);

/// Asks the tagger about the words that the rules are in doubt of, and changes `spans` at those words alone. An
/// identifier of the rules' own always stays.
void add_tagged_spans(std::vector<Span>& spans, const Tagger& tagger, const Reading& reading,
                      const Vocabulary& vocabulary);

} // namespace fcm
