#pragma once

#include "core/workspace/access/encrypt.h"

#include <optional>

namespace fcm::cli {

/// By the workspace passphrase that a script gives, which is the officer's unless FEDCLIMASK_PASSPHRASE is another. A
/// script gets no recovery code, since its output may be logged.
std::optional<FirstPeople> given_people(const std::string& officer_name);
/// The same, or else from the terminal. None if there is no terminal.
std::optional<FirstPeople> given_or_asked_people(const std::string& officer_name, bool has_officer = false);

void tell_recovery_code(const std::optional<FirstPeople>& people);

} // namespace fcm::cli
