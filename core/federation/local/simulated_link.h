#pragma once

#include "core/federation/study/links.h"
#include "core/privacy/noise.h"

namespace fcm {

/// How long things take on a link, in seconds.
class SimulatedLink {
public:
    /// `chance` must outlive the link.
    SimulatedLink(const Link& link, NoiseSource& chance) : link_(link), chance_(&chance) {}

    [[nodiscard]] double round_trip();
    /// Beyond the latency: the time to send a message's packets, and to send each lost one again a round trip later.
    [[nodiscard]] double transfer(std::int64_t bytes);
    /// How long the site is away when asked for its next update. Infinite if it has gone for good.
    [[nodiscard]] double absence(int updates_sent) const;
    /// Until the coordinator gives up on a site that has gone.
    [[nodiscard]] double time_to_notice() const;

private:
    Link link_;
    NoiseSource* chance_;
};

} // namespace fcm
