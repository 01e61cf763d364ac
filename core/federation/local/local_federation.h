#pragma once

#include "core/federation/local/simulated_link.h"
#include "core/federation/protocol/site.h"
#include "core/federation/run/run_recorder.h"

#include <future>

class QThreadPool;

namespace fcm {

/// The transport for a run on this computer. Sites work on a pool's threads, and their replies reach the coordinator in
/// the order of a simulated clock, so that the threads' own timing changes nothing.
class LocalFederation {
public:
    LocalFederation(const std::shared_ptr<const Terms>& terms, std::vector<Site> sites, bool evaluates,
                    QThreadPool& pool);
    LocalFederation(const LocalFederation&) = delete;
    LocalFederation& operator=(const LocalFederation&) = delete;
    ~LocalFederation();

    /// Waits for the next reply and delivers it. Returns the updates that this settles.
    std::vector<SiteUpdate> advance();

    [[nodiscard]] RunRecorder& recorder() { return recorder_; }
    [[nodiscard]] double clock() const { return clock_; }

private:
    struct Flight {
        std::future<const Reply*> answer;
        const Reply* reply = nullptr; ///< Once it is on its way back
    };

    void send_requests();

    std::shared_ptr<const Terms> terms_;
    RunRecorder recorder_;
    std::vector<Site> sites_;
    QThreadPool* pool_;
    NoiseSource chance_;
    std::vector<SimulatedLink> links_;
    double clock_ = 0;
    std::map<std::pair<double, int>, Flight> flights_; ///< By the time at which it next moves on, and site
};

} // namespace fcm
