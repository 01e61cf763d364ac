#pragma once

#include "core/annotation/languages/japanese/finders.h"

namespace fcm::japanese {

constexpr auto around_names = word_cue::title | word_cue::role | word_cue::honorific | word_cue::weak_honorific |
                              word_cue::name_label | word_cue::relative | word_cue::person_noun | word_cue::any_label |
                              word_cue::address_label | word_cue::birth | word_cue::age_label;

/// What the rules that find names and those that widen them both ask about a word.
class NameWords {
protected:
    NameWords(Marks& marks, const Text& text) : marks_(marks), text_(text) {}

    [[nodiscard]] bool is_reading(int first, int end, std::uint32_t kind) const {
        return text_.lexicon().find(pack::key_in(pack::Space::reading, text_.between(first, end))).has(kind);
    }
    [[nodiscard]] bool is_listed(int at, std::uint32_t kind = pack::any_name) const {
        const Word& word = text_[at];
        return word.has(kind) ||
               (word.script == Script::katakana && word.size() > 1 && is_reading(word.first, word.end, kind));
    }
    /// A word of clinical life, which nobody is called unless the lists of names say so.
    [[nodiscard]] bool is_clinical(int at) const {
        return text_.is(at, around_names) ||
               (text_[at].has(pack::plain | pack::term | pack::trait | pack::any_part | pack::adverb | pack::region) &&
                text_[at].size() > 1 && !text_[at].has(pack::any_name));
    }

    Marks& marks_;
    const Text& text_;
};

} // namespace fcm::japanese
