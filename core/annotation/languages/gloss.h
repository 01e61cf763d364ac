#pragma once

#include "core/annotation/annotation.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

/// A note word for word in English, as far as ages, values, times and a few cues go: "67-jährige Patientin, Kreatinin
/// 1,4" is "67-years old female, creatinine 1.4". One set of rules reads them so in every language. Nobody sees it.
class Gloss {
public:
    /// `spans` are the note's.
    Gloss(std::string_view note, std::span<const Span> spans, const Vocabulary& vocabulary);

    /// Whether the note has anything to translate.
    static bool is_needed(const Annotation& annotation);

    /// The start of the note's word that a byte of `text` comes from.
    [[nodiscard]] std::size_t origin_of(std::size_t byte) const;

    std::string text;
    std::vector<Span> spans; ///< The same, over what stands for their words

private:
    class Writer;

    std::vector<Span> words_;            ///< In the note
    std::vector<std::uint32_t> written_; ///< Where each of those starts in `text`
};

} // namespace fcm
