#include "core/base/file_walk.h"
#include "core/learning/engine_loader.h"
#include "core/records/bad_input.h"
#include "core/records/images/image_file.h"
#include "core/records/images/image_list.h"
#include "core/workflows/models/predict.h"
#include "core/workflows/training/image_cohort.h"
#include "core/workspace/images.h"

namespace fcm {
namespace {

/// Gathers pictures until there are enough to keep the device busy.
class ImageScorer {
public:
    ImageScorer(const Model& model, const PredictionSink& sink, int threads, const Progress& progress)
        : model_(&model), sink_(&sink),
          resources_{.device = resolve_device("auto"), .threads = threads, .check = [&progress] { progress.check(); }} {
    }

    void add(Prediction prediction, Picture picture) {
        waiting_.emplace_back(std::move(prediction), std::move(picture));
        if (std::ssize(waiting_) == feature_batch(resources_.device)) {
            flush();
        }
    }

    void flush() {
        if (waiting_.empty()) {
            return;
        }
        const Backbone& network = *model_->network;
        const auto features = pooled_features(
            network, model_->image_size, std::ssize(waiting_),
            [this](std::int64_t image) { return waiting_[image].second; }, resources_);
        const auto width = network.shape.features();
        for (auto&& [prediction, own] :
             std::views::zip(waiting_ | std::views::keys, features | std::views::chunk(width))) {
            prediction.score(*model_, dense_features(own));
            (*sink_)(std::move(prediction));
        }
        waiting_.clear();
    }

private:
    const Model* model_;
    const PredictionSink* sink_;
    ImageResources resources_;
    std::vector<std::pair<Prediction, Picture>> waiting_;
};

} // namespace

void predict_image_files(const Model& model, const FileJob& job, const PredictionSink& sink) {
    ImageScorer scorer(model, sink, job.threads, job.progress);
    bool has_image = false;
    const auto skip = [&](const std::string& name, std::string reason) {
        if (job.skipped) {
            job.skipped({name, std::move(reason)});
        }
    };
    const auto add = [&](const ListedImage& image, std::string_view bytes) {
        try {
            scorer.add({.id = image.path, .patient_id = image.patient_id, .outcomes = Outcomes::of(image)},
                       decode_image(bytes).picture);
            has_image = true;
        } catch (const BadInput& cause) {
            skip(image.path, cause.what());
        }
    };
    // A folder stands for all of its images, even if it also holds a list of some.
    auto lists = image_lists_among(job.paths, job.reading);
    std::erase_if(lists, [&](const auto& list) { return !std::ranges::contains(job.paths, list); });
    auto places = job.paths;
    std::erase_if(places, [&](const auto& path) { return std::ranges::contains(lists, path); });
    for (const auto& path : lists) {
        const ImageList list = read_image_list(path, job.reading, Uncertain::negative, job.progress);
        for (const Skipped& row : list.skipped) {
            skip(row.origin, row.reason);
        }
        read_listed_images(list, places,
                           {[&](const ListedImage& image, std::string&& bytes) { add(image, bytes); },
                            [&](const ListedImage& image, std::string reason) { skip(image.path, std::move(reason)); }},
                           job.progress);
    }
    const auto visit = [&](const ByteSource& file, bool is_listed) {
        if (is_listed || is_named_as_image(file.name()) || starts_as_image(file.head())) {
            add({file.name()}, file.open()->read_up_to(limits::image_bytes + 1));
        }
        return true;
    };
    if (lists.empty()) {
        walk_files(places, {}, visit, job.progress, "Scoring images");
    }
    scorer.flush();
    if (!has_image) {
        throw Error("The model scores images, and no PNG, JPEG or DICOM file that can be read was found.");
    }
}

void predict_stored_images(const Model& model, Workspace& workspace, const PredictionSink& sink,
                           const Progress& progress) {
    if (count_images(workspace) == 0) {
        throw Error("The model scores images, and this workspace has none.");
    }
    ImageScorer scorer(model, sink, 0, progress);
    const auto keys = find_images(workspace, {.status = NoteStatus::to_review});
    for (const auto [done, key] : std::views::enumerate(keys)) {
        progress.report("Scoring images", static_cast<double>(done) / static_cast<double>(keys.size()));
        const StoredImage image = load_image(workspace, key);
        scorer.add({.id = image.name, .patient_id = image.patient_id}, from_png(load_png(workspace, key)));
    }
    scorer.flush();
}

} // namespace fcm
