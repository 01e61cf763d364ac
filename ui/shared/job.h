#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <list>
#include <thread>

namespace fcm::ui {

/// Runs one piece of work at a time off the window's thread. A newer one cancels the older, whose result is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the window's thread, unless the work has been superseded by then.
    using Post = std::function<void(std::function<void()>)>;

    using QObject::QObject;
    /// Cancels, and waits for the work to notice.
    ~Job() override;

    /// `work(progress)` must own copies of its inputs. `done(result)` runs on the window's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work),
                done = std::move(done)](const Progress& progress) mutable -> std::function<void()> {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result]() mutable { done(std::move(*result)); };
        });
    }

    /// For partial results of the work that is started next.
    [[nodiscard]] Post post_for_next() { return post_for(generation_ + 1); }

    /// Asks the work to stop. If it completes all the same, as a write may, its result still arrives.
    void cancel();
    /// Cancels, and drops any result.
    void abandon();
    [[nodiscard]] bool is_running() const { return is_running_; }

Q_SIGNALS:
    void running_changed(bool is_running);
    /// `fraction` is negative when unknown.
    void progressed(const QString& stage, double fraction);
    void failed(const QString& message);

private:
    struct Worker {
        std::atomic<bool> has_ended = false;
        std::jthread thread;
    };

    void launch(std::function<std::function<void()>(const Progress&)> work);
    Post post_for(std::uint64_t generation);
    void set_running(bool is_running);

    std::list<Worker> workers_;
    std::uint64_t generation_ = 0;
    bool is_running_ = false;
};

} // namespace fcm::ui
