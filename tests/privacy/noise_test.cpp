#include "core/base/text.h"
#include "core/privacy/box_muller.h"
#include "core/privacy/noise.h"
#include "tests/privacy/exact_delta.h"
#include "tests/support/test_main.h"

#include <random>

namespace fcm {
namespace {

static_assert(!std::is_copy_constructible_v<SecureNoise> && !std::is_copy_assignable_v<SecureNoise>);

std::vector<float> gaussians(NoiseSource&& source, std::size_t count) {
    std::vector<float> values(count);
    source.fill_gaussian(values);
    return values;
}

/// How many standard errors the mean of `statistic` lies from zero.
double z_score(std::size_t count, const std::function<double(std::size_t)>& statistic) {
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double value = statistic(i);
        sum += value;
        squares += value * value;
    }
    return std::abs(sum) / std::sqrt(squares);
}

bool is_plausible(std::ptrdiff_t seen, std::size_t trials, double chance) {
    const double expected = static_cast<double>(trials) * chance;
    return std::abs(static_cast<double>(seen) - expected) < 4.5 * std::sqrt(expected * (1 - chance));
}

} // namespace

class NoiseTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void moments_and_tails_are_normal() {
        const auto x = gaussians(SeededNoise(1), 1U << 23U);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i]; }) < 4);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * x[i] - 1; }) < 4);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * x[i] * x[i]; }) < 4);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * x[i] * x[i] * x[i] - 3; }) < 4);
        for (const float edge : {0.001F, 0.3F, 1.0F, 2.0F, 3.0F, 4.0F, 4.5F}) {
            const auto chance = static_cast<double>(test::tail(edge));
            QVERIFY(is_plausible(std::ranges::count_if(x, [&](float v) { return v > edge; }), x.size(), chance));
            QVERIFY(is_plausible(std::ranges::count_if(x, [&](float v) { return v < -edge; }), x.size(), chance));
        }
    }

    void values_seeds_and_streams_are_independent() {
        constexpr std::size_t count = 1U << 20U;
        const auto x = gaussians(SeededNoise(1, 2), count + 1024);
        std::vector<std::vector<float>> others;
        others.push_back(gaussians(SeededNoise(1, 3), count));
        others.push_back(gaussians(SeededNoise(2, 2), count));
        others.push_back(gaussians(SeededNoise(2, 1), count));
        for (const int lag : {1, 2, 8, 512, 1024}) { // The two values of a pair lie 512 apart.
            others.emplace_back(x.begin() + lag, x.end());
        }
        for (const auto& y : others) {
            QVERIFY(z_score(count, [&](auto i) { return x[i] * y[i]; }) < 4);
            QVERIFY(z_score(count, [&](auto i) { return (x[i] * x[i] - 1) * (y[i] * y[i] - 1); }) < 4);
        }
    }

    void the_transform_matches_the_formula() {
        std::mt19937 random(1);
        RandomWords words{};
        NormalValues values{};
        for (unsigned round = 0; round < 110; ++round) {
            std::ranges::generate(words, random);
            for (auto& word : std::span(words).first(box_muller_pairs)) {
                word = std::max(word >> (round % 11), 1U << 20U);
            }
            words[0] = ~0U;
            box_muller(words, nullptr, values);
            for (std::size_t i = 0; i < box_muller_pairs; ++i) {
                const double radius = std::sqrt(-2 * std::log(((words[i] >> 1U) | 1U) * 0x1p-31));
                const std::uint32_t turn = words[box_muller_pairs + i];
                const double angle = static_cast<std::int32_t>(turn) * std::numbers::pi * 0x1p-33;
                const bool swapped = (turn & 2U) != 0;
                const double along = radius * std::cos(angle) * ((turn & 1U) != 0 ? -1 : 1);
                QVERIFY(std::abs(values[i + (swapped ? box_muller_pairs : 0)] - along) < 3e-7 * radius);
                QVERIFY(std::abs(values[i + (swapped ? 0 : box_muller_pairs)] - radius * std::sin(angle)) <
                        3e-7 * radius);
            }
        }
    }

    void the_tail_is_not_cut_off() {
        RandomWords words{};
        words.fill(1U << 31U);
        words[7] = 0;
        NormalValues values{};
        int draws = 0;
        box_muller(words, [&] { return ++draws < 20 ? 0U : 1U << 31U; }, values);
        // Twenty runs of twelve zeros, then one half: u = 2⁻²⁴¹, which is over 18 deviations out.
        const double radius = std::hypot(values[7], values[box_muller_pairs + 7]);
        QVERIFY(std::abs(radius - std::sqrt(2 * 241 * std::numbers::ln2)) < 1e-5);
    }

    void uniform_values_sample_at_the_stated_rate() {
        std::vector<double> u(2'000'001);
        SeededNoise(3).fill_uniform(u);
        QVERIFY(std::ranges::min(u) >= 0 && std::ranges::max(u) < 1);
        for (const double rate : {1e-4, 0.01, 0.5, 0.99}) {
            QVERIFY(is_plausible(std::ranges::count_if(u, [&](double v) { return v < rate; }), u.size(), rate));
        }
        QVERIFY(z_score(u.size() - 1, [&](auto i) { return (u[i] - 0.5) * (u[i + 1] - 0.5); }) < 4);
    }

    void seeded_noise_never_changes() {
        // ChaCha20's stream for a zero key starts 76 b8 e0 ad a0 f1 3d 90.
        std::array<double, 1> first{};
        SeededNoise(0, 0).fill_uniform(first);
        QVERIFY(first[0] == static_cast<double>(0x903df1a0ade0b876ULL >> 11U) * 0x1p-53);
        const auto x = gaussians(SeededNoise(1, 2), 100'000);
        QCOMPARE(stable_hash({reinterpret_cast<const char*>(x.data()), x.size() * sizeof(float)}),
                 13219960908451926350ULL);
    }

    void splitting_a_call_changes_nothing() {
        std::vector<float> pieces(5000);
        SeededNoise source(4);
        std::span<float> rest = pieces;
        for (const std::size_t size : {0, 1, 1022, 1, 1025, 2951}) {
            source.fill_gaussian(rest.first(size));
            rest = rest.subspan(size);
        }
        QVERIFY(pieces == gaussians(SeededNoise(4), 5000));
    }

    void secure_sources_are_normal_and_unrelated() {
        const auto x = gaussians(SecureNoise(), 100'000);
        const auto y = gaussians(SecureNoise(), 100'000);
        // These cannot be seeded, so the limit is one that chance passes once in 10¹¹ runs.
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * y[i]; }) < 7);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * x[i] - 1; }) < 7);
        std::array<double, 4> a{};
        std::array<double, 4> b{};
        SecureNoise().fill_uniform(a);
        SecureNoise().fill_uniform(b);
        QVERIFY(a != b);
    }
};

const bool registered = test::register_test<NoiseTest>();

} // namespace fcm

#include "noise_test.moc"
