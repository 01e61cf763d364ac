#pragma once

#include "core/base/error.h"

#include <functional>
#include <stop_token>
#include <string_view>
#include <utility>

namespace fcm {

/// How long work reports to its caller and learns that it should stop. The default does neither.
class Progress {
public:
    /// `fraction` is in 0..1, or negative when unknown. Called on the working thread.
    using Listener = std::function<void(std::string_view stage, double fraction)>;

    Progress() = default;
    explicit Progress(Listener listener, std::stop_token stop = {})
        : listener_(std::move(listener)), stop_(std::move(stop)) {}

    /// Throws Cancelled once a stop has been requested.
    void check() const {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
    }

    void report(std::string_view stage, double fraction = -1) const {
        check();
        if (listener_) {
            listener_(stage, fraction);
        }
    }

    /// The same cancellation, without reports: for the inner steps of a job that reports for them.
    [[nodiscard]] Progress quiet() const { return Progress({}, stop_); }
    [[nodiscard]] const std::stop_token& stop_token() const { return stop_; }

private:
    Listener listener_;
    std::stop_token stop_;
};

} // namespace fcm
