#include "ui/masking/note_cursor.h"

#include "core/vocabulary/tokenizer.h"
#include "core/workflows/reviewing/review.h"

namespace fcm::ui {
namespace {

MaskedRange range_of(const Span& span) { return {span.begin, span.end}; }

} // namespace

void NoteCursor::set_note(std::string_view text, std::vector<Span> spans) {
    spans_ = std::move(spans);
    words_.clear();
    for (const Token& token : tokenize_finely(text)) {
        if (!token.is_symbol()) {
            words_.push_back({token.begin, token.stem_end});
        }
    }
}

const Span* NoteCursor::span() const {
    const auto found = range_ ? std::ranges::find(spans_, range_->begin, &Span::begin) : spans_.end();
    return found != spans_.end() && found->end == range_->end ? &*found : nullptr;
}

void NoteCursor::move_among(const std::vector<MaskedRange>& ranges, int step) {
    if (ranges.empty()) {
        return;
    }
    if (step > 0) {
        const auto next =
            range_ ? std::ranges::upper_bound(ranges, range_->begin, {}, &MaskedRange::begin) : ranges.end();
        range_ = next != ranges.end() ? *next : ranges.front();
    } else {
        const auto next =
            range_ ? std::ranges::lower_bound(ranges, range_->begin, {}, &MaskedRange::begin) : ranges.begin();
        range_ = next != ranges.begin() ? *std::prev(next) : ranges.back();
    }
}

void NoteCursor::move_by_span(int step) {
    move_among(spans_ | std::views::transform(range_of) | std::ranges::to<std::vector>(), step);
}

void NoteCursor::move_to_doubtful() {
    auto doubtful = spans_;
    std::erase_if(doubtful, [](const Span& span) { return doubt_of(span) == 0; });
    const auto rank = [](const Span& span) { return std::pair(-doubt_of(span), span.begin); };
    std::ranges::sort(doubtful, {}, rank);
    const Span* here = span();
    const auto next = here != nullptr && doubt_of(*here) > 0 ? std::ranges::upper_bound(doubtful, rank(*here), {}, rank)
                                                             : doubtful.begin();
    if (!doubtful.empty()) {
        range_ = range_of(next != doubtful.end() ? *next : doubtful.front());
    }
}

void NoteCursor::move_by_word(int step) { move_among(words_, step); }

void NoteCursor::extend(int step) {
    if (!range_) {
        move_by_word(1);
    } else if (step > 0) {
        const auto next = std::ranges::upper_bound(words_, range_->end, {}, &MaskedRange::end);
        range_->end = next != words_.end() ? next->end : range_->end;
    } else if (const auto last = std::ranges::lower_bound(words_, range_->end, {}, &MaskedRange::end);
               last != words_.begin() && std::prev(last)->end > range_->begin) {
        range_->end = std::prev(last)->end;
    }
}

void NoteCursor::point(std::uint32_t from, std::uint32_t to) {
    const auto [low, high] = std::minmax(from, to);
    const auto first = std::ranges::upper_bound(words_, low, {}, &MaskedRange::end);
    const auto end = std::ranges::upper_bound(words_, high, {}, &MaskedRange::begin);
    range_ = first < end ? std::optional<MaskedRange>({first->begin, std::prev(end)->end}) : std::nullopt;
    const auto span = std::ranges::upper_bound(spans_, low, {}, &Span::end);
    if (end - first <= 1 && span != spans_.end() && span->begin <= low && high < span->end) {
        range_ = range_of(*span);
    }
}

} // namespace fcm::ui
