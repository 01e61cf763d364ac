#include "core/learning/io/model_hub.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>

#include <fmt/format.h>

namespace fcm {
namespace {

namespace fs = std::filesystem;

/// As huggingface_hub chooses it, so that the two share their downloads.
fs::path cache_folder() {
    for (const auto& [variable, below] :
         {std::pair("HF_HUB_CACHE", ""), {"HF_HOME", "hub"}, {"XDG_CACHE_HOME", "huggingface/hub"}}) {
        if (auto folder = qEnvironmentVariable(variable); !folder.isEmpty()) {
            if (folder == "~" || folder.startsWith("~/")) { // Only a shell expands it, and not in every place.
                folder.replace(0, 1, QDir::homePath());
            }
            return fs::path(folder.toStdString()) / below;
        }
    }
    return QDir::home().filesystemPath() / ".cache/huggingface/hub";
}

} // namespace

bool is_model_name(std::string_view name) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(R"((\w[\w.-]{0,95}/)?\w[\w.-]{0,95})"));
    return form.match(QString::fromUtf8(name)).hasMatch();
}

fs::path cached_model_folder(std::string_view name) {
    if (!is_model_name(name)) {
        throw SettingError(fmt::format("\"{}\" is not a model's name, such as dslim/bert-base-NER.", name));
    }
    return cache_folder() / ("models--" + join(split(name, '/'), "--"));
}

std::optional<fs::path> find_cached_model(std::string_view name) {
    std::error_code ignored;
    const auto model = cached_model_folder(name);
    if (!fs::exists(model / "refs/main", ignored)) {
        return std::nullopt;
    }
    const auto snapshot = model / "snapshots" / trim(read_file(model / "refs/main"));
    return fs::exists(snapshot / "model.safetensors", ignored) ? std::optional(snapshot) : std::nullopt;
}

std::optional<fs::path> find_model(std::string_view folder_or_name) {
    std::error_code ignored;
    if (fs::is_directory(folder_or_name, ignored)) {
        return folder_or_name;
    }
    if (!is_model_name(folder_or_name) || fs::exists(folder_or_name, ignored)) {
        return std::nullopt;
    }
    return find_cached_model(folder_or_name);
}

} // namespace fcm
