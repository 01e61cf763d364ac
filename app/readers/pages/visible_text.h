#pragma once

#include <string>

class PDFDoc;

namespace fcm::readers {

struct VisibleText {
    std::string text;
    bool is_scan = false; ///< Its words are pictures, or have no known letters, so it needs OCR
};

/// What a reader sees of a page, counted from 1: not what is invisible, white on white, painted over or struck out.
VisibleText visible_text(PDFDoc& document, int page);

} // namespace fcm::readers
