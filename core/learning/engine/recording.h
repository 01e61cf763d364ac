#pragma once

#include <ATen/core/Tensor.h>

#include <memory>

namespace fcm {

/// Work that is done over and over on inputs of one shape. One image takes a GPU a thousand small operations, and to
/// ask for each takes longer than to do it. So there the work is recorded as a CUDA graph, whose replay does the very
/// same arithmetic. Elsewhere, and where the engine was built without CUDA's headers, it is simply done each time.
class Recording {
public:
    /// It must not wait for the device, nor read the host's memory. It may overwrite its inputs.
    using Work = std::function<at::Tensor(at::TensorList inputs)>;

    explicit Recording(Work work);
    Recording(Recording&&) noexcept;
    ~Recording();

    /// Within run_plan_on. The result is good until the next call.
    at::Tensor operator()(at::TensorList inputs);

private:
    class Graph;

    Work work_;
    [[maybe_unused]] bool has_run_ = false;
    std::unique_ptr<Graph> graph_;
};

} // namespace fcm
