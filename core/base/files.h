#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace fcm {

struct OutputKind;

/// The whole file, or an embedded resource (":/rules/..."). Throws Error, naming the file.
std::string read_file(const std::filesystem::path& path);

/// Replaces the file atomically.
void write_file(const std::filesystem::path& path, std::string_view bytes);
/// The same where a user has chosen the name, and so only if the old file is of this kind.
void write_file(const std::filesystem::path& path, std::string_view bytes, const OutputKind& kind);

/// The folder that holds the programs' `bin`, `lib` and `share`.
std::filesystem::path install_prefix();

} // namespace fcm
