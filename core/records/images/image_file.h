#pragma once

#include "core/records/images/picture.h"
#include "core/records/patients/subject.h"

namespace fcm {

namespace limits {
constexpr std::size_t image_bytes = 256U << 20U;
constexpr std::int64_t image_pixels = 64'000'000;
} // namespace limits

/// The side at which ImageNet networks are trained. No more of an image is kept.
inline constexpr int largest_image_side = 224;

struct DecodedImage {
    Picture picture;   ///< A side longer than largest_image_side is squeezed to it
    double aspect = 1; ///< The file's width over its height
    bool is_dicom = false;
    std::vector<PatientId> dicom_ids; ///< The main one first. Never to be stored.
};

/// Whether a file starts as PNG, JPEG or DICOM does.
bool starts_as_image(std::string_view head);
bool is_named_as_image(std::string_view name);

/// Tells the format by the bytes. Throws BadInput with a sentence that says why they cannot be used, and quotes nothing
/// of them. Any thread may call it.
DecodedImage decode_image(std::string_view bytes);

} // namespace fcm
