#include "core/learning/evidence.h"
#include "tests/support/test_main.h"

#include <random>

namespace fcm {
namespace {

/// One record for each patient, whose true logit is `truth` of the model's.
struct Simulated {
    Simulated(int count, int labels, LogitLine truth, unsigned seed) : labels(labels) {
        std::mt19937 random(seed);
        for (int cell = 0; cell < count * labels; ++cell) {
            logits.push_back(std::normal_distribution<float>(-3, 1.5F)(random));
            targets.push_back(std::bernoulli_distribution(probability_of(truth(logits.back())))(random) ? 1 : 0);
        }
        starts.assign_range(std::views::iota(0, count + 1));
    }

    [[nodiscard]] ScoredRecords records() const { return {logits, targets, starts, labels}; }

    [[nodiscard]] NoisedHistograms noised(double deviation, unsigned seed) const {
        std::mt19937 random(seed);
        const ExactSum sum = score_histograms(records());
        NoisedHistograms histograms{{sum.values().begin(), sum.values().end()}, deviation};
        for (double& value : histograms.values) {
            value += deviation * std::normal_distribution()(random);
        }
        return histograms;
    }

    std::int64_t labels;
    std::vector<float> logits;
    std::vector<float> targets;
    std::vector<std::int64_t> starts;
};

} // namespace

class CalibrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_line_is_found_exactly_and_through_noise() {
        // Many of these patients have several labels, and so lose weight to clipping.
        const LogitLine truth{1.6, 3.5};
        const Simulated patients(8000, 4, truth, 1);
        for (const auto& lines : {calibrations(patients.records()), calibrations(patients.noised(2, 1))}) {
            for (const LogitLine& line : lines) {
                QCOMPARE_LT(std::abs(line.slope - truth.slope), 0.2);
                QCOMPARE_LT(std::abs(line(-3) - truth(-3)), 0.15);
            }
        }
    }

    void drowned_histograms_leave_the_model_nearly_as_it_is() {
        const Simulated patients(50, 2, {}, 2);
        for (unsigned seed = 0; seed < 50; ++seed) {
            for (const LogitLine& line : calibrations(patients.noised(1000, seed))) {
                QVERIFY(line.slope > 0 && std::isfinite(line.intercept));
                QCOMPARE_LT(std::abs(line(-3) + 3), 3);
            }
        }
    }

    void calibration_never_turns_a_ranking_round() {
        QCOMPARE_GT(calibrations(Simulated(5000, 1, {-1, -4}, 3).records()).front().slope, 0);
    }

    void lines_go_into_the_last_layer() {
        const ModelShape shape{.inputs = 1, .hidden = 1, .outputs = 2};
        const std::vector<float> expected{1, 1, 2, 3, 2 + (1 / ModelShape::bias_input), 3};
        QCOMPARE(calibrated(shape, std::vector<float>(6, 1), std::array{LogitLine{2, 1}, LogitLine{3, 0}}), expected);
    }

    void evidence_is_as_worked_out_on_paper() {
        LabelLogits logits;
        logits.positives = {2, 0.5F, -1};
        logits.negatives = {1, -2, -2, -3};
        const LabelEvidence evidence = exact_evidence(logits, 0.555);
        const OperatingPoint point = evidence.at(0.555);
        QCOMPARE(point.threshold, 0.555);
        QCOMPARE(point.sensitivity, 2.0 / 3);
        QCOMPARE(point.specificity, 0.75);
        QCOMPARE(*point.ppv, 2.0 / 3);
        QCOMPARE(evidence.average_precision, (1 + (2.0 / 3) + 0.75) / 3);
        QVERIFY(!evidence.at(1).ppv && evidence.at(0).sensitivity == 1);
        logits.negatives = {-2};
        QVERIFY2(!exact_evidence(logits, 0.5).line, "Classes that do not overlap have no slope");
        logits.negatives.clear();
        QVERIFY(exact_evidence(logits, 0.5).curve.empty());
    }

    void noised_evidence_is_near_the_exact() {
        const Simulated patients(6000, 1, {}, 4);
        const OperatingPoint exact = exact_evidence({patients.records(), 0}, 0.1).at(0.1);
        const OperatingPoint noised = noised_evidence(patients.noised(2, 4).counts().front(), {}, 0.1).at(0.1);
        QCOMPARE_LT(std::abs(noised.sensitivity - exact.sensitivity), 0.03);
        QCOMPARE_LT(std::abs(*noised.ppv - *exact.ppv), 0.03);
    }

    void a_useless_model_does_not_look_good_through_the_noise() {
        double sum = 0;
        int covered = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            const Auroc area = histogram_auroc(Simulated(500, 3, {0, -1.8}, seed).noised(4, seed)).macro.value();
            sum += area.value;
            covered += area.low <= 0.5 && area.high >= 0.5 ? 1 : 0;
        }
        QCOMPARE_LT(std::abs((sum / 200) - 0.5), 0.02);
        QCOMPARE_GE(covered, 184);
    }

    void the_forecast_is_near_the_interval_that_comes() {
        const Simulated patients(500, 3, {1.6, 1.6}, 5);
        std::vector<double> cases(3);
        for (int label = 0; label < 3; ++label) {
            cases[label] = static_cast<double>(LabelLogits(patients.records(), label).positives.size());
        }
        const Auroc forecast = forecast_auroc(500, cases, 2).macro.value();
        const Auroc seen = histogram_auroc(patients.noised(2, 5)).macro.value();
        QCOMPARE_LT(std::abs(std::log((forecast.high - forecast.low) / (seen.high - seen.low))), 0.4);
        QVERIFY(!forecast_auroc(500, std::array{3.0}, 5).macro);
    }
};

const bool calibration_test_is_registered = test::register_test<CalibrationTest>();

} // namespace fcm

#include "calibration_test.moc"
