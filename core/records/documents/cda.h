#pragma once

#include "core/records/documents/body.h"

namespace fcm {

/// Whether the first element is ClinicalDocument. `text` may be only the document's start.
bool looks_like_cda(std::string_view text);

/// One note: the title and narrative of each section, or the body that is not XML. Every person in
/// the header and the entries becomes an identifier. `xml` is UTF-8. Throws BadInput.
Draft read_cda(std::string_view xml);

} // namespace fcm
