#include "core/privacy/display.h"

#include "core/privacy/accountant.h"

#include <cmath>

namespace fcm {
namespace {

int decimals_of(double epsilon) {
    return epsilon > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(epsilon))), 0, 6) : 0;
}

std::string trimmed(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
    }
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

} // namespace

std::string show_epsilon(double epsilon) {
    if (std::isinf(epsilon)) {
        return "∞";
    }
    const int decimals = decimals_of(epsilon);
    return trimmed(round_up(epsilon, decimals), decimals);
}

std::string show_epsilon_at_least(double epsilon) {
    if (std::isinf(epsilon)) {
        return "∞";
    }
    const int decimals = decimals_of(epsilon);
    const double above = round_up(epsilon, decimals);
    return trimmed(above > epsilon ? std::max(0.0, above - std::pow(10.0, -decimals)) : above, decimals);
}

std::string percent_at_most(double share) { return fmt::format("{}%", round_up(100 * share, share < 0.1 ? 1 : 0)); }

} // namespace fcm
