#include "core/learning/engine/image_learner.h"
#include "core/learning/engine/note_learner.h"

#include <ATen/Context.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fcm {
namespace {

class TorchEngine final : public Engine {
public:
    /// Each step frees what the next one needs. By default glibc hands that back to the kernel, and to fault it in
    /// again takes up to three quarters of a step.
    TorchEngine() {
#ifdef __GLIBC__
        constexpr int megabyte = 1 << 20;
        mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
        mallopt(M_TOP_PAD, 64 * megabyte);
        mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
#endif
        // TF32 keeps only ten bits of a float.
        at::globalContext().setAllowTF32CuBLAS(false);
    }

    [[nodiscard]] std::vector<std::string> devices() const override {
        std::vector<std::string> names{"cpu"};
        const int gpus = at::hasCUDA() ? at::detail::getCUDAHooks().deviceCount() : 0;
        for (int gpu = 0; gpu < gpus; ++gpu) {
            names.push_back("cuda:" + std::to_string(gpu));
        }
        return names;
    }

    [[nodiscard]] std::unique_ptr<Learner> learner(const ModelShape& shape, Examples examples,
                                                   const std::string& device) const override {
        // As for images, turning oneDNN off lets a CPU check the GPU's path.
        if (at::Device(device).is_cpu() && at::globalContext().userEnabledMkldnn()) {
            return make_cpu_note_learner(shape, std::move(examples));
        }
        return make_device_note_learner(shape, std::move(examples), at::Device(device));
    }

    [[nodiscard]] std::unique_ptr<Learner> image_learner(ImageModel model, ImageExamples examples,
                                                         ImageResources resources) const override {
        return make_image_learner(std::move(model), std::move(examples), std::move(resources));
    }

    [[nodiscard]] std::vector<float> features(const Backbone& backbone, const ImageSource& images,
                                              const ImageResources& resources) const override {
        return pooled_features(backbone, images, resources);
    }
};

} // namespace
} // namespace fcm

const fcm::Engine* fcm_engine() {
    static const fcm::TorchEngine engine;
    return &engine;
}
