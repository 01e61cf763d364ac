#pragma once

#include "core/base/byte_stream.h"
#include "core/vocabulary/compile/draft.h"

#include <optional>

namespace fcm {

/// A German or Japanese wording from an outside source. It never makes a concept.
struct NationalTerm {
    Language language = Language::german;
    std::string wording;
    std::vector<std::string> references; ///< Ids and English names to try, the surest first
};

/// Reads Alpha-ID, ICD-10-GM's alphabetical index, metadata or ClaML, or Japanese MONDO, which it tells by their first
/// line. Nothing if the file is none of them.
std::optional<std::vector<NationalTerm>> read_national_terms(const ByteSource& file, const std::string& encoding);

/// Adds a wording, with its two halves swapped if a comma inverts it. False if it is unfit for notes: a name, an
/// everyday word, a cross-reference or a sentence.
bool offer_wording(Draft& draft, Language language, std::string_view wording, ConceptIndex c);

/// Returns how many have a concept and are fit for notes.
std::size_t add_national_terms(Draft& draft, const std::vector<NationalTerm>& terms);

} // namespace fcm
