#pragma once

#include "core/learning/engine/engine.h"

#include <map>
#include <mutex>

namespace fcm {

/// The engine's learners have one frame each. A run has one too, and so has each of its baselines.
class FramedLearners {
public:
    template <typename Make>
    [[nodiscard]] std::shared_ptr<const Learner> of(std::span<const float> frame, const Make& make) const {
        const std::vector key(frame.begin(), frame.end());
        const std::scoped_lock lock(mutex_);
        if (!learners_.contains(key)) {
            if (learners_.size() == most_frames) {
                learners_.erase(learners_.begin());
            }
            learners_.emplace(key, make());
        }
        return learners_.at(key);
    }

    void forget() const {
        const std::scoped_lock lock(mutex_);
        learners_.clear();
    }

private:
    static constexpr std::size_t most_frames = 8;

    mutable std::mutex mutex_;
    mutable std::map<std::vector<float>, std::shared_ptr<const Learner>> learners_;
};

} // namespace fcm
