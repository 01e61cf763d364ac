#pragma once

#include <filesystem>
#include <string_view>

namespace fcm {

/// For their owner's eyes only. None replaces an older file until all have been written.
void write_private_files(std::initializer_list<std::pair<std::filesystem::path, std::string_view>> contents);

} // namespace fcm
