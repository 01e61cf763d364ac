#pragma once

#include "app/readers/pages/recogniser.h"
#include "app/readers/pages/visible_text.h"

#include <vector>

namespace fcm::readers {

/// A PDF, or a picture with one page or several. Pages count from 0. Throws BadInput.
class PagedFile {
public:
    PagedFile() = default;
    PagedFile(const PagedFile&) = delete;
    PagedFile& operator=(const PagedFile&) = delete;
    virtual ~PagedFile() = default;

    virtual int pages() = 0;
    virtual VisibleText text(int /*page*/) { return {.is_scan = true}; }
    virtual PixPtr picture(int page) = 0;
    virtual std::vector<std::string> authors() { return {}; }
};

/// `bytes` must outlive the result.
std::unique_ptr<PagedFile> open_pdf(std::string_view bytes);
std::unique_ptr<PagedFile> open_picture(std::string_view bytes);

} // namespace fcm::readers
