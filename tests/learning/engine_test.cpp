#include "core/learning/engine/plain_gradient.h"
#include "core/learning/engine_loader.h"
#include "core/privacy/release.h"
#include "tests/support/test_main.h"

#include <numeric>

namespace fcm {
namespace {

constexpr float no_clipping = std::numeric_limits<float>::infinity();

double length(std::span<const float> values) {
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
}

std::vector<float> gradient(const Learner& learner, std::span<const float> weights,
                            const std::vector<std::int64_t>& sample, float clip) {
    return clipped_sum(learner, weights, sample, clip);
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("hidden");
        QTest::newRow("linear") << 0;
        QTest::newRow("mlp") << 7;
    }

    void fast_clipping_equals_a_loop_over_patients() {
        QFETCH_GLOBAL(int, hidden);
        for (unsigned seed = 0; seed < 8; ++seed) {
            const auto [shape, examples, weights, everyone] = random_problem({40, hidden, 1 + (seed % 4)}, 30, 6, seed);
            const auto learner = engine().learner(shape, examples, "cpu");
            for (const auto& sample : {everyone, {1, 4, 5, 29}}) {
                for (const float clip : {0.01F, 0.5F, no_clipping}) {
                    QCOMPARE_LT(relative_error(gradient(*learner, weights, sample, clip),
                                               plain_gradient(shape, examples, weights, sample, clip)),
                                5e-4);
                }
            }
        }
    }

    void the_gradient_is_the_slope_of_the_loss() {
        QFETCH_GLOBAL(int, hidden);
        auto [shape, examples, weights, everyone] = random_problem({6, hidden, 2}, 4, 3, 1);
        const auto learner = engine().learner(shape, examples, "cpu");
        const auto loss = [&] {
            const auto logits = learner->logits(weights);
            double sum = 0;
            for (const auto [begin, end] : std::views::pairwise(examples.patient_starts)) {
                for (auto cell = begin * shape.outputs; cell < end * shape.outputs; ++cell) {
                    const double target = examples.targets[cell];
                    const double own = std::log1p(std::exp(double{logits[cell]})) - (target * logits[cell]);
                    sum += target == unknown_target ? 0 : own / static_cast<double>(end - begin);
                }
            }
            return sum;
        };
        std::vector<float> slopes;
        constexpr float step = 1e-3F;
        for (float& weight : weights) {
            const float kept = std::exchange(weight, weight + step);
            const double above = loss();
            weight = kept - step;
            slopes.push_back(static_cast<float>((above - loss()) / (2 * step)));
            weight = kept;
        }
        QCOMPARE_LT(relative_error(gradient(*learner, weights, everyone, no_clipping), slopes), 0.02);
    }

    void clipping_bounds_all_layers_and_records_together() {
        QFETCH_GLOBAL(int, hidden);
        const auto [shape, examples, weights, everyone] = random_problem({40, hidden, 3}, 30, 6, 2);
        const auto learner = engine().learner(shape, examples, "cpu");
        for (const auto patient : everyone) {
            const double norm = length(gradient(*learner, weights, {patient}, 0.001F));
            QCOMPARE_LE(norm, 0.001 * (1 + rounding_allowance));
            QCOMPARE_GT(norm, 0.00099);
        }
    }

    void records_that_cancel_cannot_slip_past_the_clip() {
        QFETCH_GLOBAL(int, hidden);
        const ModelShape shape{2, hidden, 1};
        auto weights = random_problem(shape, 1, 1, 3).weights;
        std::ranges::fill(std::span(weights).first(shape.inputs * shape.first_width()), 0);
        std::ranges::fill(std::span(weights).subspan(shape.inputs * shape.first_width(), shape.first_width()),
                          hidden > 0 ? 1e-6F : 0);
        weights.back() = 0;
        for (int gap = 1; gap < 40; ++gap) {
            Examples examples;
            examples.add_record(std::array{Feature{0, 1e4F}}, std::array{0.0F});
            examples.add_record(std::array{Feature{0, 1e4F + (0.25F * static_cast<float>(gap))}}, std::array{1.0F});
            examples.end_patient();
            QCOMPARE_LE(length(gradient(*engine().learner(shape, examples, "cpu"), weights, {0}, 0.01F)),
                        0.01 * (1 + rounding_allowance));
        }
    }

    void to_the_last_bit_a_sum_is_that_of_each_patient_alone() {
        QFETCH_GLOBAL(int, hidden);
        for (unsigned seed = 0; seed < 8; ++seed) {
            const auto [shape, examples, weights, everyone] = random_problem({40, hidden, 3}, 70, 4, seed);
            const auto learner = engine().learner(shape, examples, "cpu");
            std::vector<double> together(weights.size());
            std::vector<double> apart(weights.size());
            learner->add_clipped_gradients(weights, everyone, Clip::to(0.5), together);
            for (const std::int64_t patient : everyone | std::views::reverse) {
                learner->add_clipped_gradients(weights, {&patient, 1}, Clip::to(0.5), apart);
            }
            QVERIFY(together == apart && together != std::vector<double>(weights.size()));
        }
    }

    void an_empty_sample_adds_nothing() {
        QFETCH_GLOBAL(int, hidden);
        const auto [shape, examples, weights, everyone] = random_problem({5, hidden, 2}, 3, 2, 5);
        QCOMPARE(length(gradient(*engine().learner(shape, examples, "cpu"), weights, {}, 1)), 0.0);
        QVERIFY(engine().learner(shape, {}, "cpu")->logits(weights).empty());
    }

    void misshapen_input_is_refused() {
        QFETCH_GLOBAL(int, hidden);
        auto [shape, examples, weights, everyone] = random_problem({5, hidden, 2}, 3, 2, 6);
        const auto learner = engine().learner(shape, examples, "cpu");
        FCM_CONTAINS(test::error_of([&] { gradient(*learner, weights, {1, 1}, 1); }), "sample");
        FCM_CONTAINS(test::error_of([&] { gradient(*learner, weights, {3}, 1); }), "sample");
        FCM_CONTAINS(test::error_of([&] { gradient(*learner, std::span(weights).first(4), {0}, 1); }), "weights");
        examples.features.front().column = 5;
        FCM_CONTAINS(test::error_of([&] { std::ignore = engine().learner(shape, examples, "cpu"); }), "features");
    }

    void a_missing_device_is_named() {
        QCOMPARE(available_devices().front(), "cpu");
        QCOMPARE(resolve_device("cpu"), "cpu");
        FCM_CONTAINS(test::error_of([] { resolve_device("cuda:999"); }), "device cuda:999 is not available");
        if (available_devices().size() == 1) {
            QCOMPARE(resolve_device("auto"), "cpu");
            FCM_CONTAINS(test::error_of([] { resolve_device("cuda"); }), "no CUDA GPU");
        }
    }
};

const bool engine_test_is_registered = test::register_test<EngineTest>();

} // namespace fcm

#include "engine_test.moc"
