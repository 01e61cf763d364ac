#pragma once

#include "core/federation/protocol/coordinator.h"

namespace fcm {

/// A coordinator, and the record of its run: on this computer, through a hub or under Flower. It sees released values
/// only. Times are seconds since the run began, on the clock of whatever carries the messages.
class RunRecorder {
public:
    /// `evaluates` is as for Coordinator.
    explicit RunRecorder(std::shared_ptr<const Terms> terms, bool evaluates = true);

    /// Pass requests and replies through the two functions below, so that they are recorded.
    [[nodiscard]] Coordinator& coordinator() { return coordinator_; }
    [[nodiscard]] const Coordinator& coordinator() const { return coordinator_; }

    std::vector<Coordinator::Outgoing> take_requests(double now);
    void receive(int site, std::string_view reply, double now);
    /// Brings the curve up to date. The updates are the caller's to keep, since they grow with the run.
    std::vector<SiteUpdate> take_updates(double now);

    /// From the noised scores.
    [[nodiscard]] const std::vector<CurvePoint>& points() const { return points_; }
    /// With what has been spent and sent so far.
    [[nodiscard]] CurvePoint point_at(double step, double auroc, double now) const;
    /// With the model as it stands, and no updates.
    [[nodiscard]] RunResult result(double now) const;

    /// As Coordinator's.
    [[nodiscard]] std::string save() const;
    void restore(std::string_view saved, const std::function<std::string(std::uint32_t)>& request);

private:
    struct Traffic {
        std::array<std::int64_t, 3> messages{}; ///< Sent, by Task
        std::array<std::int64_t, 3> bytes{};
        std::int64_t received = 0;
        double asked_at = 0; ///< For the last update
        double arrived_at = 0;
        std::int64_t update_bytes = 0;
    };

    static void visit_record(auto& visit, auto& run);
    /// Gives the coordinator's updates their times and sizes, before their sites are asked again.
    void note_updates(double now);
    [[nodiscard]] std::int64_t bytes() const;

    std::shared_ptr<const Terms> terms_;
    Coordinator coordinator_;
    std::vector<Traffic> traffic_;
    std::vector<SiteUpdate> updates_; ///< Not yet taken
    std::vector<CurvePoint> points_;
    Evaluation last_evaluation_;
};

} // namespace fcm
