#pragma once

#include "core/annotation/languages/japanese/text.h"

// Identifiers as Japan writes them. Each finder marks what it finds among the letters that are still free, and looks
// only a bounded way around a word.

namespace fcm::japanese {

/// Which letters are part of an identifier.
class Marks {
public:
    explicit Marks(const Text& text) : text_(&text), types_(text.letter_count()) {}

    [[nodiscard]] bool is_free(int letter) const { return !type_at(letter); }
    [[nodiscard]] std::optional<IdentifierType> type_at(int letter) const {
        return static_cast<std::size_t>(letter) < types_.size() ? types_[letter] : std::nullopt;
    }
    /// Marks the letters of the range that are still free.
    void mark(int first, int end, IdentifierType type, Reason reason);
    [[nodiscard]] std::vector<Span> spans();

private:
    const Text* text_;
    std::vector<std::optional<IdentifierType>> types_;
    std::vector<Span> spans_;
};

/// The first word of the value after a label, past a colon, brackets and the quotes of an export.
int value_after(const Text& text, int label);

/// Codes after a label such as 患者ID, postcodes, and phone numbers with Japanese marks in them.
void mark_labelled_numbers(Marks& marks, const Text& text);
void mark_bare_codes(Marks& marks, const Text& text);
/// Dates in any era and any numerals, ages over 89, and years of birth that imply one on `note_date`.
void mark_dates(Marks& marks, const Text& text, std::string_view note_date);

void mark_addresses(Marks& marks, const Text& text);
void mark_facilities(Marks& marks, const Text& text);
/// Words that the lists have only as a place.
void mark_towns(Marks& marks, const Text& text);

/// The value of a field such as 氏名.
void mark_labelled_names(Marks& marks, const Text& text);
/// Names before an honorific, after a role or a relative, or known from the lists, with their readings.
void mark_names(Marks& marks, const Text& text);
/// A name that has been found takes in a short field on either side of it, which is its other part.
void widen_names(Marks& marks, const Text& text);

} // namespace fcm::japanese
