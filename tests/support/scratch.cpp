#include "tests/support/scratch.h"

#include "core/base/files.h"

namespace fcm::test {

std::filesystem::path Scratch::path(std::string_view name) const {
    return std::filesystem::path(folder_.path().toStdString()) / name;
}

std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) const {
    auto file = path(name);
    std::filesystem::create_directories(file.parent_path());
    write_file(file, bytes);
    return file;
}

std::filesystem::path source_file(std::string_view relative) {
    return std::filesystem::path(FCM_SOURCE_DIR) / relative;
}

std::filesystem::path outside_data(std::string_view relative) {
    const std::filesystem::path root = qEnvironmentVariable("FEDCLIMASK_TEST_DATA").toStdString();
    return !root.empty() && std::filesystem::exists(root / relative) ? root / relative : std::filesystem::path();
}

} // namespace fcm::test
