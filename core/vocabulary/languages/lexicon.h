#pragma once

#include "core/vocabulary/languages/language_pack.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

/// What is known of a word or a phrase.
struct Meaning {
    std::uint32_t flags = 0; ///< pack::Flags
    std::uint32_t sense = 0;
    /// Of a term that the pack lacks, or that has been resolved.
    ConceptIndex concept_index = no_concept;

    [[nodiscard]] bool has(std::uint32_t any_flag) const { return (flags & any_flag) != 0; }
    /// Whether it is more than the start of something longer.
    [[nodiscard]] bool is_known() const { return has(~pack::continues); }
};

/// A language's pack, together with the wordings that a vocabulary has imported. Both must outlive it.
class Lexicon {
public:
    Lexicon(Language language, const Vocabulary& vocabulary);

    [[nodiscard]] Meaning find(std::uint64_t key) const {
        const pack::Entry entry = pack_->find(key);
        const Meaning meaning{entry.flags, entry.value};
        return has_imported_ ? with_imported(meaning, key) : meaning;
    }
    [[nodiscard]] const pack::Sense& sense(const Meaning& meaning) const { return pack_->sense(meaning.sense); }
    /// A term's concept, or the general one that a head gives. Else no_concept.
    [[nodiscard]] ConceptIndex concept_of(const Meaning& meaning) const;

    /// The concept whose English term the parts spell, word for word: Nieren + arterien + stenose is "renal artery
    /// stenosis". The last part may also come first, as in "fracture of femur". Else no_concept.
    [[nodiscard]] ConceptIndex compose(std::span<const Meaning> parts) const;
    static constexpr std::size_t most_parts = 5;

    /// A word that is borrowed from Latin or English, as its twin in the vocabulary has it. It may be only a part.
    [[nodiscard]] Meaning borrowed(std::string_view skeleton) const;

    [[nodiscard]] const LanguagePack& pack() const { return *pack_; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return *vocabulary_; }

private:
    [[nodiscard]] Meaning with_imported(Meaning meaning, std::uint64_t key) const;

    const LanguagePack* pack_;
    const Vocabulary* vocabulary_;
    bool has_imported_;
};

/// What a concept is called in a language that has a pack. Empty if the tables do not say.
std::string_view local_name(ConceptIndex c, const Vocabulary& vocabulary, Language language);

/// By a whole wording of any language, English first.
ConceptIndex find_term_in_any_language(std::string_view wording, const Vocabulary& vocabulary);

/// Appends the stem codes of an English wording, and a 0.
void append_gloss(std::string_view english, std::vector<std::uint32_t>& glosses);

} // namespace fcm
