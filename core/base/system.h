#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>

// All that the programs ask of the operating system, and that neither Qt nor the standard library offers. A port to
// another system needs another system.cpp, and .ci/check_layers.py keeps such calls out of every other file.

namespace fcm {

/// A crash then leaves no file with notes or keys in it, and the user's other programs cannot read this one's memory.
void forbid_core_dumps();
void limit_memory(std::uint64_t bytes);
/// A write past a limit on a file's size then fails as it does on a full disk, where it would have ended the program.
void survive_large_files();
/// The same for a write to a pipe that nobody reads.
void survive_closed_pipes();

bool is_terminal(std::FILE* stream);
/// Asks on the terminal, and does not show what is typed.
std::string read_hidden_line(const std::string& prompt);

/// By the system's account, which the environment cannot change.
std::string login_name();
/// Stays the same when the file is renamed, and differs for a copy. Empty if there is no such file.
std::string file_identity(const std::filesystem::path& path);

} // namespace fcm
