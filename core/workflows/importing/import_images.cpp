#include "core/workflows/importing/import_images.h"

#include "core/base/digest.h"
#include "core/base/pipeline.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/images/image_file.h"

namespace fcm {
namespace {

namespace fs = std::filesystem;

struct ImageFile {
    const ListedImage* listed = nullptr;
    std::string bytes;
    std::string problem;
};

struct Packed {
    NewImage image;
    std::string problem;
};

Packed pack(const ImageFile& file, const ImageList& list, std::string_view hospital) {
    if (!file.problem.empty()) {
        return {.problem = file.problem};
    }
    try {
        const DecodedImage decoded = decode_image(file.bytes);
        const auto& pixels = decoded.picture.pixels;
        Packed packed{{.listed = *file.listed,
                       .dicom_ids = decoded.dicom_ids,
                       .png = to_png(decoded.picture),
                       .pixel_hash = to_hex(short_digest(
                           {std::to_string(decoded.picture.width), std::string(pixels.begin(), pixels.end())})),
                       .aspect = decoded.aspect,
                       .file_bytes = std::ssize(file.bytes)}};
        ListedImage& listed = packed.image.listed;
        hospital = hospital.empty() ? trim(file.listed->hospital) : hospital;
        listed.hospital = hospital.empty() ? default_hospital : hospital;
        // Archives name DICOM files and their folders after the patient, the study and the image's own UID.
        listed.path = decoded.is_dicom ? origin_of(list.file.filename().string(), listed.row) : listed.path;
        return packed;
    } catch (const BadInput& cause) {
        return {.problem = cause.what()};
    }
}

/// The request's other paths. A folder that is there for its lists is searched only if they lead nowhere.
std::vector<fs::path> places_in(const ImportRequest& request, const std::vector<fs::path>& lists) {
    auto places = request.paths;
    std::erase_if(places, [&](const fs::path& path) {
        return std::ranges::any_of(lists, [&](const fs::path& list) {
            return list == path || (!std::ranges::contains(request.paths, list) && list == path / list.filename());
        });
    });
    return places;
}

} // namespace

ImportRecord add_images(Workspace& workspace, const std::string& source, const std::vector<fs::path>& lists,
                        const ImportRequest& request, const Progress& progress) {
    if (!request.labels_file.empty()) {
        throw SettingError("A second file of labels is for notes. Images take theirs from the table that lists them.");
    }
    ImportWriter writer(workspace, source, false, !trim(request.hospital).empty());
    std::string first_skip;
    const auto skip = [&](const Skipped& skipped) {
        first_skip = first_skip.empty() ? fmt::format(" Skipped {}: {}", skipped.origin, skipped.reason) : first_skip;
        writer.skip(skipped);
    };
    std::int64_t uncertain = 0;
    for (const auto& path : lists) {
        progress.report("Reading the list of images");
        const ImageList list = read_image_list(path, request.reading, request.uncertain, progress);
        uncertain += list.uncertain_rows;
        std::ranges::for_each(list.skipped, skip);
        Pipeline<ImageFile, Packed> pipeline(
            [&](const ImageFile& file) {
                progress.check();
                return pack(file, list, trim(request.hospital));
            },
            [&](ImageFile& file, Packed& packed) {
                if (packed.problem.empty()) {
                    writer.add(packed.image, list.label_columns);
                } else {
                    skip({file.listed->path, packed.problem});
                }
            });
        read_listed_images(list, places_in(request, lists),
                           {[&](const ListedImage& listed, std::string&& bytes) {
                                const auto size = bytes.size();
                                pipeline.push({&listed, std::move(bytes)}, size);
                            },
                            [&](const ListedImage& listed, std::string reason) {
                                pipeline.push({&listed, {}, std::move(reason)}, 0);
                            }},
                           progress);
        pipeline.finish();
    }
    if (writer.record().added + writer.record().repeated == 0) {
        throw Error(fmt::format("{}: no images were found.{}", source, first_skip));
    }
    ImportRecord record = writer.commit(progress);
    record.uncertain = uncertain;
    return record;
}

} // namespace fcm
