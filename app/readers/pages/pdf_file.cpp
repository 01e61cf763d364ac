#include "app/readers/pages/paged_file.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/xml_tree.h"

#include <ErrorCodes.h>
#include <PDFDoc.h>
#include <SplashOutputDev.h>
#include <UTF.h>
#include <leptonica/allheaders.h>
#include <splash/SplashBitmap.h>

namespace fcm::readers {
namespace {

void add_creators(xml::Node node, bool is_creator, std::vector<std::string>& authors) {
    for (const xml::Node inner : node) {
        if (is_creator && xml::is_text(inner)) {
            authors.push_back(xml::own_text(inner));
        }
        add_creators(inner, is_creator || xml::is_named(inner, {"creator", "contributor"}), authors);
    }
}

class PdfFile final : public PagedFile {
public:
    explicit PdfFile(std::string_view bytes)
        : document_(std::make_unique<MemStream>(bytes.data(), 0, bytes.size(), Object::null())) {
        if (document_.getErrorCode() == errEncrypted) {
            throw BadInput("the PDF has a password. Save it without one.");
        }
        if (!document_.isOk() || document_.getNumPages() == 0) {
            refuse();
        }
    }

    int pages() override { return document_.getNumPages(); }

    VisibleText text(int page) override {
        if (document_.getPage(page + 1) == nullptr) {
            refuse();
        }
        return visible_text(document_, page + 1);
    }

    PixPtr picture(int page) override {
        constexpr double best_dots_an_inch = 300;
        constexpr double most_pixels = 20e6; // A3. Some scanners state a page's size in pixels.
        const double square_inches =
            document_.getPageCropWidth(page + 1) * document_.getPageCropHeight(page + 1) / (72 * 72);
        const double resolution = std::min(best_dots_an_inch, std::sqrt(most_pixels / square_inches));
        std::array<unsigned char, splashMaxColorComps> paper{0xFF};
        SplashOutputDev canvas(splashModeMono8, 1, paper.data());
        canvas.startDoc(&document_);
        document_.displayPage(&canvas, page + 1, resolution, resolution, 0, false, true, false);
        SplashBitmap& bitmap = *canvas.getBitmap();
        PixPtr pix(pixCreate(bitmap.getWidth(), bitmap.getHeight(), 8));
        if (!pix) {
            refuse();
        }
        for (std::ptrdiff_t y = 0; y < bitmap.getHeight(); ++y) {
            std::memcpy(pixGetData(pix.get()) + (y * pixGetWpl(pix.get())),
                        bitmap.getDataPtr() + (y * bitmap.getRowSize()), bitmap.getWidth());
        }
        pixEndianByteSwap(pix.get());
        pixSetResolution(pix.get(), static_cast<int>(resolution), static_cast<int>(resolution));
        return pix;
    }

    std::vector<std::string> authors() override {
        auto authors = split_list(TextStringToUtf8(document_.getDocInfoAuthor().value_or("")), ';');
        try {
            add_creators(xml::parse(document_.readMetadata().value_or("<none/>")), false, authors);
        } catch (const BadInput&) { // NOLINT(bugprone-empty-catch): viewers pass over damaged metadata too
        }
        return authors;
    }

private:
    [[noreturn]] static void refuse() { throw BadInput("the PDF is damaged or cut short."); }

    PDFDoc document_;
};

} // namespace

std::unique_ptr<PagedFile> open_pdf(std::string_view bytes) { return std::make_unique<PdfFile>(bytes); }

} // namespace fcm::readers
