#include "core/privacy/attack_bound.h"
#include "tests/support/test_main.h"

#include <cmath>
#include <random>

namespace fcm {

class AttackBoundTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void recall_runs_from_guessing_to_certainty() {
        QCOMPARE(best_attack_recall(0, 0, 0.3), 0.3);
        QCOMPARE(best_attack_recall(std::log(2.0), 0.01, 0.1), 0.21);
        QCOMPARE(best_attack_recall(std::log(2.0), 0.01, 0.59), 0.8);
        QCOMPARE(best_attack_recall(1000, 1e-5, 0), 1e-5);
        QCOMPARE(best_attack_recall(1000, 1e-5, 1e-9), 1.0);
        QCOMPARE(best_attack_recall(1, 0.1, 1), 1.0);
        QCOMPARE(best_attack_recall(INFINITY, 0, 0), 1.0);
    }

    void limits_are_clopper_pearson() {
        const double all_of_1000 = std::pow(0.025, 1.0 / 1000);
        QVERIFY(std::abs(empirical_epsilon(1000, 1000, 0, 1000, 0, 0.95) - std::log(all_of_1000 / (1 - all_of_1000))) <
                1e-9);
        // The two-sided 95% intervals of 50 and of 10 in 100 start at 0.398321 and end at 0.176223.
        const double expected = std::log((0.398321 - 0.01) / 0.176223);
        QVERIFY(std::abs(empirical_epsilon(50, 100, 10, 100, 0.01, 0.95) - expected) < 1e-5);
        QVERIFY(std::abs(empirical_epsilon(90, 100, 50, 100, 0.01, 0.95) - expected) < 1e-5);
        QVERIFY(std::abs(empirical_epsilon(750'000'000, 1'000'000'000, 250'000'000, 1'000'000'000, 0, 0.95) -
                         std::log(3.0)) < 1e-3);
    }

    void a_useless_attack_proves_nothing() {
        QCOMPARE(empirical_epsilon(500, 1000, 500, 1000, 1e-5, 0.95), 0.0);
        QCOMPARE(empirical_epsilon(0, 1000, 0, 1000, 1e-5, 0.95), 0.0);
        QCOMPARE(empirical_epsilon(1000, 1000, 1000, 1000, 1e-5, 0.95), 0.0);
        QCOMPARE(empirical_epsilon(1, 1, 0, 1, 1e-5, 0.95), 0.0);
    }

    void the_best_attack_rarely_proves_too_much() {
        std::mt19937_64 random(1);
        std::binomial_distribution<std::int64_t> hits(2000, best_attack_recall(1, 0, 0.2));
        std::binomial_distribution<std::int64_t> false_alarms(2000, 0.2);
        int too_high = 0;
        for (int audit = 0; audit < 400; ++audit) {
            const auto hit_count = hits(random);
            const double proven = empirical_epsilon(hit_count, 2000, false_alarms(random), 2000, 0, 0.9);
            QVERIFY(proven > 0.65);
            too_high += proven > 1 ? 1 : 0;
        }
        QVERIFY(too_high <= 40);
    }

    void bad_arguments_are_named() {
        FCM_CONTAINS(test::error_of([] { best_attack_recall(-1, 0, 0.1); }), "epsilon");
        FCM_CONTAINS(test::error_of([] { best_attack_recall(1, 1, 0.1); }), "delta");
        FCM_CONTAINS(test::error_of([] { best_attack_recall(1, 0, NAN); }), "false_alarm_rate");
        FCM_CONTAINS(test::error_of([] { empirical_epsilon(11, 10, 0, 10, 0, 0.9); }), "hits");
        FCM_CONTAINS(test::error_of([] { empirical_epsilon(0, 0, 0, 10, 0, 0.9); }), "members");
        FCM_CONTAINS(test::error_of([] { empirical_epsilon(1, 10, -1, 10, 0, 0.9); }), "false_alarms");
        FCM_CONTAINS(test::error_of([] { empirical_epsilon(1, 10, 0, 0, 0, 0.9); }), "outsiders");
        FCM_CONTAINS(test::error_of([] { empirical_epsilon(1, 10, 0, 10, 0, 95); }), "confidence");
    }
};

const bool registered = test::register_test<AttackBoundTest>();

} // namespace fcm

#include "attack_bound_test.moc"
