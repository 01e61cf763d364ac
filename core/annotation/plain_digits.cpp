#include "core/annotation/plain_digits.h"

#include "core/base/utf8.h"

#include <QString>

namespace fcm {
namespace {

/// 0 for a character that stays as it is.
char ascii_form(char32_t c) {
    if (c >= U'！' && c <= U'～') {
        return static_cast<char>(c - U'！' + U'!');
    }
    const bool is_japanese = c >= U'\u3000' && c <= U'\u9FFF'; // Which has no digits, and spares the look-up
    return !is_japanese && QChar::isDigit(c) ? static_cast<char>('0' + QChar::digitValue(c)) : '\0';
}

/// Half-width kana, and the signs for an era or a unit: ｶ, ㍻, ㎎.
bool has_wider_form(char32_t c) { return (c >= U'｡' && c <= U'ﾟ') || (c >= U'㋿' && c <= U'㏿'); }

} // namespace

PlainDigits::PlainDigits(std::string_view note) : note_(note) {
    // Without an early exit, the compiler reads many bytes at once.
    const auto bits = std::ranges::fold_left(note, std::uint8_t{0}, [](std::uint8_t all, char c) -> std::uint8_t {
        return all | static_cast<std::uint8_t>(c);
    });
    std::size_t copied = 0;
    for (std::size_t at = 0; bits >= 0x80 && at < note.size();) {
        auto [point, size] = decode_utf8(note, at);
        if (const char plain = size > 1 ? ascii_form(point) : '\0'; plain != 0) {
            plain_.append(note.substr(copied, at - copied)).push_back(plain);
            copied = at + size;
            changes_.emplace_back(plain_.size(), copied);
        } else if (has_wider_form(point)) {
            const auto rest = note.substr(at + size);
            size += rest.starts_with("ﾞ") || rest.starts_with("ﾟ") ? size : 0;
            plain_ += note.substr(copied, at - copied);
            plain_ += QString::fromUtf8(note.substr(at, size)).normalized(QString::NormalizationForm_KC).toStdString();
            copied = at + size;
            changes_.emplace_back(plain_.size(), copied);
        }
        at += size;
    }
    if (!changes_.empty()) {
        plain_ += note.substr(copied);
    }
}

void PlainDigits::restore(std::vector<Span>& spans) const { move(spans, &Change::plain_end, &Change::note_end); }

void PlainDigits::convert(std::vector<Span>& spans) const { move(spans, &Change::note_end, &Change::plain_end); }

void PlainDigits::move(std::vector<Span>& spans, std::uint32_t Change::* from, std::uint32_t Change::* to) const {
    const auto moved = [&](std::uint32_t offset) {
        const auto next = std::ranges::upper_bound(changes_, offset, {}, from);
        return next == changes_.begin() ? offset : offset - *std::prev(next).*from + *std::prev(next).*to;
    };
    for (Span& span : spans) {
        span.begin = moved(span.begin);
        span.end = moved(span.end);
    }
}

} // namespace fcm
