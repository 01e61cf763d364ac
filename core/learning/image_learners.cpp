#include "core/learning/image_learners.h"

#include "core/base/error.h"
#include "core/learning/engine_loader.h"
#include "core/learning/framed_learners.h"

#include <Eigen/Core>

namespace fcm {
namespace {

template <typename Number>
using RowMatrix = Eigen::Matrix<Number, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

void require_fit(const ModelShape& shape, std::span<const float> weights) {
    if (std::ssize(weights) != shape.size()) {
        throw Error("The weights are misshapen.");
    }
}

class HeadLearner final : public Learner {
public:
    HeadLearner(const ModelShape& shape, PooledExamples examples) : shape_(shape), examples_(std::move(examples)) {}

    [[nodiscard]] std::int64_t patients() const override { return std::ssize(examples_.patient_starts) - 1; }

    void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, Clip clip,
                               std::span<double> sum) const override {
        Pass pass = begin(weights);
        Eigen::MatrixXf gradient(pass.head.rows(), pass.head.cols());
        std::vector<double> total(gradient.size());
        for (const auto patient : sample) {
            const auto first = examples_.patient_starts.at(patient);
            const auto end = examples_.patient_starts.at(patient + 1);
            gradient.setZero();
            for (auto image = first; image < end; ++image) {
                read(pass, image);
                for (std::int64_t label = 0; label < shape_.outputs; ++label) {
                    const float error = logit_error(pass.input.dot(pass.head.col(label)),
                                                    examples_.targets[(image * shape_.outputs) + label]);
                    gradient.col(label) += pass.input * (error / static_cast<float>(end - first));
                }
            }
            add_clipped<float>({gradient.data(), total.size()}, clip, total);
        }
        Eigen::Map<RowMatrix<double>>(sum.data(), gradient.rows(), gradient.cols()) +=
            Eigen::Map<const Eigen::MatrixXd>(total.data(), gradient.rows(), gradient.cols());
    }

    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        Pass pass = begin(weights);
        std::vector<float> logits;
        for (std::int64_t image = 0; image < examples_.patient_starts.back(); ++image) {
            read(pass, image);
            for (const auto& column : pass.head.colwise()) {
                logits.push_back(pass.input.dot(column));
            }
        }
        return logits;
    }

private:
    struct Pass {
        Eigen::MatrixXf head; ///< A column for each label
        std::span<const float> frame;
        Eigen::VectorXf input; ///< Of the image in hand, with the bias's last
    };

    [[nodiscard]] Pass begin(std::span<const float> weights) const {
        require_fit(shape_, weights);
        return {Eigen::Map<const RowMatrix<float>>(weights.data(), shape_.inputs + 1, shape_.outputs),
                weights.last(shape_.frame), Eigen::VectorXf::Constant(shape_.inputs + 1, ModelShape::bias_input)};
    }

    void read(Pass& pass, std::int64_t image) const {
        const auto row = [this](const float* first) { return Eigen::Map<const Eigen::VectorXf>(first, shape_.inputs); };
        pass.input.head(shape_.inputs) =
            (row(&examples_.features[image * shape_.inputs]) - row(pass.frame.data())) * pass.frame.back();
    }

    ModelShape shape_;
    PooledExamples examples_;
};

class TuningLearner final : public Learner {
public:
    TuningLearner(ImageModel model, ImageExamples examples, ImageResources resources)
        : shape_(image_model_shape(model)), model_(std::move(model)), examples_(std::move(examples)),
          resources_(std::move(resources)) {}

    [[nodiscard]] std::int64_t patients() const override { return std::ssize(examples_.patient_starts) - 1; }

    void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, Clip clip,
                               std::span<double> sum) const override {
        require_fit(shape_, weights);
        learner_for(weights)->add_clipped_gradients(weights.first(shape_.learned_size()), sample, clip, sum);
    }

    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        require_fit(shape_, weights);
        if (weights.back() != 0) {
            return learner_for(weights)->logits(weights.first(shape_.learned_size()));
        }
        // Until there is a frame, the head sees nothing of an image.
        const auto biases = weights.first(shape_.layers_size()).last(shape_.outputs);
        std::vector<float> logits(examples_.targets.size());
        for (std::size_t index = 0; index < logits.size(); ++index) {
            logits[index] = biases[index % biases.size()] * ModelShape::bias_input;
        }
        return logits;
    }

    void forget_frames() const override { learners_.forget(); }

private:
    [[nodiscard]] std::shared_ptr<const Learner> learner_for(std::span<const float> weights) const {
        return learners_.of(weights.last(shape_.frame), [&] {
            return with_way_back(resources_.device, [model = framed(model_, weights), examples = examples_,
                                                     resources = resources_](const std::string& device) mutable {
                resources.device = device;
                return engine().image_learner(model, examples, resources);
            });
        });
    }

    ModelShape shape_;
    ImageModel model_;
    ImageExamples examples_;
    ImageResources resources_;
    FramedLearners learners_;
};

} // namespace

ModelShape image_model_shape(const ImageModel& model) {
    ModelShape shape = model.head();
    shape.tuned = model.size() - shape.size();
    shape.frame = shape.inputs + 1;
    return shape;
}

ImageModel framed(ImageModel model, std::span<const float> weights) {
    const auto frame = weights.last(model.head().inputs + 1);
    model.centre.assign(frame.begin(), frame.end() - 1);
    model.feature_scale = frame.back();
    return model;
}

std::unique_ptr<Learner> head_learner(const ModelShape& shape, PooledExamples examples) {
    return std::make_unique<HeadLearner>(shape, std::move(examples));
}

std::unique_ptr<Learner> tuning_learner(ImageModel model, ImageExamples examples, ImageResources resources) {
    return std::make_unique<TuningLearner>(std::move(model), std::move(examples), std::move(resources));
}

} // namespace fcm
