#pragma once

#include <optional>
#include <string>

// The desktop's keychain, through the Secret Service that GNOME Keyring, KWallet and KeePassXC offer. A secret is filed
// under an `id`, which is no secret.

namespace fcm::keychain {

/// None also where there is no keychain, or it is locked.
std::optional<std::string> find(const std::string& id);
/// Throws Error where there is no keychain, or it is locked. People see the `label`.
void store(const std::string& id, const std::string& label, const std::string& secret);
/// Whether there was one.
bool remove(const std::string& id);

} // namespace fcm::keychain
