#include "app/readers/helper_side.h"

#include "core/base/helper.h"
#include "core/base/system.h"

#include <cstdio>

namespace fcm::readers {

void confine() {
    forbid_core_dumps();
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer) // They reserve terabytes.
    limit_memory(Helper::memory_bytes);
#endif
}

std::optional<std::string> receive() {
    std::uint64_t size = 0;
    if (std::fread(&size, sizeof size, 1, stdin) != 1) {
        return std::nullopt;
    }
    std::string message(size, '\0');
    return std::fread(message.data(), 1, size, stdin) == size ? std::optional(std::move(message)) : std::nullopt;
}

void send(std::string_view message) {
    const std::uint64_t size = message.size();
    if (std::fwrite(&size, sizeof size, 1, stdout) != 1 || std::fwrite(message.data(), 1, size, stdout) != size ||
        std::fflush(stdout) != 0) {
        std::_Exit(1);
    }
}

} // namespace fcm::readers
