#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <string_view>

namespace fcm::test {

/// A temporary folder that is removed with the object.
class Scratch {
public:
    [[nodiscard]] std::filesystem::path path(std::string_view name = {}) const;
    /// Writes a file, with its folders, and returns its path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const; // NOLINT(*-nodiscard)

private:
    QTemporaryDir folder_;
};

/// A file of this repository.
std::filesystem::path source_file(std::string_view relative);

/// A file under FEDCLIMASK_TEST_DATA, or an empty path when it is absent.
std::filesystem::path outside_data(std::string_view relative);

} // namespace fcm::test
