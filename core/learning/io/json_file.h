#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>

namespace fcm {

/// Throws Error, naming the file, unless it holds a JSON object.
nlohmann::json read_json_object(const std::filesystem::path& path);

} // namespace fcm
