#include "core/records/images/formats.h"

#include <QScopeGuard>
#include <QtEndian>
#include <png.h>

namespace fcm {

namespace {

/// libpng would convert the values by these chunks, and one picture would differ by the program that saved it.
std::string without_colour_chunks(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t frame = 12; // Length, type and checksum
    std::string kept(bytes.substr(0, signature));
    for (bytes.remove_prefix(kept.size()); bytes.size() >= frame && bytes.substr(4, 4) != "IDAT";) {
        const auto chunk = bytes.substr(0, frame + qFromBigEndian<quint32>(bytes.data()));
        if (!std::ranges::contains(std::array{"gAMA", "cHRM", "sRGB", "iCCP", "cICP"}, chunk.substr(4, 4))) {
            kept += chunk;
        }
        bytes.remove_prefix(chunk.size());
    }
    return kept.append(bytes);
}

} // namespace

Picture from_png(std::string_view file) {
    const auto bytes = without_colour_chunks(file);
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
