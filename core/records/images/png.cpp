#include "core/records/images/formats.h"

#include <QScopeGuard>
#include <png.h>

namespace fcm {

Picture from_png(std::string_view bytes) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const auto release = qScopeGuard([&] { png_image_free(&image); });
    const auto require = [](int succeeded) {
        if (succeeded == 0) {
            throw BadInput("It is a damaged PNG file, or is cut short.");
        }
    };
    require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    check_dimensions(image.width, image.height);
    Picture picture{.width = static_cast<int>(image.width), .height = static_cast<int>(image.height)};
    if ((image.format & PNG_FORMAT_FLAG_LINEAR) != 0) {
        image.format = PNG_FORMAT_LINEAR_Y;
        std::vector<std::uint16_t> values(picture.width * picture.height);
        require(png_image_finish_read(&image, nullptr, values.data(), 0, nullptr));
        picture.pixels = stretched(values);
    } else {
        image.format = PNG_FORMAT_GRAY;
        picture.pixels.resize(picture.width * picture.height);
        require(png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr));
    }
    return picture;
}

std::string to_png(const Picture& picture) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.width),
                    .height = static_cast<png_uint_32>(picture.height),
                    .format = PNG_FORMAT_GRAY};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), 0, nullptr) == 0) {
        throw Error(std::string("A picture cannot be packed: ") + image.message);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace fcm
