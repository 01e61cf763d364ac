#include "core/base/text.h"
#include "core/records/images/formats.h"

#include <fmt/format.h>

namespace fcm {
namespace {

bool is_png(std::string_view head) { return head.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view head) { return head.starts_with("\xff\xd8\xff"); }

/// Older equipment leaves out the preamble, and starts with an element of group 2 or 8.
bool is_dicom(std::string_view head) {
    using namespace std::string_view_literals;
    constexpr std::size_t preamble = 128;
    return (head.size() > preamble && head.substr(preamble).starts_with("DICM")) || head.starts_with("\x02\0"sv) ||
           head.starts_with("\x08\0"sv);
}

DecodedImage at_full_size(std::string_view bytes) {
    if (is_png(bytes)) {
        return {from_png(bytes)};
    }
    if (is_jpeg(bytes)) {
        return {from_jpeg(bytes)};
    }
    if (is_dicom(bytes)) {
        return from_dicom(bytes);
    }
    throw BadInput(bytes.empty() ? "It is empty." : "It is not a PNG, JPEG or DICOM file.");
}

} // namespace

bool starts_as_image(std::string_view head) { return is_png(head) || is_jpeg(head) || is_dicom(head); }

bool is_named_as_image(std::string_view name) {
    const auto lower = lower_case(name);
    return std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".dcm", ".dicom", ".ima"},
                               [&](const char* ending) { return lower.ends_with(ending); });
}

void check_dimensions(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        throw BadInput("It holds no picture.");
    }
    if (width * height > limits::image_pixels) {
        throw BadInput(
            fmt::format("It has more than {} million pixels, which is the limit.", limits::image_pixels / 1'000'000));
    }
}

std::vector<std::uint8_t> stretched(const std::vector<std::uint16_t>& values) {
    const auto [darkest, lightest] = std::ranges::minmax(values);
    const int range = std::max(1, lightest - darkest);
    std::vector<std::uint8_t> pixels(values.size());
    std::ranges::transform(values, pixels.begin(),
                           [&](int value) { return (((value - darkest) * 255) + (range / 2)) / range; });
    return pixels;
}

DecodedImage decode_image(std::string_view bytes) {
    check_size(bytes.size(), limits::image_bytes, "It");
    DecodedImage image = at_full_size(bytes);
    const int width = image.picture.width;
    const int height = image.picture.height;
    image.aspect = static_cast<double>(width) / height;
    image.picture =
        resized(std::move(image.picture), std::min(width, largest_image_side), std::min(height, largest_image_side));
    return image;
}

} // namespace fcm
