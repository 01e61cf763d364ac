#include "ui/shared/job.h"

#include "ui/shared/language.h"

namespace fcm::ui {

Job::~Job() {
    cancel();
    workers_.clear();
}

void Job::cancel() {
    for (Worker& worker : workers_) {
        worker.thread.request_stop();
    }
}

void Job::abandon() {
    cancel();
    ++generation_;
    set_running(false);
}

void Job::set_running(bool is_running) {
    if (std::exchange(is_running_, is_running) != is_running) {
        Q_EMIT running_changed(is_running);
    }
}

Job::Post Job::post_for(std::uint64_t generation) {
    return [this, generation](std::function<void()> action) {
        QMetaObject::invokeMethod(
            this,
            [this, generation, action = std::move(action)] {
                if (generation == generation_) {
                    action();
                }
            },
            Qt::QueuedConnection);
    };
}

void Job::launch(std::function<std::function<void()>(const Progress&)> work) {
    using Clock = std::chrono::steady_clock;
    cancel();
    workers_.remove_if([](const Worker& worker) { return worker.has_ended.load(); });
    Worker& worker = workers_.emplace_back();
    worker.thread = std::jthread(
        [this, &worker, work = std::move(work), post = post_for(++generation_)](const std::stop_token& stop) {
            const auto report = [&, last = Clock::time_point()](std::string_view stage, double fraction) mutable {
                if (Clock::now() - last > std::chrono::milliseconds(50)) {
                    last = Clock::now();
                    post([this, fraction, text = QString::fromUtf8(stage)] { Q_EMIT progressed(text, fraction); });
                }
            };
            std::function<void()> finish = [] {};
            try {
                finish = work(Progress(report, stop));
            } catch (const std::exception& error) {
                if (dynamic_cast<const Cancelled*>(&error) == nullptr) {
                    finish = [this, message = std::string(error.what())] { Q_EMIT failed(from_core(message)); };
                }
            }
            post([this, finish] {
                set_running(false);
                try {
                    finish();
                } catch (const std::exception& error) {
                    Q_EMIT failed(from_core(error.what()));
                }
            });
            worker.has_ended = true;
        });
    set_running(true);
}

} // namespace fcm::ui
