#pragma once

#include "core/records/note_reader.h"

// Tables that list images: CheXpert's, MIMIC-CXR's, NIH ChestX-ray14's, and any with a path and labels.

namespace fcm {

namespace limits {
constexpr std::size_t listed_images = 2'000'000;
} // namespace limits

/// What becomes of a finding that is marked -1.
enum class Uncertain : std::uint8_t { negative, positive, skip };

struct ListedImage {
    std::string path; ///< As written, but with forward slashes
    std::string patient_id;
    std::string hospital;
    std::string sex;
    std::optional<int> age;
    std::vector<std::string> labels;
    std::size_t row = 0;
    std::vector<std::string> unknown_labels;
};

struct ImageList {
    std::filesystem::path file;
    /// The findings that have a column each. An image without one of them is known not to show it.
    std::vector<std::string> label_columns;
    std::vector<ListedImage> images;
    std::vector<Skipped> skipped;
    std::int64_t uncertain_rows = 0;
};

/// Those of the paths, and of the files at the top of a folder among them, that are lists of images. A table with a
/// column of text holds notes, unless the options choose its path column.
std::vector<std::filesystem::path> image_lists_among(const std::vector<std::filesystem::path>& paths,
                                                     const ReadOptions& options);

/// Opens no image. Bad input throws an Error that names the file, the row and the cause.
ImageList read_image_list(const std::filesystem::path& file, const ReadOptions& options,
                          Uncertain uncertain = Uncertain::negative, const Progress& progress = {});

struct ImageSink {
    /// The file's bytes, as they are.
    std::function<void(const ListedImage&, std::string&& bytes)> image;
    std::function<void(const ListedImage&, std::string reason)> missing;
};

/// Streams a list's files, one at a time. They are looked for by name, with any ending, in the folders and archives of
/// `places`. Without any, they are where the list says or, if none is there, in the folders and archives beside it.
void read_listed_images(const ImageList& list, const std::vector<std::filesystem::path>& places, const ImageSink& sink,
                        const Progress& progress = {});

} // namespace fcm
