#pragma once

#include "core/workspace/workspace.h"

// A program signs in to an encrypted workspace once, and then each of its threads opens it as that person.

namespace fcm {

bool is_encrypted(const std::filesystem::path& workspace);

/// Throws Error unless it is the passphrase of one of the workspace's people, or its recovery code.
StaffMember sign_in(const std::filesystem::path& workspace, std::string_view passphrase);
/// Whose it is, without signing in as them.
std::optional<StaffMember> owner_of(const std::filesystem::path& workspace, std::string_view passphrase);
/// Whether the workspace can now be opened: it is not encrypted, or this program has signed in, or now does so with the
/// given passphrase or the keychain's. Throws Error if the given one is wrong.
bool sign_in_unasked(const std::filesystem::path& workspace);
/// Of every workspace but this one and its copies.
void sign_out_of_others(const std::filesystem::path& workspace);

inline constexpr const char* passphrase_variable = "FEDCLIMASK_WORKSPACE_PASSPHRASE";
inline constexpr const char* passphrase_file_variable = "FEDCLIMASK_WORKSPACE_PASSPHRASE_FILE";
/// By either of those two.
std::optional<std::string> given_passphrase();
/// Its first line.
std::string passphrase_in(const std::filesystem::path& file);

/// In the desktop's keychain. Throws Error if there is none.
void remember_passphrase(const std::filesystem::path& workspace, std::string_view passphrase);
/// Whether it was remembered.
bool forget_passphrase(const std::filesystem::path& workspace);

/// How a program asks for a passphrase in the middle of its work. Each returns none if there is nobody to ask.
struct Prompts {
    std::function<std::optional<std::string>(const std::filesystem::path& workspace)> to_open;
    std::function<std::optional<std::string>()> of_officer;
};
/// Set them before any other thread starts. By default nobody is asked.
Prompts& prompts();

// For Workspace.

/// The key of whoever has signed in, asking if need be. None if the workspace is not encrypted.
std::optional<std::int64_t> require_signed_in(const std::filesystem::path& workspace);
/// Throws Error if they have been removed.
StaffMember staff_member(Database& workspace, std::int64_t key);

} // namespace fcm
