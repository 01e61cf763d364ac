#pragma once

#include "core/masking/masking.h"

namespace fcm::ui {

/// What the reviewer has selected in a note: a span, or any run of whole words. `step` is 1 or −1.
class NoteCursor {
public:
    /// Keeps the selection.
    void set_note(std::string_view text, std::vector<Span> spans);
    void select(std::optional<MaskedRange> range) { range_ = range; }

    [[nodiscard]] const std::optional<MaskedRange>& range() const { return range_; }
    /// The span that is selected exactly, if one is.
    [[nodiscard]] const Span* span() const;

    /// These go round at the ends.
    void move_by_span(int step);
    void move_to_doubtful();
    void move_by_word(int step);
    /// Moves the selection's end.
    void extend(int step);
    /// A click selects the span or the word there, and a drag selects words.
    void point(std::uint32_t from, std::uint32_t to);

private:
    void move_among(const std::vector<MaskedRange>& ranges, int step);

    std::vector<Span> spans_;
    std::vector<MaskedRange> words_;
    std::optional<MaskedRange> range_;
};

} // namespace fcm::ui
