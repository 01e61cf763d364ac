#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace fcm {

/// 16 bytes of BLAKE2b over the parts and their lengths. With a `key` (16 to 64 bytes), nobody else can compute it.
std::string short_digest(std::initializer_list<std::string_view> parts, std::string_view key = {});

/// In hexadecimal, as `sha256sum` prints it.
std::string sha256(std::string_view bytes);

/// From the operating system's cryptographic generator.
std::string random_bytes(std::size_t count);

std::string to_hex(std::string_view bytes);

} // namespace fcm
