#pragma once

#include <filesystem>
#include <string_view>

// Files for their owner's eyes only. Each function throws Error, naming the file.

namespace fcm {

/// None replaces an older file until all have been written.
void write_private_files(std::initializer_list<std::pair<std::filesystem::path, std::string_view>> contents);

/// Makes the folder too, and replaces the file atomically.
void write_private_file(const std::filesystem::path& path, std::string_view bytes);

/// Makes the folder and an empty file unless there is one already, and returns `path`.
std::filesystem::path touch_private_file(const std::filesystem::path& path);

} // namespace fcm
