#pragma once

#include <string>
#include <string_view>

namespace fcm {

/// A site, an operator, or whoever runs a hub.
struct Party {
    std::string name;
    std::string country; ///< ISO 3166: "DE"

    bool operator==(const Party&) const = default;
};

/// The name without spare space. Throws SettingError, naming `setting`, unless it is 1 to 64 printable characters.
std::string checked_name(std::string_view setting, std::string_view name);

/// From a code or an English name, in any letter case. Throws SettingError for anything else.
std::string country_code(std::string_view country);
/// In English: "Germany".
std::string country_name(std::string_view code);
/// "Klinikum Nord (Germany)".
std::string with_country(const Party& party);

/// Another party's words, cut short and without anything that could steer a terminal.
std::string printable(std::string_view text);

} // namespace fcm
