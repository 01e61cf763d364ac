#include "app/readers/pages/paged_file.h"
#include "core/records/bad_input.h"

#include <leptonica/allheaders.h>

namespace fcm::readers {
namespace {

class PictureFile final : public PagedFile {
public:
    explicit PictureFile(std::string_view bytes)
        : data_(reinterpret_cast<const l_uint8*>(bytes.data())), size_(bytes.size()),
          is_tiff_(bytes.starts_with("II") || bytes.starts_with("MM")) {}

    int pages() override {
        int count = 0;
        while (count <= limits::pages && check_page(count)) {
            ++count;
        }
        return count > 0 ? count : refuse();
    }

    PixPtr picture(int page) override {
        PixPtr pix(is_tiff_ ? pixReadMemTiff(data_, size_, page) : pixReadMem(data_, size_));
        if (!pix) {
            refuse();
        }
        return pix;
    }

private:
    [[noreturn]] static int refuse() { throw BadInput("the picture is damaged or cut short."); }

    /// False if there is no such page.
    [[nodiscard]] bool check_page(int page) const {
        int width = 0;
        int height = 0;
        int ignored = 0;
        const bool exists = is_tiff_ ? readHeaderMemTiff(data_, size_, page, &width, &height, &ignored, &ignored,
                                                         nullptr, nullptr, nullptr) == 0
                                     : page == 0 && pixReadHeaderMem(data_, size_, &ignored, &width, &height, &ignored,
                                                                     &ignored, &ignored) == 0;
        if (exists && std::int64_t{width} * height > limits::page_pixels) {
            throw BadInput(fmt::format("a page has more than {} million pixels, which is the limit.",
                                       limits::page_pixels / 1'000'000));
        }
        return exists;
    }

    const l_uint8* data_;
    std::size_t size_;
    bool is_tiff_;
};

} // namespace

std::unique_ptr<PagedFile> open_picture(std::string_view bytes) { return std::make_unique<PictureFile>(bytes); }

} // namespace fcm::readers
