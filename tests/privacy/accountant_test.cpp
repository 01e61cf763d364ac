#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/privacy/draws.h"
#include "tests/privacy/exact_delta.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <array>

namespace fcm {

using test::describe;
using test::pld;
using test::rdp;

class AccountantTest : public QObject {
    Q_OBJECT

    static void check_refused(const std::function<void()>& action, const char* reason) {
        QVERIFY_THROWS_EXCEPTION(SettingError, action());
        FCM_CONTAINS(test::error_of(action), reason);
    }

private Q_SLOTS:
    void agrees_with_dp_accounting() {
        const auto lines = split_list(read_file(test::source_file("tests/privacy/epsilon.csv")), '\n');
        QCOMPARE(lines.size(), 61U);
        for (const auto& line : std::span(lines).subspan(1)) {
            const auto field = [&](int i) { return QByteArray::fromStdString(line).split(',')[i].toDouble(); };
            const GaussianReleases releases{field(0), field(1), static_cast<std::int64_t>(field(2))};
            QVERIFY2(std::abs(pld(releases, field(3)) / field(4) - 1) < 0.01, line.c_str());
            // The reference adds the negative terms of its series too, which loosens it at low fractional orders.
            const double ratio = rdp(releases, field(3)) / field(5);
            QVERIFY2(ratio < 1.00001 && ratio > (field(5) < 5 ? 0.9999 : 0.96), line.c_str());
        }
    }

    void moments_match_direct_integration() {
        for (const GaussianReleases releases : {GaussianReleases{3, 0.3, 1000}, {2, 0.5, 100}, {0.8, 0.1, 500}}) {
            test::Real best = INFINITY;
            for (int tenths = 11; tenths < 50; ++tenths) {
                const test::Real order = tenths / 10.0L;
                test::Real moment = 0;
                for (int i = -120; i < 200; ++i) {
                    moment +=
                        test::density(i / 10.0L) * std::pow(test::likelihood_ratio(releases, i / 10.0L), order) / 10;
                }
                best = std::min(best, (releases.count * std::log(moment) - std::log(1e-6L * order)) / (order - 1) +
                                          std::log(1 - 1 / order));
            }
            const double epsilon = rdp(releases, 1e-6);
            QVERIFY2(epsilon >= best && epsilon < best + 1e-6, describe(releases, 1e-6, epsilon).c_str());
        }
    }

    void more_exposure_costs_more() {
        test::Draws draws;
        for (int i = 0; i < 40; ++i) {
            const auto [noise, rate, count] =
                GaussianReleases{draws.between(0.6, 20), draws.between(0.002, 0.9), draws.count(20'000)};
            const double delta = draws.between(1e-12, 1e-5);
            for (const auto epsilon_of : {pld, rdp}) {
                const double epsilon = epsilon_of({noise, rate, count}, delta);
                const auto message = describe({noise, rate, count}, delta, epsilon);
                QVERIFY2(epsilon_of({noise * 0.99, rate, count}, delta) > epsilon, message.c_str());
                QVERIFY2(epsilon_of({noise, rate * 1.01, count}, delta) > epsilon, message.c_str());
                QVERIFY2(epsilon_of({noise, rate, count + 1 + count / 50}, delta) > epsilon, message.c_str());
                QVERIFY2(epsilon_of({noise, rate, count}, delta / 2) > epsilon, message.c_str());
            }
        }
    }

    void only_the_releases_matter_and_not_how_they_are_listed() {
        const std::vector<GaussianReleases> listed{{1, 0.1, 30}, {9}, {2, 0.5, 4}, {7, 1, 3}, {1, 0.1, 70}, {1, 1, 0}};
        const std::vector<GaussianReleases> tidy{{7, 1, 3}, {2, 0.5, 4}, {1, 0.1, 100}, {9}};
        QVERIFY(pld_epsilon(listed, 1e-6) == pld_epsilon(tidy, 1e-6));
        QVERIFY(rdp_epsilon(listed, 1e-6) == rdp_epsilon(tidy, 1e-6));
        const std::vector<GaussianReleases> nearly_one_kind{{1, 0.1, 30}, {1 + 1e-9, 0.1, 70}};
        QVERIFY(std::abs(pld_epsilon(nearly_one_kind, 1e-6) - pld({1, 0.1, 100}, 1e-6)) < 1e-4);
        QCOMPARE(pld_epsilon({}, 1e-6), 0.0);
        QCOMPARE(rdp({1, 0.1, 0}, 1e-6), 0.0);
    }

    void calibration_never_overshoots_and_wastes_little() {
        test::Draws draws;
        for (int i = 0; i < 60; ++i) {
            const double target = draws.between(0.05, 50);
            const double delta = draws.between(1e-12, 1e-4);
            GaussianReleases training{0, i % 5 == 0 ? 1 : draws.between(0.003, 1), draws.count(5000)};
            std::vector<GaussianReleases> all;
            if (i % 2 == 0) {
                all.push_back({calibrate_noise(target * draws.between(0.1, 0.9), delta, 1, 3), 1, 3});
            }
            training.noise = calibrate_noise(target, delta, training.rate, training.count, all);
            all.insert(all.begin(), training);
            const auto message = describe(training, delta, target);
            QVERIFY2(pld_epsilon(all, delta) <= target, message.c_str());
            all.front().noise *= 0.995;
            QVERIFY2(pld_epsilon(all, delta) > target, message.c_str());
        }
    }

    void extreme_targets_are_met() {
        for (const double target : {1e-4, 1000.0}) {
            for (const double rate : {0.01, 1.0}) {
                const double epsilon = pld({calibrate_noise(target, 1e-15, rate, 100), rate, 100}, 1e-15);
                QVERIFY(epsilon <= target && epsilon > 0.99 * target);
            }
        }
        // A patient who is sampled less often than δ needs no noise.
        QCOMPARE(calibrate_noise(1, 1e-3, 1e-6, 1), least_noise);
    }

    void rounding_is_never_down() {
        QCOMPARE(round_up(1.1, 2), 1.1);
        QCOMPARE(round_up(std::nextafter(1.1, 2.0), 2), 1.11);
        QCOMPARE(round_up(1e-300, 3), 0.001);
        QCOMPARE(round_up(0, 2), 0.0);
        QCOMPARE(round_up(4.01, 0), 5.0);
        QVERIFY(std::isinf(round_up(INFINITY, 2)));
        test::Draws draws;
        for (int i = 0; i < 10'000; ++i) {
            const double epsilon = draws.between(1e-9, 1e9);
            const double shown = round_up(epsilon, i % 5);
            QVERIFY(shown >= epsilon && shown < epsilon + 1.01 * std::pow(10, -(i % 5)));
            QVERIFY(round_up(shown, i % 5) == shown);
        }
    }

    void bad_arguments_are_named() {
        for (const auto epsilon_of : {pld, rdp}) {
            for (const double bad : std::array<double, 4>{0, -1, NAN, INFINITY}) {
                check_refused([&] { epsilon_of({bad}, 1e-5); }, "noise must");
                check_refused([&] { epsilon_of({1, bad}, 1e-5); }, "rate must");
                check_refused([&] { epsilon_of({1}, bad); }, "delta must");
                check_refused([&] { calibrate_noise(bad, 1e-5, 1, 1); }, "epsilon must");
                check_refused([&] { calibrate_noise(1, bad, 1, 1); }, "delta must");
                check_refused([&] { calibrate_noise(1, 1e-5, bad, 1); }, "rate must");
            }
            check_refused([&] { epsilon_of({1, 1, -1}, 1e-5); }, "count must");
            check_refused([&] { epsilon_of({1, 1, most_releases + 1}, 1e-5); }, "count must");
            check_refused([&] { epsilon_of({1}, 1); }, "delta must");
        }
        check_refused([] { calibrate_noise(1, 1e-5, 1, 0); }, "count must");
        check_refused([] { calibrate_noise(1e-6, 1e-15, 1, most_releases); }, "too small for any noise");
        check_refused([] { calibrate_noise(1, 1e-5, 1, 1, std::array{GaussianReleases{1}}); },
                      "above the 4.3772 that the other releases already spend");
        check_refused([] { round_up(NAN, 2); }, "epsilon must");
        check_refused([] { round_up(1, -1); }, "decimals must");
        std::vector<GaussianReleases> many;
        for (int i = 0; i <= most_sampled_kinds; ++i) {
            many.push_back({1.0 + i, 0.5});
        }
        check_refused([&] { pld_epsilon(many, 1e-5); }, "at most 64 sampled kinds");
    }
};

const bool registered = test::register_test<AccountantTest>();

} // namespace fcm

#include "accountant_test.moc"
