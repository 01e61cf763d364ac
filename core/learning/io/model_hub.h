#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <functional>
#include <optional>

// Models by name ("dslim/bert-base-NER"), in the cache that Hugging Face's own tools use.

namespace fcm {

bool is_model_name(std::string_view name);

/// Where every revision of a model is kept. Throws SettingError if `name` is not a model's name.
std::filesystem::path cached_model_folder(std::string_view name);

/// The folder of the named model's last download, whatever files or folders have that name.
std::optional<std::filesystem::path> find_cached_model(std::string_view name);

/// The folder itself, or that of the named model's last download. Never uses the network.
std::optional<std::filesystem::path> find_model(std::string_view folder_or_name);

/// One revision of a model, as it is fetched.
class ModelDownload {
public:
    virtual ~ModelDownload() = default;

    /// Fetches a file into folder(). False if the model has no such file.
    virtual bool fetch(const std::string& file) = 0;
    [[nodiscard]] virtual std::filesystem::path folder() const = 0;
    /// Throws Error, naming the model and the hub, unless it holds.
    virtual void require(bool holds, std::string_view cause) const = 0;
};

/// Fetches a model's config.json from HF_ENDPOINT (by default the Hugging Face hub), lets `complete` fetch and check
/// the rest, and returns the folder. It blocks. Throws Error, and then an earlier download stays in use.
std::filesystem::path download_model(std::string_view name, const Progress& progress,
                                     const std::function<void(ModelDownload&)>& complete);

} // namespace fcm
