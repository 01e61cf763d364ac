#include "core/records/images/formats.h"

#include <turbojpeg.h>

namespace fcm {

Picture from_jpeg(std::string_view bytes) {
    // Each scan of a progressive file passes over the whole image, however few bytes it has.
    constexpr int most_scans = 100;
    const std::unique_ptr<void, void (*)(tjhandle)> owner(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    tjhandle decoder = owner.get();
    const auto require = [](int status) {
        if (status != 0) {
            throw BadInput("It is a damaged JPEG file, or is cut short.");
        }
    };
    // A file that is cut short is only a warning, and would be filled up with grey.
    require(tj3Set(decoder, TJPARAM_STOPONWARNING, 1));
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

} // namespace fcm
