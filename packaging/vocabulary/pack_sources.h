#pragma once

#include "core/vocabulary/vocabulary.h"
#include "packaging/vocabulary/pack_draft.h"

namespace fcm {

/// Adds our own tables, from a folder of resources/languages. Returns a message for each row that names no concept
/// or class.
std::vector<std::string> add_own_tables(PackDraft& draft, Language language, const std::filesystem::path& folder,
                                        const Vocabulary& vocabulary);

/// Adds the open lists of words, names and places. Our own tables must be in the draft, since they overrule these.
void add_open_words(PackDraft& draft, Language language, const std::filesystem::path& list);

/// Whether a Japanese word ends in a cue, which the rules would not see if it were one word: 総合病院, はなし.
bool hides_cue(const PackDraft& draft, std::string_view word);

/// Files the vocabulary's medical words by what they have in common with a borrowed form.
void add_borrowed_words(PackDraft& draft, Language language, const Vocabulary& vocabulary);

} // namespace fcm
