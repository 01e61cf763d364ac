#include "core/federation/local/simulated_link.h"

namespace fcm {
namespace {

/// What one Ethernet frame carries over TCP.
constexpr std::int64_t packet_bytes = 1460;

} // namespace

double SimulatedLink::round_trip() {
    double lot = 0.5;
    if (link_.jitter > 0) {
        chance_->fill_uniform({&lot, 1});
    }
    return (link_.latency + (link_.jitter * ((2 * lot) - 1))) / 1000;
}

double SimulatedLink::transfer(std::int64_t bytes) {
    double waiting = 0;
    std::vector<double> lots(link_.loss > 0 ? (bytes + packet_bytes - 1) / packet_bytes : 0);
    while (!lots.empty()) {
        chance_->fill_uniform(lots);
        std::erase_if(lots, [this](double lot) { return 100 * lot >= link_.loss; });
        bytes += std::ssize(lots) * packet_bytes;
        waiting += lots.empty() ? 0 : round_trip();
    }
    return waiting + (link_.bandwidth ? 8 * static_cast<double>(bytes) / (*link_.bandwidth * 1e6) : 0);
}

double SimulatedLink::absence(int updates_sent) const {
    return updates_sent == link_.drops_after ? link_.returns_in.value_or(std::numeric_limits<double>::infinity()) : 0;
}

double SimulatedLink::time_to_notice() const { return 1 + ((link_.latency + link_.jitter) / 1000); }

} // namespace fcm
