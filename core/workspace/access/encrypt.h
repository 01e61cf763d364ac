#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <string>

namespace fcm {

/// Who can open a workspace once it is encrypted.
struct FirstPeople {
    std::string officer; ///< A name
    /// If the workspace has an officer's passphrase already, it must be that one.
    std::string officer_passphrase;
    /// With a passphrase of their own, the program goes on as this researcher and not as the officer.
    std::string researcher;
    std::string researcher_passphrase;
    std::string recovery_code; ///< From make_recovery_code, or empty for none
};

/// Replaces the file with an encrypted copy, overwrites the old one, and signs in. It needs as much free disk as the
/// workspace's size. If it fails or is killed, the workspace is whole, and either encrypted or not.
void encrypt_workspace(const std::filesystem::path& path, const FirstPeople& people, const Progress& progress = {});

/// Whether the next records would be the first in a workspace that is not encrypted, or not yet made.
bool awaits_first_records(const std::filesystem::path& path);

} // namespace fcm
