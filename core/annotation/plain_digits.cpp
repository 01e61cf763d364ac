#include "core/annotation/plain_digits.h"

#include "core/base/utf8.h"

#include <QChar>

namespace fcm {
namespace {

/// 0 for a character that stays as it is.
char ascii_form(char32_t c) {
    if (c >= U'！' && c <= U'～') {
        return static_cast<char>(c - U'！' + U'!');
    }
    return QChar::isDigit(c) ? static_cast<char>('0' + QChar::digitValue(c)) : '\0';
}

} // namespace

PlainDigits::PlainDigits(std::string_view note) : note_(note) {
    // Without an early exit, the compiler reads many bytes at once.
    const auto bits = std::ranges::fold_left(note, std::uint8_t{0}, [](std::uint8_t all, char c) -> std::uint8_t {
        return all | static_cast<std::uint8_t>(c);
    });
    std::size_t copied = 0;
    for (std::size_t at = 0; bits >= 0x80 && at < note.size();) {
        const auto [point, size] = decode_utf8(note, at);
        if (const char plain = size > 1 ? ascii_form(point) : '\0'; plain != 0) {
            plain_.append(note.substr(copied, at - copied)).push_back(plain);
            copied = at + size;
            changes_.emplace_back(plain_.size(), copied);
        }
        at += size;
    }
    if (!changes_.empty()) {
        plain_ += note.substr(copied);
    }
}

void PlainDigits::restore(std::vector<Span>& spans) const {
    const auto in_note = [&](std::uint32_t offset) {
        const auto next = std::ranges::upper_bound(changes_, offset, {}, &Change::plain_end);
        return next == changes_.begin() ? offset : offset - std::prev(next)->plain_end + std::prev(next)->note_end;
    };
    for (Span& span : spans) {
        span.begin = in_note(span.begin);
        span.end = in_note(span.end);
    }
}

} // namespace fcm
