#pragma once

#include <optional>
#include <string>
#include <string_view>

// The other end of core/base/helper.h.

namespace fcm::readers {

/// Caps the program's memory, and keeps a crash from writing a file's text to disk.
void confine();

/// None once the parent has gone.
std::optional<std::string> receive();
void send(std::string_view message);

} // namespace fcm::readers
