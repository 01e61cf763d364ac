#include "core/privacy/composition.h"
#include "core/privacy/convolution.h"
#include "tests/privacy/draws.h"
#include "tests/privacy/exact_delta.h"
#include "tests/support/test_main.h"

#include <array>

namespace fcm {

using test::describe;
using test::exact_delta;
using test::pld;

/// Tries to find an ε that is too low. Where the truth is known, the figure must also be close to it.
class UpperBoundTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void unsampled_releases_are_exact() {
        test::Draws draws;
        for (int i = 0; i < 500; ++i) {
            const GaussianReleases pooled{draws.between(0.01, 1e4)};
            const std::int64_t count = draws.count(1e9);
            const GaussianReleases releases{pooled.noise * std::sqrt(static_cast<double>(count)), 1, count};
            const double delta = draws.between(1e-30, 1e-5);
            const double epsilon = pld(releases, delta);
            QVERIFY2(exact_delta(pooled, epsilon) <= delta, describe(releases, delta, epsilon).c_str());
            QVERIFY2(exact_delta(pooled, epsilon * (1 - 1e-6)) > delta, describe(releases, delta, epsilon).c_str());
        }
    }

    void the_grid_bounds_long_gaussian_compositions() {
        for (const std::int64_t count : {1, 7, 1000, 100'000, 1'000'000'000}) {
            for (const auto& [noise, delta] : {std::pair{0.2, 1e-5}, {2.0, 1e-15}, {50.0, 1e-9}}) {
                if (count == most_releases && noise != 2) {
                    continue;
                }
                const std::array releases{GaussianReleases{noise * std::sqrt(static_cast<double>(count)), 1, count}};
                const double epsilon = composed_epsilon(releases, delta);
                const auto message = describe(releases[0], delta, epsilon);
                QVERIFY2(exact_delta({noise}, epsilon) <= delta, message.c_str());
                QVERIFY2(exact_delta({noise}, epsilon * (count == most_releases ? 0.9 : 0.995)) > delta,
                         message.c_str());
            }
        }
    }

    void one_sampled_release() {
        test::Draws draws;
        for (int i = 0; i < 200; ++i) {
            const GaussianReleases release{draws.between(0.1, 50), draws.between(1e-3, 1)};
            const double delta = draws.between(1e-15, 0.1);
            const double epsilon = pld(release, delta);
            const auto message = describe(release, delta, epsilon);
            QVERIFY2(exact_delta(release, epsilon) <= delta, message.c_str());
            QVERIFY2(epsilon < 1e-3 || exact_delta(release, epsilon * 0.99 - 1e-3) > delta, message.c_str());
        }
    }

    void two_different_releases() {
        test::Draws draws;
        for (int i = 0; i < 30; ++i) {
            const std::array both{GaussianReleases{draws.between(0.5, 5), draws.between(0.01, 1)},
                                  GaussianReleases{draws.between(0.5, 5), i % 2 == 0 ? 1 : draws.between(0.01, 1)}};
            const double delta = draws.between(1e-15, 1e-4);
            const double epsilon = pld_epsilon(both, delta);
            const auto message = describe(both[0], delta, epsilon);
            QVERIFY2(exact_delta(both[0], both[1], epsilon) <= delta, message.c_str());
            QVERIFY2(exact_delta(both[0], both[1], epsilon * 0.99) > delta, message.c_str());
        }
    }

    void summing_the_outputs_does_not_beat_the_bound() {
        test::Draws draws;
        for (int i = 0; i < 15; ++i) {
            const GaussianReleases releases{draws.between(5, 30), draws.between(0.02, 0.9), draws.count(600)};
            const double delta = draws.between(1e-15, 1e-4);
            const double epsilon = pld(releases, delta);
            const auto message = describe(releases, delta, epsilon);
            QVERIFY2(test::summing_attack_delta(releases, epsilon) <= delta, message.c_str());
            // With this much noise the attack is nearly the best, so the test can tell.
            QVERIFY2(test::summing_attack_delta(releases, epsilon * 0.6) > delta, message.c_str());
        }
    }

    // Removal nearly always decides ε, and would hide a fault in the other direction.
    void each_direction_is_overstated_everywhere() {
        test::Draws draws;
        for (int i = 0; i < 40; ++i) {
            const GaussianReleases release{draws.between(0.3, 10), draws.between(1e-3, 1)};
            const auto directions = discretise(release, draws.between(0.01, 1), 1e-9);
            for (const bool removal : {true, false}) {
                const auto& losses = removal ? directions.removal : directions.addition;
                for (int half_steps = -12; half_steps < 12; ++half_steps) {
                    const test::Real epsilon = half_steps * losses.step / 2;
                    test::Real delta = losses.infinite_mass;
                    for (std::size_t k = 0; k < losses.masses.size(); ++k) {
                        delta += losses.masses[k] * std::max(0.0L, -std::expm1(epsilon - losses.loss(k)));
                    }
                    const auto exact = test::one_way_delta(release, std::exp(epsilon), removal);
                    QVERIFY(delta >= exact);
                    QVERIFY(half_steps % 2 != 0 || delta < exact + 1e-8);
                }
            }
        }
    }

    void the_fft_stays_within_its_allowance() {
        constexpr std::size_t size = 1024;
        constexpr double tilt = 1.5;
        const std::array parts{discretise({1, 0.05, 256}, 0.05, 1e-12).removal};
        const TiltedTotal total = convolve(parts, tilt, size);

        std::vector<test::Real> exact(size);
        for (std::size_t i = 0; i < parts[0].masses.size(); ++i) {
            exact[(static_cast<std::size_t>(parts[0].first) + i) % size] =
                parts[0].masses[i] * std::exp(test::Real{tilt} * parts[0].loss(i) - total.log_scale / 256);
        }
        for (int doubling = 0; doubling < 8; ++doubling) {
            std::vector<test::Real> doubled(size);
            for (std::size_t i = 0; i < size; ++i) {
                for (std::size_t j = 0; j < size; ++j) {
                    doubled[(i + j) % size] += exact[i] * exact[j];
                }
            }
            exact = doubled;
        }
        test::Real squared_shortfall = 0;
        for (std::size_t i = 0; i < size; ++i) {
            squared_shortfall += std::pow(std::max(0.0L, exact[i] - total.weights[i]), 2);
            QVERIFY(std::abs(exact[i] - total.weights[i]) < 1e-12);
        }
        QVERIFY(squared_shortfall > 0);
        QVERIFY(std::sqrt(squared_shortfall) < total.error);
    }

    void extreme_settings_are_still_bounded() {
        for (const double noise : {least_noise, 0.01, 1.0, most_noise}) {
            for (const double rate : {least_rate, 0.01, 1 - 1e-16}) {
                for (const double delta : {least_delta, 0.999}) {
                    const GaussianReleases once{noise, rate};
                    const GaussianReleases often{noise, rate, delta < 0.5 && rate == 0.01 ? most_releases : 1000};
                    const double epsilon = pld(once, delta);
                    const double more = pld(often, delta);
                    const auto message = describe(often, delta, more);
                    QVERIFY2(std::isfinite(more) && more >= epsilon * 0.99 - 1e-6, message.c_str());
                    // exp(ε) overflows at the least noise, where a sampled patient's loss is about 1 / 2σ².
                    QVERIFY2(noise == least_noise ? rate < delta || epsilon > 0.49 / (noise * noise)
                                                  : exact_delta(once, epsilon) <= delta,
                             message.c_str());
                }
            }
        }
        // The patient is sampled ten million times, at a loss of about 5,000 each.
        QVERIFY(pld({0.01, 0.01, most_releases}, 1e-15) > 4.99e10);
    }
};

const bool registered = test::register_test<UpperBoundTest>();

} // namespace fcm

#include "upper_bound_test.moc"
