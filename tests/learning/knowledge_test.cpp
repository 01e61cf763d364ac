#include "core/base/error.h"
#include "core/learning/engine/plain_gradient.h"
#include "core/learning/engine_loader.h"
#include "core/learning/initial_weights.h"
#include "core/learning/knowledge.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

std::shared_ptr<const Knowledge> random_knowledge(std::int64_t labels, unsigned seed) {
    std::mt19937 random(seed);
    Knowledge knowledge{.columns = 90, .labels = labels};
    knowledge.places.resize(knowledge.columns * place_size);
    knowledge.closeness.resize(knowledge.columns * labels);
    std::ranges::generate(knowledge.places, [&] { return static_cast<std::int8_t>(random() % 55) - 27; });
    std::ranges::generate(knowledge.closeness, [&] { return random() % 3 == 0 ? random() % 256 : 0; });
    return std::make_shared<const Knowledge>(std::move(knowledge));
}

double length_of(std::span<const double> values) {
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
}

/// Fails at every step, after it has spoilt the sum.
class BrokenLearner final : public Learner {
public:
    explicit BrokenLearner(bool is_cancelled) : is_cancelled_(is_cancelled) {}
    [[nodiscard]] std::int64_t patients() const override { return 0; }
    void add_clipped_gradients(std::span<const float>, std::span<const std::int64_t>, Clip,
                               std::span<double> sum) const override {
        sum.front() += 7;
        if (is_cancelled_) {
            throw Cancelled();
        }
        throw std::runtime_error("CUDA error");
    }
    [[nodiscard]] std::vector<float> logits(std::span<const float>) const override { return {}; }

private:
    bool is_cancelled_;
};

} // namespace

class KnowledgeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_folded_model_gives_the_logits_that_were_trained() {
        for (const unsigned labels : {1, 2, 7}) {
            const auto knowledge = random_knowledge(labels, labels);
            const Problem plain = random_problem(knowledge->plain_shape(), 20, 3, labels);
            const auto weights = random_problem(knowledge->shape(), 0, 1, labels).weights;
            const KnowledgeInputs inputs(*knowledge, weights);
            Examples shaped{.patient_starts = plain.examples.patient_starts, .targets = plain.examples.targets};
            for (std::int64_t record = 0; record < plain.examples.records(); ++record) {
                shaped.add_record(inputs.of(plain.examples.record(record)), {});
            }
            const ModelShape inner{.inputs = knowledge->shape().inputs, .outputs = labels};
            const auto trained = learner_on(inner, shaped, "cpu")->logits(std::span(weights).first(inner.size()));
            const auto learner = knowledge_learner(knowledge, plain.examples, "cpu");
            QCOMPARE_LT(relative_error(learner->logits(weights), trained), 1e-5);
            QCOMPARE_LT(relative_error(learner->logits(inputs.unfolded(inputs.folded(weights))), trained), 1e-5);
        }
    }

    void no_frame_lets_a_patient_past_the_clip() {
        const auto knowledge = random_knowledge(3, 1);
        const Problem problem = random_problem(knowledge->plain_shape(), 30, 4, 1);
        const auto learner = knowledge_learner(knowledge, problem.examples, "cpu");
        for (const float hostile : {0.0F, 1.0F, largest_weight, -largest_weight}) {
            auto weights = initial_weights(knowledge->shape());
            std::ranges::fill(std::span(weights).last(knowledge->shape().frame), hostile);
            for (const auto& patient : problem.everyone) {
                ExactSum sum(knowledge->shape().learned_size(), 0.05);
                learner->add_clipped_gradients(weights, {&patient, 1}, sum.clip(), sum.values());
                QVERIFY(length_of(sum.values()) > 0 && length_of(sum.values()) <= 0.05);
                QCOMPARE_LE(length_of(knowledge_parts(*knowledge, problem.examples, patient).frame), 1 + 1e-6);
            }
        }
    }

    void a_name_is_trusted_as_far_as_it_tells_its_cases_apart() {
        // Each hint fires for a fifth of 5,000 patients, and for 90%, 20% and none of its 400 cases.
        std::vector<double> frame(place_size + 3);
        std::ranges::fill(std::span(frame).last(3), 0.2 * 5000 * 0.6 / std::sqrt(3));
        const std::vector<double> names{360, 80, 0, 40, 320, 400};
        const auto estimate = estimate_knowledge_frame({frame, 5}, {names, 5}, 5000);
        QCOMPARE(std::vector(estimate.end() - 3, estimate.end()), std::vector<float>({1, 0, 0}));
        for (const double hostile : {1e12, -1e12, 0.0}) {
            const auto bounded = estimate_knowledge_frame({std::vector(frame.size(), hostile), 5},
                                                          {std::vector(6, -hostile), 5}, hostile);
            QVERIFY(std::ranges::all_of(bounded, [](float value) { return std::abs(value) <= 3; }));
        }
    }

    void it_is_stored_whole() {
        const auto knowledge = random_knowledge(2, 2);
        const Knowledge read = Knowledge::from_bytes(knowledge->bytes());
        QVERIFY(read.columns == 90 && read.places == knowledge->places && read.closeness == knowledge->closeness);
        for (const std::size_t kept : {0, 5, 100}) {
            FCM_CONTAINS(test::error_of([&] { Knowledge::from_bytes(knowledge->bytes().substr(0, kept)); }), "damaged");
        }
    }

    void a_gpu_that_fails_leaves_its_step_to_the_cpu() {
        const Problem problem = random_problem({40, 0, 2}, 10, 2, 3);
        const auto on = [&](bool is_cancelled) {
            return with_way_back("cuda:0", [&, is_cancelled](const std::string& device) -> std::unique_ptr<Learner> {
                return device == "cpu" ? learner_on(problem.shape, problem.examples, device)
                                       : std::make_unique<BrokenLearner>(is_cancelled);
            });
        };
        const auto step = [&](const Learner& learner) {
            return clipped_sum(learner, problem.weights, problem.everyone, 0.5F);
        };
        QCOMPARE(step(*on(false)), step(*learner_on(problem.shape, problem.examples, "cpu")));
        QVERIFY_THROWS_EXCEPTION(Cancelled, step(*on(true)));
        QVERIFY(is_working("cpu") && !is_working("cuda:99"));
    }
};

const bool knowledge_test_is_registered = test::register_test<KnowledgeTest>();

} // namespace fcm

#include "knowledge_test.moc"
