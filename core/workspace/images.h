#pragma once

#include "core/records/images/picture.h"
#include "core/workspace/catalogue.h"

// The images of a workspace: their pixels, and what their list said of them. Nothing else of a file is kept.

namespace fcm {

/// An image's row in one workspace. Never reused.
using ImageKey = std::int64_t;

struct StoredImage {
    ImageKey key = 0;
    std::string hospital;
    std::string patient_id; ///< As its list gave it
    Person person;          ///< Known by a keyed hash, if only a DICOM file gave their id
    std::string name;
    std::string sex;
    std::optional<int> age;
    std::vector<std::string> labels;
    std::vector<std::string> unknown_labels;
    std::string pixel_hash;
    double aspect = 1;
    bool is_opted_out = false;
};

/// Both throw Error if the image has been erased.
StoredImage load_image(Workspace& workspace, ImageKey key);
std::string load_png(Workspace& workspace, ImageKey key);

/// In the order of import. The filter's search is for a whole patient id or a part of a name, and its status is either
/// `opted_out` or stands for all the others.
std::vector<ImageKey> find_images(Workspace& workspace, const NoteFilter& filter);

/// As list_hospitals and list_labels, with images for notes.
std::vector<HospitalRecord> list_image_hospitals(Workspace& workspace);
std::vector<LabelRecord> list_image_labels(Workspace& workspace);
std::int64_t count_images(Workspace& workspace);
/// Of the files that the images came from, without those who opted out.
std::int64_t image_file_bytes(Workspace& workspace);

/// What a backbone made of an image, under a name that says which backbone and at which size. Empty if none is saved.
std::vector<float> load_features(Workspace& workspace, ImageKey key, std::string_view maker);
void save_features(Workspace& workspace, ImageKey key, std::string_view maker, std::span<const float> features);

/// Without those who opted out. At the hospital of that name, or at all if it is empty.
std::vector<ImageKey> images_to_learn_from(Workspace& workspace, std::string_view hospital,
                                           std::optional<std::int64_t> last_import);

} // namespace fcm
