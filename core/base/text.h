#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fcm {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c + ('a' - 'A')) : c; }

/// ASCII letters only; other bytes pass unchanged.
std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
/// With a space for each control character but tabs and line ends, so that it cannot steer a terminal.
std::string without_controls(std::string_view text);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Trims each part, and drops the empty ones.
std::vector<std::string> split_list(std::string_view text, char separator);

template <typename Range>
std::string join(const Range& parts, std::string_view separator) {
    std::string joined;
    bool first = true;
    for (const auto& part : parts) {
        if (!first) {
            joined += separator;
        }
        joined += part;
        first = false;
    }
    return joined;
}

/// A fast hash that is the same on every platform and in every release. Not for secrets.
constexpr std::uint64_t stable_hash(std::string_view text, std::uint64_t seed = 0) {
    std::uint64_t hash = 0xcbf29ce484222325ULL ^ seed;
    for (const char c : text) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3ULL;
    }
    hash = (hash ^ (hash >> 32U)) * 0x9e3779b97f4a7c15ULL;
    return hash ^ (hash >> 29U);
}

} // namespace fcm
