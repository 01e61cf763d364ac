#pragma once

#include "core/federation/study/privacy_plan.h"

namespace fcm {

/// How many sites a study needs: one rule, whatever carries its messages.
class Quorum {
public:
    /// `asked` is the operator's wish. 0 means two for training, and one for a question.
    Quorum(const PrivacyPlan& plan, int sites, int asked = 0);

    /// A secure sum's terms hold every site's key, so it starts only with them all.
    [[nodiscard]] int to_start() const { return to_start_; }
    /// Never fewer than those whose noise the ε relies on. A run that is being stopped needs only those.
    [[nodiscard]] int to_go_on(bool is_stopping = false) const { return is_stopping ? for_the_noise_ : to_go_on_; }

    enum class Gathering : std::uint8_t { waits, starts, fails };
    /// It waits for the sites that have not answered, while there is time and they could still make a difference.
    [[nodiscard]] Gathering gathering(std::ptrdiff_t accepted, std::ptrdiff_t undecided, bool is_time_up) const;

private:
    int for_the_noise_;
    int to_go_on_;
    int to_start_;
};

} // namespace fcm
