#include "core/federation/run/quorum.h"

#include "core/privacy/checks.h"

namespace fcm {

Quorum::Quorum(const PrivacyPlan& plan, int sites, int asked) : for_the_noise_(std::max(1, plan.honest_sites)) {
    check_range("quorum", asked, 0, sites);
    const int usual = plan.in_reply(Task::train).empty() ? 1 : std::min(2, sites);
    to_go_on_ = std::max(for_the_noise_, asked > 0 ? asked : usual);
    to_start_ = std::ranges::any_of(plan.releases, &Release::is_masked) ? sites : to_go_on_;
}

Quorum::Gathering Quorum::gathering(std::ptrdiff_t accepted, std::ptrdiff_t undecided, bool is_time_up) const {
    if (undecided > 0 && !is_time_up && accepted + undecided >= to_start_) {
        return Gathering::waits;
    }
    return accepted >= to_start_ ? Gathering::starts : Gathering::fails;
}

} // namespace fcm
