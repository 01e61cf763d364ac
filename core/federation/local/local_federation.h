#pragma once

#include "core/federation/local/simulated_link.h"
#include "core/federation/protocol/coordinator.h"
#include "core/federation/protocol/site.h"

#include <future>

class QThreadPool;

namespace fcm {

/// The transport for a run on this computer. Sites work on a pool's threads, and their replies reach the coordinator in
/// the order of a simulated clock, so that the threads' own timing changes nothing.
class LocalFederation {
public:
    struct Traffic {
        std::array<Sent, 3> sent; ///< By Task
        std::int64_t received = 0;
    };

    LocalFederation(const std::shared_ptr<const Terms>& terms, std::vector<Site> sites, bool evaluates,
                    QThreadPool& pool);
    LocalFederation(const LocalFederation&) = delete;
    LocalFederation& operator=(const LocalFederation&) = delete;
    ~LocalFederation();

    /// Waits for the next reply and delivers it. Returns the updates that this settles.
    std::vector<SiteUpdate> advance();

    [[nodiscard]] Coordinator& coordinator() { return coordinator_; }
    [[nodiscard]] const Coordinator& coordinator() const { return coordinator_; }
    [[nodiscard]] double clock() const { return clock_; }
    [[nodiscard]] std::int64_t bytes() const { return bytes_; }
    [[nodiscard]] const Traffic& traffic(int site) const { return traffic_[site]; }

private:
    struct Flight {
        Task task;
        double asked_at;
        std::future<void> prepared;
        const std::string* reply = nullptr; ///< Once it is on its way back
    };

    void send_requests();
    void deliver(int site, const Flight& flight);

    std::shared_ptr<const Terms> terms_;
    Coordinator coordinator_;
    std::vector<Site> sites_;
    QThreadPool* pool_;
    SeededNoise chance_;
    std::vector<SimulatedLink> links_;
    double clock_ = 0;
    std::int64_t bytes_ = 0;
    std::vector<Traffic> traffic_;
    std::vector<SiteUpdate> last_journeys_;
    std::map<std::pair<double, int>, Flight> flights_; ///< By the time at which it next moves on, and site
};

} // namespace fcm
