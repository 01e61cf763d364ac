#include "core/learning/engine/image_problem.h"
#include "core/learning/engine/plain_gradient.h"
#include "core/learning/engine_loader.h"
#include "core/learning/feature_frame.h"
#include "core/learning/image_learners.h"
#include "core/privacy/release.h"
#include "tests/support/test_main.h"

#include <cmath>

namespace fcm {
namespace {

double distance(const auto& one, const auto& other) {
    double squares = 0;
    for (const auto [a, b] : std::views::zip(one, other)) {
        squares += std::pow(a - b, 2);
    }
    return std::sqrt(squares);
}

double length(const auto& values) { return distance(values, std::views::repeat(0.0)); }

std::vector<float> with_frame(const ImageProblem& problem) {
    auto weights = problem.weights;
    weights.append_range(problem.model.centre);
    weights.push_back(problem.model.feature_scale);
    return weights;
}

std::unique_ptr<Learner> framed_learner(const ImageProblem& problem) {
    const auto& [images, starts, targets] = problem.examples;
    ImageModel plain{.backbone = problem.model.backbone,
                     .tuning = problem.model.tuning,
                     .outputs = problem.model.outputs,
                     .change_scale = problem.model.change_scale};
    if (plain.tuning != Tuning::head) {
        return tuning_learner(plain, problem.examples, {});
    }
    return head_learner(image_model_shape(plain), {engine().features(*plain.backbone, images, {}), starts, targets});
}

} // namespace

class ImageLearnersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_frame_in_the_weights_acts_as_the_engines_own() {
        for (const Tuning tuning : {Tuning::head, Tuning::last_block}) {
            const auto problem = random_image_problem(tiny_resnet, tuning, tiny_side, 9, 3, 1);
            const auto ours = framed_learner(problem);
            const auto theirs = engine().image_learner(problem.model, problem.examples, {});
            QCOMPARE_LT(distance(ours->logits(with_frame(problem)), theirs->logits(problem.weights)), 1e-3);
            for (const float clip : {0.05F, 3.0F, std::numeric_limits<float>::infinity()}) {
                const std::vector<std::int64_t> sample{0, 2, 3, 8};
                std::vector<double> added(problem.weights.size(), 1);
                ours->add_clipped_gradients(with_frame(problem), sample, Clip::to(clip), added);
                const auto sum = added |
                                 std::views::transform([](double value) { return static_cast<float>(value - 1); }) |
                                 std::ranges::to<std::vector>();
                const auto expected = clipped_sum(*theirs, problem.weights, sample, clip);
                QCOMPARE_LT(distance(sum, expected), 1e-3 * length(expected));
            }
        }
    }

    void no_frame_lets_a_patient_past_the_clipping_norm() {
        const auto problem = random_image_problem(tiny_resnet, Tuning::head, tiny_side, 6, 4, 2);
        const auto learner = framed_learner(problem);
        const auto frame_size = problem.model.centre.size() + 1;
        for (const float extreme : {0.0F, 1e-30F, 50.0F, 1e6F, -1e6F}) {
            auto weights = with_frame(problem);
            std::ranges::fill(std::span(weights).last(frame_size), extreme);
            for (const std::int64_t patient : problem.everyone) {
                std::vector<double> sum(problem.weights.size());
                learner->add_clipped_gradients(weights, {&patient, 1}, Clip::to(0.01), sum);
                QCOMPARE_LE(length(std::vector<float>(sum.begin(), sum.end())), 0.01 * (1 + rounding_allowance));
            }
        }
    }

    void a_patient_adds_at_most_one_to_a_frames_sum() {
        std::mt19937 random(1);
        for (const float size : {0.0F, 1e-20F, 0.01F, 1.0F, 1e6F}) {
            for (const int count : {1, 2, 64}) {
                std::vector<float> image(32);
                std::ranges::generate(image, [&] { return size * std::uniform_real_distribution<float>()(random); });
                std::vector<double> sum(image.size() + 1);
                add_to_frame_sum(std::vector<std::span<const float>>(count, image), sum);
                QCOMPARE_LE(length(sum), 1);
            }
        }
    }

    void a_frame_centres_and_scales_the_features() {
        const std::vector<float> image{3, 0, 4};
        std::vector<double> sum(4);
        add_to_frame_sum(std::vector<std::span<const float>>(2, image), sum);
        QCOMPARE_LT(distance(estimate_frame(sum, 1, 0, true), std::vector{3.0, 0.0, 4.0, 2 / 5.0}), 1e-5);
        for (const double hostile : {0.0, 1e12, -1e12}) {
            const auto frame = estimate_frame(std::vector(4, hostile), hostile, 5, false);
            QVERIFY(length(frame) < 300 && frame.back() > 0);
        }
    }
};

const bool registered_image_learners = test::register_test<ImageLearnersTest>();

} // namespace fcm

#include "image_learners_test.moc"
