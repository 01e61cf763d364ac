#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fcm {

/// What a setting such as "Heart=heart failure|Lung=asthma" gives for a name, in any letter case. The name may itself
/// hold an equals sign.
std::optional<std::string> value_for(std::string_view name, std::string_view setting);

/// The setting with one more entry.
std::string with_value(std::string_view setting, std::string_view name, std::string_view value);

} // namespace fcm
