#include "core/learning/engine/recording.h"

#ifdef FCM_CUDA_GRAPHS
#include <ATen/cuda/CUDAGraph.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include <mutex>
#endif

namespace fcm {

#ifdef FCM_CUDA_GRAPHS

class Recording::Graph {
public:
    Graph(const Work& work, at::TensorList inputs) {
        for (const at::Tensor& input : inputs) {
            inputs_.push_back(input.clone());
        }
        const std::scoped_lock lock(allocator_mutex);
        // Other threads may go on using the device.
        graph_.capture_begin({}, cudaStreamCaptureModeThreadLocal);
        try {
            output_ = work(inputs_);
        } catch (...) {
            graph_.capture_end();
            release();
            throw;
        }
        graph_.capture_end();
    }

    ~Graph() try {
        const std::scoped_lock lock(allocator_mutex);
        release();
    } catch (const c10::Error&) {
        return; // A device that has failed has nothing to give back.
    }

    at::Tensor replay(at::TensorList inputs) {
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            inputs_[i].copy_(inputs[i]);
        }
        graph_.replay();
        return output_;
    }

private:
    /// A graph's memory is its own, and no later one could use it.
    void release() {
        const auto pool = graph_.pool();
        output_.reset();
        graph_.reset();
        c10::cuda::CUDACachingAllocator::emptyCache(pool);
    }

    /// LibTorch can neither give memory back nor begin a recording while another is being made.
    static inline std::mutex allocator_mutex;

    at::cuda::CUDAGraph graph_;
    std::vector<at::Tensor> inputs_;
    at::Tensor output_;
};

at::Tensor Recording::operator()(at::TensorList inputs) {
    const at::Device device = inputs.front().device();
    if (device.is_cpu()) {
        return work_(inputs);
    }
    if (!std::exchange(has_run_, true)) {
        // What a first run sets up for all the later ones must be outside the recording, and ready for other queues.
        auto output = work_(inputs);
        c10::impl::VirtualGuardImpl(device.type()).getStream(device).synchronize();
        return output;
    }
    if (!graph_) {
        graph_ = std::make_unique<Graph>(work_, inputs);
    }
    return graph_->replay(inputs);
}

#else

class Recording::Graph {};

at::Tensor Recording::operator()(at::TensorList inputs) { return work_(inputs); }

#endif

Recording::Recording(Work work) : work_(std::move(work)) {}
Recording::Recording(Recording&&) noexcept = default;
Recording::~Recording() = default;

} // namespace fcm
