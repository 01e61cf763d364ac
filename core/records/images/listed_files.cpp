#include "core/base/digest.h"
#include "core/base/file_walk.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/images/image_file.h"
#include "core/records/images/image_list.h"

#include <fmt/format.h>

#include <unordered_map>

namespace fcm {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view stage = "Reading images";
constexpr const char* not_found = phrase("There is no such file.");

/// CheXpert's paths start with the folder that its lists are in, and that folder may have been renamed.
std::optional<fs::path> find_beside(const fs::path& folder, std::string_view path) {
    const auto slash = path.find('/');
    const auto top = path.substr(0, slash);
    std::error_code unreadable;
    if (fs::is_regular_file(folder / path, unreadable)) {
        return folder / path;
    }
    if (slash != std::string_view::npos && (top == folder.filename() || lower_case(top).starts_with("chexpert")) &&
        fs::is_regular_file(folder / path.substr(slash + 1), unreadable)) {
        return folder / path.substr(slash + 1);
    }
    return std::nullopt;
}

void deliver_file(const ListedImage& image, const fs::path& file, const ImageSink& sink) {
    std::string bytes;
    try {
        check_size(fs::file_size(file), limits::image_bytes, "It");
        bytes = file_stream(file)->read_up_to(limits::image_bytes + 1);
    } catch (const std::runtime_error& error) {
        sink.missing(image, error.what());
        return;
    }
    sink.image(image, std::move(bytes));
}

/// Copies of a data set are often converted to another format, with the list left as it was.
std::string search_key(std::string_view path) {
    return lower_case(
        fs::path(is_named_as_image(path) ? path.substr(0, path.rfind('.')) : path).lexically_normal().string());
}

/// Gives each file to the rows whose path its own ends with.
class Search {
public:
    Search(const ImageList& list, const ImageSink& sink) : list_(&list), sink_(&sink) {
        for (const ListedImage& image : list.images) {
            wanted_[search_key(image.path)].images.push_back(&image);
        }
    }

    void offer(const ByteSource& file) {
        const auto key = search_key(file.name());
        auto found = wanted_.find(key);
        for (auto slash = key.find('/'); found == wanted_.end() && slash != std::string::npos;
             slash = key.find('/', slash + 1)) {
            found = wanted_.find(key.substr(slash + 1));
        }
        if (found == wanted_.end()) {
            return;
        }
        auto& [images, digest] = found->second;
        const auto bytes = file.open()->read_up_to(limits::image_bytes + 1);
        const auto earlier = std::exchange(digest, short_digest({bytes}));
        if (!earlier.empty() && earlier != digest) {
            throw Error(fmt::format("{}, row {}: two different files could be {}, and one is {}. Give the folder or "
                                    "archive that holds the images after the table.",
                                    list_->file.string(), images.front()->row, images.front()->path, file.name()));
        }
        for (const ListedImage* image : images | std::views::take(earlier.empty() ? images.size() : 0)) {
            sink_->image(*image, std::string(bytes));
        }
    }

    void report_missing() const {
        for (const ListedImage& image : list_->images) {
            if (wanted_.at(search_key(image.path)).digest.empty()) {
                sink_->missing(image, not_found);
            }
        }
    }

private:
    struct Wanted {
        std::vector<const ListedImage*> images;
        std::string digest; ///< Of its file, once that is found
    };

    const ImageList* list_;
    const ImageSink* sink_;
    std::unordered_map<std::string, Wanted> wanted_;
};

} // namespace

void read_listed_images(const ImageList& list, const std::vector<fs::path>& places, const ImageSink& sink,
                        const Progress& progress) {
    const auto folder = fs::absolute(list.file).lexically_normal().parent_path();
    const auto is_beside = [&](const ListedImage& image) { return find_beside(folder, image.path).has_value(); };
    if (places.empty() && std::ranges::any_of(list.images, is_beside)) {
        for (const auto [done, image] : std::views::enumerate(list.images)) {
            progress.report(stage, static_cast<double>(done) / static_cast<double>(list.images.size()));
            if (const auto file = find_beside(folder, image.path)) {
                deliver_file(image, *file, sink);
            } else {
                sink.missing(image, not_found);
            }
        }
        return;
    }
    Search search(list, sink);
    const auto visit = [&](const ByteSource& file, bool is_listed) {
        if (is_listed && !is_named_as_image(file.name()) && !starts_as_image(file.head())) {
            throw Error(file.name() +
                        ": it is neither an image nor a list of them. Import notes and images separately.");
        }
        search.offer(file);
        return true;
    };
    walk_files(places.empty() ? std::vector{folder} : places, {}, visit, progress, stage);
    search.report_missing();
}

} // namespace fcm
