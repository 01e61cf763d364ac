#pragma once

#include "core/records/documents/body.h"
#include "core/records/documents/office_package.h"

// Word, OpenDocument, PDF and scanned pages. Each is one note. These functions throw BadInput.

namespace fcm {

/// Whether it starts as a PDF, a picture or a zip does.
bool starts_as_letter(std::string_view head);
NoteDraft read_letter(std::string bytes, const BodyContext& context);

NoteDraft read_docx(const OfficePackage& package, const BodyContext& context);
NoteDraft read_odt(const OfficePackage& package);

} // namespace fcm
