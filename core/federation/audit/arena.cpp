#include "core/federation/audit/attacks.h"

namespace fcm::auditing {

std::vector<Guess> Arena::toss(int canaries) {
    std::vector<double> lots(canaries);
    coins_.fill_uniform(lots);
    return lots | std::views::transform([](double lot) { return Guess{.is_member = lot < 0.5}; }) |
           std::ranges::to<std::vector>();
}

Outlet Arena::outlet(std::vector<Release> releases) {
    if (options.tamper) {
        std::ranges::for_each(releases, options.tamper);
    }
    return {std::move(releases), study.seed.value_or(0), streams_++};
}

std::vector<Guess> Arena::in_runs(int at_once, const std::function<std::vector<Guess>(int)>& run) const {
    std::vector<Guess> guesses;
    while (std::ssize(guesses) < options.canaries) {
        const auto done = static_cast<int>(guesses.size());
        options.progress.report("Attacking", static_cast<double>(done) / options.canaries);
        guesses.append_range(run(std::min(at_once, options.canaries - done)));
    }
    return guesses;
}

} // namespace fcm::auditing
