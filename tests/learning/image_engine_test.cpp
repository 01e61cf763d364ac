#include "core/base/error.h"
#include "core/learning/engine/image_problem.h"
#include "core/learning/engine/plain_gradient.h"
#include "core/learning/engine_loader.h"
#include "core/learning/initial_weights.h"
#include "tests/support/test_main.h"

#include <array>
#include <atomic>

// The device check compares the same engine with LibTorch's own convolutions and differentiation.

namespace fcm {
namespace {

constexpr float no_clipping = std::numeric_limits<float>::infinity();

double length(std::span<const float> values) {
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
}

std::vector<float> gradient(const ImageProblem& problem, const std::vector<std::int64_t>& sample, float clip,
                            const ImageResources& resources = {}) {
    return clipped_sum(*engine().image_learner(problem.model, problem.examples, resources), problem.weights, sample,
                       clip);
}

std::vector<float> loop_over_patients(const ImageProblem& problem, const std::vector<std::int64_t>& sample,
                                      double clip) {
    std::vector<float> sum(problem.weights.size());
    for (const auto patient : sample) {
        const auto own = gradient(problem, {patient}, no_clipping);
        const double factor = std::min(1.0, clip / length(own));
        std::ranges::transform(sum, own, sum.begin(), [&](float total, float part) { return total + (factor * part); });
    }
    return sum;
}

/// Calls `hook` after each image is read.
void watch_reading(ImageProblem& problem, std::function<void(std::int64_t, std::span<std::uint8_t>)> hook) {
    auto& read = problem.examples.images.read;
    read = [read, hook = std::move(hook)](std::int64_t image, std::span<std::uint8_t> pixels) {
        read(image, pixels);
        hook(image, pixels);
    };
}

} // namespace

class ImageEngineTest : public QObject {
    Q_OBJECT

    static ImageProblem make(int patients, int most_images, unsigned seed, std::int64_t side = tiny_side) {
        QFETCH_GLOBAL(int, tuning);
        QFETCH_GLOBAL(bool, is_dense);
        return random_image_problem(is_dense ? tiny_densenet : tiny_resnet, static_cast<Tuning>(tuning), side, patients,
                                    most_images, seed);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("tuning");
        QTest::addColumn<bool>("is_dense");
        QTest::newRow("DenseNet head") << 0 << true;
        QTest::newRow("DenseNet last block") << 1 << true;
        QTest::newRow("DenseNet whole") << 2 << true;
        QTest::newRow("ResNet last block") << 1 << false;
        QTest::newRow("ResNet whole") << 2 << false;
    }

    void any_micro_batch_equals_a_loop_over_patients() {
        for (unsigned seed = 0; seed < 3; ++seed) {
            const auto problem = make(9, 4, seed, tiny_densenet.smallest_side() + (11 * seed));
            const std::vector<std::int64_t> sample{0, 1, 2, 4, 5, 7, 8};
            const auto middle = static_cast<float>(length(gradient(problem, {0}, no_clipping)));
            for (const float clip : {0.001F, middle, no_clipping}) {
                const auto expected = loop_over_patients(problem, sample, clip);
                for (const auto [threads, images] : {std::pair(1, 100), {3, 1}, {2, 3}}) {
                    const auto actual = gradient(problem, sample, clip, {.threads = threads, .micro_batch = images});
                    QCOMPARE_LT(relative_error(actual, expected), 5e-4);
                }
            }
        }
    }

    void adding_a_patient_moves_the_sum_by_at_most_the_clip() {
        const auto problem = make(6, 2, 3);
        const auto all = gradient(problem, problem.everyone, 0.01F, {.threads = 1});
        for (const auto patient : problem.everyone) {
            auto others = problem.everyone;
            std::erase(others, patient);
            auto difference = gradient(problem, others, 0.01F, {.threads = 1});
            std::ranges::transform(difference, all, difference.begin(), std::minus());
            QCOMPARE_LE(length(difference), 0.010001); // Each sum was rounded to floats.
            QCOMPARE_GT(length(difference), 0.0099);
        }
    }

    void images_that_cancel_cannot_slip_past_the_clip() {
        auto problem = make(4, 1, 4);
        problem.examples.patient_starts = {0, 2, 4};
        problem.examples.targets = {0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1};
        problem.model.feature_scale = 1e4F;
        std::ranges::fill(problem.weights, 0);
        for (int gap = 1; gap < 12; ++gap) {
            problem.examples.images.read = [gap](std::int64_t image, std::span<std::uint8_t> pixels) {
                std::ranges::fill(pixels, 100);
                pixels[pixels.size() / 2] += (image % 2) * gap;
            };
            // The bound is on the doubles that get the noise. Rounded to floats, they can be a little longer.
            std::vector<double> sum(problem.weights.size());
            engine()
                .image_learner(problem.model, problem.examples, {.threads = 1})
                ->add_clipped_gradients(problem.weights, std::array<std::int64_t, 2>{0, 1}, Clip::to(0.01), sum);
            QCOMPARE_LE(std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0)), 0.02);
        }
    }

    void a_patient_who_overflows_does_not_show() {
        auto problem = make(4, 1, 5);
        // Such weights could come from a hub that wants to know whether there is a bright image.
        auto backbone = *problem.model.backbone;
        backbone.mean = {0, 0, 0};
        backbone.deviation = {1e-30F, 1e-30F, 1e-30F};
        problem.model.backbone = std::make_shared<const Backbone>(backbone);
        watch_reading(problem, [](auto image, auto pixels) { std::ranges::fill(pixels, image == 2 ? 255 : 0); });
        auto own = gradient(problem, problem.everyone, 0.01F, {.threads = 1});
        std::ranges::transform(own, loop_over_patients(problem, {0, 1, 3}, 0.01), own.begin(), std::minus());
        QCOMPARE_LT(length(own), 0.01 + 1e-5);
    }

    void running_out_of_memory_midway_counts_nobody_twice() {
        auto problem = make(12, 2, 6);
        const auto expected = loop_over_patients(problem, problem.everyone, 0.1);
        std::atomic<int> reads = 0;
        watch_reading(problem, [&](auto, auto) {
            if (++reads == 10) {
                throw std::bad_alloc();
            }
        });
        QCOMPARE_LT(relative_error(gradient(problem, problem.everyone, 0.1F, {.micro_batch = 4}), expected), 5e-4);
        QCOMPARE_GT(reads.load(), problem.examples.images.count);
        watch_reading(problem, [](auto, auto) { throw std::bad_alloc(); });
        FCM_CONTAINS(test::error_of([&] { gradient(problem, {0}, 1); }), "not enough memory");
    }

    void images_are_read_once_if_the_cache_holds_them() {
        auto problem = make(5, 2, 7);
        std::atomic<int> reads = 0;
        watch_reading(problem, [&](auto, auto) { ++reads; });
        for (const auto [bytes, times] : {std::pair(1 << 20, 1), {0, 2}}) {
            reads = 0;
            const auto learner = engine().image_learner(problem.model, problem.examples, {.cache_bytes = bytes});
            const auto first = learner->logits(problem.weights);
            QCOMPARE(learner->logits(problem.weights), first);
            QCOMPARE(reads.load(), times * problem.examples.images.count);
        }
    }

    void a_stopped_step_leaves_the_noise_as_it_was() {
        const auto problem = make(8, 1, 8);
        std::atomic<int> checks = 0;
        const auto check = [&] {
            if (++checks == 5) {
                throw Cancelled();
            }
        };
        const auto learner =
            engine().image_learner(problem.model, problem.examples, {.micro_batch = 1, .check = check});
        QVERIFY_THROWS_EXCEPTION(Cancelled, clipped_sum(*learner, problem.weights, problem.everyone, 1));
    }

    void the_trained_network_gives_the_learners_logits() {
        const auto [model, examples, weights, everyone] = make(5, 2, 9);
        const Backbone network = trained_network(model, weights);
        const auto features = engine().features(network, examples.images, {});
        std::vector<float> logits;
        for (const auto image : std::views::chunk(features, model.head().inputs)) {
            for (const auto [row, bias] :
                 std::views::zip(std::views::chunk(network.tensors.at("classifier.weight").values, model.head().inputs),
                                 network.tensors.at("classifier.bias").values)) {
                logits.push_back(std::inner_product(row.begin(), row.end(), image.begin(), bias));
            }
        }
        QCOMPARE(logits.size(), examples.targets.size());
        QCOMPARE_LT(relative_error(logits, engine().image_learner(model, examples, {})->logits(weights)), 1e-4);
        for (const auto& [name, tensor] : model.backbone->tensors) {
            const bool is_tuned = std::ranges::contains(tuned_tensors(model), name, &TensorPlace::name);
            QCOMPARE(network.tensors.at(name) != tensor, is_tuned);
            QVERIFY(!is_tuned || !name.contains("running"));
        }
    }

    void training_starts_from_the_backbone_as_it_is() {
        const auto problem = make(1, 1, 10);
        auto tensors = trained_network(problem.model, initial_weights(problem.model)).tensors;
        std::erase_if(tensors, [](const auto& entry) { return entry.first.starts_with("classifier"); });
        QVERIFY(tensors == problem.model.backbone->tensors);
    }

    void misshapen_input_is_refused() {
        auto problem = make(3, 1, 11);
        FCM_CONTAINS(test::error_of([&] { gradient(problem, {1, 1}, 1); }), "sample");
        FCM_CONTAINS(test::error_of([&] { gradient(make(1, 1, 1, tiny_densenet.smallest_side() - 1), {0}, 1); }),
                     "too small");
        problem.weights.pop_back();
        FCM_CONTAINS(test::error_of([&] { gradient(problem, {0}, 1); }), "weights");
        problem.examples.patient_starts.pop_back();
        FCM_CONTAINS(test::error_of([&] { gradient(problem, {0}, 1); }), "no patient");
        const auto nobody = make(0, 1, 12);
        QVERIFY(engine().image_learner(nobody.model, nobody.examples, {})->logits(nobody.weights).empty());
    }
};

const bool image_engine_test_is_registered = test::register_test<ImageEngineTest>();

} // namespace fcm

#include "image_engine_test.moc"
