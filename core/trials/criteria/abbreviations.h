#pragma once

#include <map>
#include <string>

namespace fcm::trials {

/// The abbreviations that a protocol defines for itself: "atopic dermatitis (AD)".
class Abbreviations {
public:
    void learn(std::string_view text);

    /// With each of them in its long form, and without brackets that only repeat the words before them.
    [[nodiscard]] std::string spelled_out(std::string_view line) const;

private:
    std::map<std::string, std::string, std::less<>> long_forms_;
};

} // namespace fcm::trials
