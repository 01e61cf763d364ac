#pragma once

#include "core/annotation/annotation.h"

#include <string>

namespace fcm {

/// A note with every script's digits and every full-width character in ASCII, and half-width kana in full width, so
/// that one set of rules reads them all. The note must outlive it.
class PlainDigits {
public:
    explicit PlainDigits(std::string_view note);

    [[nodiscard]] std::string_view text() const { return changes_.empty() ? note_ : plain_; }
    /// Turns offsets in text() into offsets in the note.
    void restore(std::vector<Span>& spans) const;
    /// The other way.
    void convert(std::vector<Span>& spans) const;

private:
    struct Change {
        std::uint32_t plain_end = 0;
        std::uint32_t note_end = 0;
    };

    void move(std::vector<Span>& spans, std::uint32_t Change::* from, std::uint32_t Change::* to) const;

    std::string_view note_;
    std::string plain_;
    std::vector<Change> changes_;
};

} // namespace fcm
