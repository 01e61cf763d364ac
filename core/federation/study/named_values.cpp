#include "core/federation/study/named_values.h"

#include "core/base/spelling.h"
#include "core/base/text.h"

namespace fcm {
namespace {

std::string without_bars(std::string_view text) { return join(split(text, '|'), " "); }

} // namespace

std::optional<std::string> value_for(std::string_view name, std::string_view setting) {
    const std::string wanted = folded(without_bars(name));
    for (const std::string_view entry : split(setting, '|')) {
        for (auto sign = entry.find('='); sign != std::string_view::npos; sign = entry.find('=', sign + 1)) {
            if (folded(trim(entry.substr(0, sign))) == wanted) {
                return std::string(trim(entry.substr(sign + 1)));
            }
        }
    }
    return std::nullopt;
}

std::string with_value(std::string_view setting, std::string_view name, std::string_view value) {
    return fmt::format("{}{}{}={}", setting, setting.empty() ? "" : "|", without_bars(name), without_bars(value));
}

} // namespace fcm
