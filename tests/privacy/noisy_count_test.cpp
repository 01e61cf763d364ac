#include "core/privacy/noisy_count.h"
#include "tests/support/test_main.h"

#include <cmath>

namespace fcm {

class NoisyCountTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void one_patient_moves_each_chance_by_epsilon() {
        constexpr double epsilon = 0.5;
        SeededNoise noise(1);
        std::map<std::int64_t, std::array<double, 2>> seen;
        for (int draw = 0; draw < 200'000; ++draw) {
            ++seen[noisy_count(10, epsilon, noise)][0];
            ++seen[noisy_count(11, epsilon, noise)][1];
        }
        for (std::int64_t value = 6; value <= 15; ++value) {
            const double loss = std::log(seen[value][0] / seen[value][1]);
            QVERIFY2(std::abs(loss - (value <= 10 ? epsilon : -epsilon)) < 0.08, std::to_string(value).c_str());
        }
    }

    void the_margin_is_the_least_that_holds_95_percent() {
        // 2 exp(-ε (m + 1)) / (1 + exp(-ε)) first falls below 0.05 at these.
        QCOMPARE(count_margin(0.5), 6);
        QCOMPARE(count_margin(0.1), 30);
        QCOMPARE(count_margin(10), 0);
        constexpr int rounds = 40'000;
        const auto margin = count_margin(0.5, 6);
        SeededNoise noise(2);
        int within = 0;
        int within_less = 0;
        for (int round = 0; round < rounds; ++round) {
            std::int64_t sum = 0;
            for (int site = 0; site < 6; ++site) {
                sum += noisy_count(0, 0.5, noise);
            }
            within += std::abs(sum) <= margin ? 1 : 0;
            within_less += std::abs(sum) < margin ? 1 : 0;
        }
        QVERIFY(within > 0.947 * rounds && within_less < 0.953 * rounds);
    }

    void an_epsilon_out_of_range_is_refused() {
        SeededNoise noise(3);
        for (const double epsilon : {0.0, -1.0, std::nan(""), HUGE_VAL}) {
            FCM_CONTAINS(test::error_of([&] { noisy_count(1, epsilon, noise); }), "epsilon");
        }
    }
};

static const bool registered = test::register_test<NoisyCountTest>();

} // namespace fcm

#include "noisy_count_test.moc"
