#pragma once

#include "core/annotation/languages/german/finders.h"

namespace fcm::german {

constexpr auto around_names = word_cue::title | word_cue::degree | word_cue::role | word_cue::name_label |
                              word_cue::relative | word_cue::person_noun | word_cue::greeting;
constexpr auto never_names = around_names | word_cue::article | word_cue::preposition | word_cue::joiner |
                             word_cue::birth | word_cue::any_label | word_cue::number_label | word_cue::address_label |
                             word_cue::speaks;

/// What the rules that find names and those that widen them both ask about a word.
class NameWords {
protected:
    NameWords(Scan& scan, const Text& text) : scan_(scan), text_(text) {}

    [[nodiscard]] Likeness likeness_of(int i) const { return likeness(scan_, text_, i); }
    [[nodiscard]] bool is_first_name(int i) const {
        return likeness_of(i) >= Likeness::ambiguous &&
               (text_.has(i, pack::first_name) || scan_.has(i, word_common_first_name) ||
                (likeness_of(i) == Likeness::listed && scan_.has(i, word_first_name)));
    }
    [[nodiscard]] bool is_initial(int i) const {
        const bool is_short =
            scan_.is_letter(i) || scan_.reads(i, "ch"_word) || scan_.reads(i, "th"_word) || scan_.reads(i, "ph"_word);
        return is_short && scan_[i].is_capitalised() && scan_.is_one_of(i + 1, ".") && scan_.touches(i + 1);
    }
    [[nodiscard]] bool is_foreign_particle(int i) const {
        return text_.is(i, word_cue::particle) && !text_.is(i, word_cue::article | word_cue::preposition) &&
               (scan_[i].shape == Shape::lower || !text_.has(i, pack::ordinary | pack::noun | pack::plain));
    }
    /// Whether an article or an adjective shows the word to be a common noun.
    [[nodiscard]] bool is_determined(int i) const {
        const auto before = scan_.text(i - 1);
        const bool is_inflected = before.ends_with('e') || before.ends_with("en") || before.ends_with("er") ||
                                  before.ends_with("es") || before.ends_with("em");
        const bool is_adjective =
            scan_[i - 1].shape == Shape::lower && is_inflected &&
            !text_.is(i - 1, word_cue::preposition | word_cue::speaks | word_cue::joiner | word_cue::greeting) &&
            (text_.is(i - 2, word_cue::article) || text_[i - 1].part.is_known());
        return scan_.follows(i) && (text_.is(i - 1, word_cue::article) || is_adjective ||
                                    (scan_[i - 1].is_number() && scan_.is_free(i - 1)));
    }

    Scan& scan_;
    const Text& text_;
};

} // namespace fcm::german
