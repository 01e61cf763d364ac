#include "core/workflows/training/image_cohort.h"

#include "core/federation/cohort_data.h"
#include "core/learning/backbones.h"
#include "core/learning/engine_loader.h"
#include "core/workspace/confirmations.h"
#include "core/workspace/images.h"

#include <mutex>

namespace fcm {
namespace {

void fill_square(Picture picture, int side, std::span<std::uint8_t> pixels) {
    std::ranges::copy(resized(std::move(picture), side, side).pixels, pixels.begin());
}

/// Fine-tuning reads images on the engine's threads, for as long as the run lasts.
class PictureReader {
public:
    explicit PictureReader(const std::filesystem::path& path) : workspace_(path) {}

    Picture read(ImageKey key) { return from_png(png(key)); }

private:
    std::string png(ImageKey key) {
        const std::scoped_lock lock(mutex_);
        return load_png(workspace_, key);
    }

    std::mutex mutex_;
    Workspace workspace_;
};

/// Saves them batch by batch, so that a cancelled run keeps what it has done.
void add_missing_features(Workspace& workspace, std::span<const ImageKey> keys, const std::string& maker,
                          const Study& study, const Backbone& backbone, const Progress& progress) {
    std::vector<ImageKey> missing;
    std::ranges::copy_if(keys, std::back_inserter(missing),
                         [&](ImageKey key) { return load_features(workspace, key, maker).empty(); });
    if (missing.empty()) {
        return;
    }
    const ImageResources resources{.device = resolve_device(study.device), .check = [&] { progress.check(); }};
    const auto width = backbone.shape.features();
    PictureReader reader(workspace.path());
    for (double done = 0; const auto batch : missing | std::views::chunk(feature_batch(resources.device))) {
        progress.report("Looking at the images, once", done / static_cast<double>(missing.size()));
        const auto features = pooled_features(
            backbone, study.image_size, std::ssize(batch),
            [&](std::int64_t image) { return reader.read(batch[image]); }, resources);
        Transaction transaction(workspace);
        for (const auto [index, key] : std::views::enumerate(batch)) {
            save_features(workspace, key, maker, std::span(features).subspan(index * width, width));
        }
        transaction.commit();
        done += static_cast<double>(batch.size());
    }
}

} // namespace

std::vector<float> pooled_features(const Backbone& backbone, int side, std::int64_t count,
                                   const std::function<Picture(std::int64_t)>& picture,
                                   const ImageResources& resources) {
    if (side < backbone.shape.smallest_side()) {
        throw SettingError(
            fmt::format("image-size must be at least {} for this backbone.", backbone.shape.smallest_side()));
    }
    const auto read = [&](std::int64_t image, std::span<std::uint8_t> pixels) {
        fill_square(picture(image), side, pixels);
    };
    auto features = engine().features(backbone, {count, side, read}, resources);
    // An overflow on one patient's image must not show through the noise.
    constexpr float largest_feature = 1e6F;
    std::ranges::replace_if(features, [](float value) { return !(std::abs(value) <= largest_feature); }, 0.0F);
    return features;
}

std::int64_t feature_batch(std::string_view device) { return device == "cpu" ? 64 : 1024; }

Cohort build_image_cohort(Workspace& workspace, const Study& study, const std::shared_ptr<const Backbone>& backbone,
                          const Progress& progress, const CohortScope& scope) {
    if (backbone->shape.family == Family::transformer && study.tuning != Tuning::head) {
        throw SettingError(
            fmt::format("tuning must be head for a transformer. {} can be tuned further.", tunable_backbone));
    }
    const auto keys = images_to_learn_from(workspace, scope.hospital, scope.last_import);
    const auto maker = fmt::format("{} {}", features_digest(*backbone), study.image_size);
    const auto read = [reader = std::make_shared<PictureReader>(workspace.path()),
                       side = study.image_size](ImageKey key, std::span<std::uint8_t> pixels) {
        fill_square(reader->read(key), side, pixels);
    };
    CohortBuilder builder({backbone, read, [quiet = progress.quiet()] { quiet.check(); }}, study);
    add_missing_features(workspace, keys, maker, study, *backbone, progress);
    for (const auto [done, key] : std::views::enumerate(keys)) {
        progress.report("Reading images", static_cast<double>(done) / static_cast<double>(keys.size()));
        auto pooled = load_features(workspace, key, maker);
        // It throws if the image has been erased meanwhile, and its features with it.
        StoredImage image = load_image(workspace, key);
        builder.add({.key = key,
                     .hospital = std::move(image.hospital),
                     .person = std::move(image.person),
                     .pixel_hash = std::move(image.pixel_hash),
                     .sex = std::move(image.sex),
                     .age = image.age,
                     .labels = std::move(image.labels),
                     .pooled = std::move(pooled),
                     .unknown_labels = std::move(image.unknown_labels)});
    }
    return builder.finish(shared_ids(workspace));
}

} // namespace fcm
