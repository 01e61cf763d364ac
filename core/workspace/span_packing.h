#pragma once

#include "core/annotation/annotation.h"

#include <string>

namespace fcm {

/// About six bytes a span: variable-length numbers, with each offset relative to the one before.
std::string pack(const Annotation& annotation);

/// Throws Error unless the spans fit a text of `text_size` bytes and a vocabulary of `concept_count`.
Annotation unpack(std::string_view packed, std::size_t text_size, std::size_t concept_count);

} // namespace fcm
