#include "core/records/letters/letters.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/letters/page_reader.h"

namespace fcm {
namespace {

bool is_pdf(std::string_view head) {
    return trim(head.substr(0, 1024)).starts_with("%PDF-") || head.starts_with("\ufeff%PDF-");
}

bool is_picture(std::string_view head) {
    using namespace std::string_view_literals;
    return head.starts_with("II*\0"sv) || head.starts_with("MM\0*"sv) || head.starts_with("\x89PNG") ||
           head.starts_with("\xff\xd8\xff");
}

/// People paste a scan into a document, at most under a heading.
void add_pasted_scans(const OfficePackage& package, const BodyContext& context, NoteDraft& draft) {
    constexpr std::size_t most_pictures = 200;
    auto pictures = package.parts();
    std::erase_if(pictures,
                  [](const std::string& part) { return !part.contains("/media/") && !part.starts_with("pictures/"); });
    std::ranges::stable_sort(pictures, {}, &std::string::size); // image2 before image10
    if (pictures.size() > most_pictures) {
        throw BadInput(
            fmt::format("it has hardly any text, and more than {} pictures, which is the limit.", most_pictures));
    }
    for (const auto& picture : pictures) {
        if (const auto bytes = package.bytes_of(picture); is_picture(bytes)) {
            const NoteDraft page = context.pages->read(bytes, PageReader::Format::picture);
            draft.add_text(page.note.text);
            draft.note.is_from_ocr |= !page.note.text.empty();
        }
    }
}

} // namespace

bool starts_as_letter(std::string_view head) { return is_pdf(head) || is_picture(head) || head.starts_with("PK\3\4"); }

NoteDraft read_letter(std::string bytes, const BodyContext& context) {
    if (is_pdf(bytes) || is_picture(bytes)) {
        using enum PageReader::Format;
        if (context.pages == nullptr) {
            return NoteDraft{{.text = "…"}};
        }
        return context.pages->read(bytes, is_pdf(bytes) ? pdf : picture);
    }
    const OfficePackage package(std::move(bytes));
    NoteDraft draft = package.has("content.xml") ? read_odt(package) : read_docx(package, context);
    constexpr std::size_t longest_heading = 400;
    if (draft.note.text.size() <= longest_heading && context.pages != nullptr) {
        add_pasted_scans(package, context, draft);
    }
    return draft;
}

} // namespace fcm
