#pragma once

#include "core/annotation/annotation.h"
#include "core/records/note_reader.h"

#include <span>

namespace fcm {

inline bool is_date(const Span& span) {
    return span.kind == SpanKind::identifier && span.type == static_cast<std::uint8_t>(IdentifierType::date);
}

/// `chosen` if the user chose; else the order that the note's own unambiguous dates agree on, if they do.
DateOrder date_order_of(std::string_view text, std::span<const Span> spans, DateOrder chosen);

/// The date moved by `days`, as YYYY-MM-DD. Empty for one that is partial or ambiguous, or so early that it may
/// show an age over 89.
std::string shift_date(std::string_view written, int days, DateOrder order);

} // namespace fcm
