#pragma once

#include <QThreadPool>

#include <deque>
#include <functional>
#include <future>
#include <vector>

namespace fcm {

/// Works on items in parallel, and hands the results back in order, on the calling thread, in bounded memory.
template <typename Item, typename Result>
class Pipeline {
public:
    /// With `threads` 0, one for each core.
    Pipeline(std::function<Result(const Item&)> work, std::function<void(Item&, Result&)> consume, int threads = 0)
        : work_(std::move(work)), consume_(std::move(consume)) {
        pool_.setMaxThreadCount(threads > 0 ? threads : QThread::idealThreadCount());
    }

    void push(Item item, std::size_t bytes) {
        constexpr std::size_t batch_bytes = 1U << 17U;
        filling_.push_back(std::move(item));
        filled_bytes_ += bytes + sizeof(Item);
        if (filled_bytes_ >= batch_bytes) {
            dispatch();
        }
    }

    void finish() {
        if (!filling_.empty()) {
            dispatch();
        }
        while (!running_.empty()) {
            consume_oldest();
        }
    }

private:
    using Batch = std::vector<std::pair<Item, Result>>;

    void dispatch() {
        auto task =
            std::make_shared<std::packaged_task<Batch()>>([this, items = std::exchange(filling_, {})]() mutable {
                Batch batch;
                for (Item& item : items) {
                    Result result = work_(item);
                    batch.emplace_back(std::move(item), std::move(result));
                }
                return batch;
            });
        filled_bytes_ = 0;
        running_.push_back(task->get_future());
        const int threads = pool_.maxThreadCount();
        if (threads == 1) {
            (*task)();
        } else {
            pool_.start([task] { (*task)(); });
        }
        if (std::ssize(running_) > 3 * threads) {
            consume_oldest();
        }
    }

    void consume_oldest() {
        Batch batch = running_.front().get();
        running_.pop_front();
        for (auto& [item, result] : batch) {
            consume_(item, result);
        }
    }

    std::function<Result(const Item&)> work_;
    std::function<void(Item&, Result&)> consume_;
    std::vector<Item> filling_;
    std::size_t filled_bytes_ = 0;
    std::deque<std::future<Batch>> running_;
    QThreadPool pool_; ///< Last, so that its threads end before what they use
};

} // namespace fcm
