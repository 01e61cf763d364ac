#include "core/learning/score_histogram.h"
#include "tests/support/test_main.h"

#include <numbers>
#include <numeric>

namespace fcm {
namespace {

/// Positives score `shift` deviations above negatives.
struct Scores {
    Scores(int patients, int label_count, double shift, unsigned seed, int copies = 1) : labels(label_count) {
        std::mt19937 random(seed);
        for (int patient = 0; patient < patients; ++patient) {
            std::vector<std::pair<float, float>> row;
            for (int label = 0; label < labels; ++label) {
                const float target = std::bernoulli_distribution(0.2)(random) ? 1 : 0;
                row.emplace_back(std::normal_distribution<double>(-3 + (shift * target))(random), target);
            }
            for (int copy = 0; copy < copies; ++copy) {
                for (const auto& [logit, target] : row) {
                    logits.push_back(logit);
                    targets.push_back(target);
                }
            }
            starts.push_back(starts.back() + copies);
            everyone.push_back(patient);
        }
    }

    [[nodiscard]] ScoredRecords records() const { return {logits, targets, starts, labels}; }
    [[nodiscard]] MultiLabelAuroc exact() const { return exact_auroc(records(), everyone); }

    int labels;
    std::vector<float> logits, targets;
    std::vector<std::int64_t> starts{0}, everyone;
};

double true_area(double shift) { return std::erfc(-shift / 2) / 2; }

} // namespace

class AurocTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equals_the_share_of_pairs_in_order_with_ties_as_halves() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            Scores scores(60, 1, 1, seed);
            std::ranges::transform(scores.logits, scores.logits.begin(), [](float logit) { return std::round(logit); });
            double in_order = 0;
            double pairs = 0;
            for (const auto [high, low] : std::views::cartesian_product(scores.everyone, scores.everyone)) {
                if (scores.targets[high] > scores.targets[low]) {
                    ++pairs;
                    in_order +=
                        scores.logits[high] == scores.logits[low] ? 0.5 : scores.logits[high] > scores.logits[low];
                }
            }
            QCOMPARE(scores.exact().macro->value, in_order / pairs);
            QCOMPARE(*macro_auroc(scores.records()), in_order / pairs);
        }
    }

    void a_label_without_both_classes_is_left_out() {
        Scores scores(50, 2, 1, 1);
        std::ranges::fill(scores.targets | std::views::stride(2), 0);
        const auto result = scores.exact();
        QVERIFY(!result.labels[0].auroc);
        QCOMPARE(result.macro->value, result.labels[1].auroc->value);
        QVERIFY(!exact_auroc(scores.records(), {}).macro);
    }

    void intervals_cover_the_truth_19_times_in_20() {
        for (const double shift : {1.0, 2.5}) {
            int covered = 0;
            for (unsigned seed = 0; seed < 400; ++seed) {
                const Auroc area = *Scores(200, 3, shift, seed).exact().macro;
                covered += area.low <= true_area(shift) && true_area(shift) <= area.high ? 1 : 0;
            }
            QCOMPARE_GE(covered, 365);
            QCOMPARE_LE(covered, 396);
        }
    }

    void copies_of_a_note_do_not_narrow_the_interval() {
        QCOMPARE(Scores(200, 1, 1, 3, 8).exact().macro->low, Scores(200, 1, 1, 3).exact().macro->low);
    }

    void a_few_cases_in_perfect_order_leave_doubt() {
        const Auroc area = *Scores(20, 1, 100, 4).exact().macro;
        QCOMPARE(area.value, 1.0);
        QCOMPARE_LT(area.low, 0.9);
    }

    void one_patient_moves_the_histograms_by_at_most_1() {
        double longest = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            Scores scores(1 + static_cast<int>(seed % 3), 1 + static_cast<int>(seed % 20), 2, seed);
            if (seed % 7 == 0) {
                std::ranges::fill(scores.targets, seed % 2);
            }
            scores.starts = {0, scores.starts.back()};
            const ExactSum sum = score_histograms(scores.records());
            const auto bins = sum.values();
            longest = std::max(longest, std::sqrt(std::inner_product(bins.begin(), bins.end(), bins.begin(), 0.0)));
        }
        QCOMPARE_LE(longest, 1);
        QCOMPARE_GT(longest, 0.95);
    }

    void histograms_give_nearly_the_exact_area() {
        const Scores scores(3000, 2, 1.5, 5);
        const NoisedHistograms bins{score_histograms(scores.records()).values() | std::ranges::to<std::vector>()};
        // Scores in one bin count as ties, which can only make a good model look worse.
        const double shortfall = scores.exact().macro->value - histogram_auroc(bins).macro->value;
        QVERIFY(shortfall > 0 && shortfall < 0.012);
        QCOMPARE_LT(std::abs(bins.patients() - 3000), 0.01);
    }

    void noised_intervals_allow_for_the_noise() {
        constexpr double deviation = 4;
        std::mt19937 random(1);
        std::normal_distribution<double> noise(0, deviation);
        int covered = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            ExactSum sum = score_histograms(Scores(600, 2, 1.5, seed).records());
            const auto bins = sum.values();
            std::ranges::for_each(bins, [&](double& bin) { bin += noise(random); });
            const Auroc area = *histogram_auroc({{bins.begin(), bins.end()}, deviation}).macro;
            covered += area.low <= true_area(1.5) && true_area(1.5) <= area.high ? 1 : 0;
        }
        QCOMPARE_GE(covered, 270);
    }

    void a_label_lost_in_the_noise_has_no_area() {
        QVERIFY(!histogram_auroc(
                     {score_histograms(Scores(40, 1, 2, 6).records()).values() | std::ranges::to<std::vector>(), 10})
                     .macro);
    }
};

const bool auroc_test_is_registered = test::register_test<AurocTest>();

} // namespace fcm

#include "auroc_test.moc"
