#include "core/records/images/formats.h"

#include <turbojpeg.h>

namespace fcm {

namespace {

/// Exif's number, from 1 to 8, for how the picture lies in the file.
int orientation_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr unsigned orientation_tag = 0x112;
    constexpr std::size_t entry_size = 12;
    const auto start = bytes.substr(0, 1U << 16U).find("Exif\0\0"sv);
    const auto tiff = start == std::string_view::npos ? ""sv : bytes.substr(start + 6);
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        for (std::size_t i = 0; i < size && at + size <= tiff.size(); ++i) {
            value =
                (value << 8U) | static_cast<unsigned char>(tiff[tiff.starts_with("MM") ? at + i : at + size - 1 - i]);
        }
        return value;
    };
    const auto directory = number(4, 4);
    for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
        if (const auto at = directory + 2 + (entry * entry_size); number(at, 2) == orientation_tag) {
            return static_cast<int>(number(at + 8, 2));
        }
    }
    return 1;
}

Picture upright(Picture stored, int orientation) {
    if (orientation < 2 || orientation > 8) {
        return stored;
    }
    const bool swaps = orientation > 4;
    const bool from_right = orientation == 2 || orientation == 3 || orientation > 6;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Picture shown{.width = swaps ? stored.height : stored.width, .height = swaps ? stored.width : stored.height};
    shown.pixels.reserve(stored.pixels.size());
    for (int y = 0; y < shown.height; ++y) {
        for (int x = 0; x < shown.width; ++x) {
            const auto [column, row] = swaps ? std::pair(y, x) : std::pair(x, y);
            shown.pixels.push_back(stored.pixels[((from_bottom ? stored.height - 1 - row : row) * stored.width) +
                                                 (from_right ? stored.width - 1 - column : column)]);
        }
    }
    return shown;
}

Picture as_stored(std::string_view bytes) {
    // Each scan of a progressive file passes over the whole image, however few bytes it has.
    constexpr int most_scans = 100;
    const std::unique_ptr<void, void (*)(tjhandle)> owner(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    tjhandle decoder = owner.get();
    // A file that is cut short is only a warning, and would be filled up with grey. Padding before a marker does no
    // harm.
    const auto require = [&](int status) {
        if (status != 0 && (tj3GetErrorCode(decoder) != TJERR_WARNING || !bytes.contains("\xff\xd9") ||
                            !std::string_view(tj3GetErrorStr(decoder)).contains("extraneous bytes"))) {
            throw BadInput("It is a damaged JPEG file, or is cut short.");
        }
    };
    require(tj3Set(decoder, TJPARAM_SCANLIMIT, most_scans));
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    require(tj3DecompressHeader(decoder, data, bytes.size()));
    Picture picture{.width = tj3Get(decoder, TJPARAM_JPEGWIDTH), .height = tj3Get(decoder, TJPARAM_JPEGHEIGHT)};
    check_dimensions(picture.width, picture.height);
    if (const int colours = tj3Get(decoder, TJPARAM_COLORSPACE); colours == TJCS_CMYK || colours == TJCS_YCCK) {
        throw BadInput("It is a CMYK JPEG file, made for printing. Save it in grey or RGB.");
    }
    const int bits = tj3Get(decoder, TJPARAM_PRECISION);
    if (bits <= 8) {
        picture.pixels.resize(picture.width * picture.height);
        require(tj3Decompress8(decoder, data, bytes.size(), picture.pixels.data(), 0, TJPF_GRAY));
        return picture;
    }
    std::vector<std::uint16_t> values(picture.width * picture.height);
    require(bits <= 12
                ? tj3Decompress12(decoder, data, bytes.size(), reinterpret_cast<short*>(values.data()), 0, TJPF_GRAY)
                : tj3Decompress16(decoder, data, bytes.size(), values.data(), 0, TJPF_GRAY));
    picture.pixels = stretched(values);
    return picture;
}

} // namespace

Picture from_jpeg(std::string_view bytes) { return upright(as_stored(bytes), orientation_of(bytes)); }

} // namespace fcm
