#include "core/base/text.h"
#include "core/privacy/box_muller.h"
#include "core/privacy/noise.h"
#include "core/privacy/precise_pair.h"
#include "core/privacy/rounded_gaussian.h"
#include "tests/privacy/exact_delta.h"
#include "tests/support/test_main.h"

#include <random>

namespace fcm {
namespace {

static_assert(!std::is_copy_constructible_v<NoiseSource> && !std::is_copy_assignable_v<NoiseSource>);

std::vector<std::int32_t> cells_around(double centre, NoiseSource source, std::size_t count) {
    std::vector<std::int32_t> cells(count);
    draw_rounded_gaussian(std::vector(count, centre), 1, source, cells);
    return cells;
}

/// Without the variance that rounding adds.
std::vector<double> gaussians(NoiseSource source, std::size_t count) {
    const double deviation = std::hypot(cells_per_deviation, std::sqrt(1.0 / 12));
    return cells_around(0, std::move(source), count) |
           std::views::transform([&](int cell) { return cell / deviation; }) | std::ranges::to<std::vector>();
}

/// The ideal pair, from the two words and the fractions that the later bits of the radius and the angle come to.
std::array<long double, 2> ideal_pair(std::uint32_t radius_word, std::uint32_t angle_word, long double more_radius,
                                      long double more_angle) {
    const long double radius = std::sqrt(-2 * std::log(((radius_word >> 2U) + more_radius) * 0x1p-30L));
    const long double angle =
        ((static_cast<std::int32_t>(angle_word) >> 2) + more_angle) * 0x1p-31L * std::numbers::pi_v<long double>;
    const long double along = radius * std::cos(angle) * ((angle_word & 1U) != 0 ? -1 : 1);
    const long double across = radius * std::sin(angle);
    return (angle_word & 2U) != 0 ? std::array{across, along} : std::array{along, across};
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
        const auto x = gaussians(NoiseSource::seeded(1), 1U << 23U);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i]; }) < 4);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * x[i] - 1; }) < 4);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * x[i] * x[i]; }) < 4);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * x[i] * x[i] * x[i] - 3; }) < 4);
    }

    void each_cell_is_as_likely_as_the_ideal_mechanism_makes_it() {
        for (const double centre : {0.0, 0.5, -1234.37}) {
            const auto cells = cells_around(centre, NoiseSource::seeded(5), 1U << 22U);
            std::map<std::int32_t, std::ptrdiff_t> counts;
            std::ranges::for_each(cells, [&](std::int32_t cell) { ++counts[cell]; });
            for (auto cell = static_cast<int>(centre) - 130; cell < centre + 130; ++cell) {
                const auto chance = test::tail((cell - 0.5 - centre) / cells_per_deviation) -
                                    test::tail((cell + 0.5 - centre) / cells_per_deviation);
                QVERIFY(is_plausible(counts[cell], cells.size(), static_cast<double>(chance)));
            }
        }
    }

    void values_seeds_and_streams_are_independent() {
        constexpr std::size_t count = 1U << 20U;
        const auto x = gaussians(NoiseSource::seeded(1, 2), count + 1024);
        std::vector<std::vector<double>> others;
        others.push_back(gaussians(NoiseSource::seeded(1, 3), count));
        others.push_back(gaussians(NoiseSource::seeded(2, 2), count));
        others.push_back(gaussians(NoiseSource::seeded(2, 1), count));
        for (const int lag : {1, 2, 8, 512, 1024}) { // The two values of a pair lie 512 apart.
            others.emplace_back(x.begin() + lag, x.end());
        }
        for (const auto& y : others) {
            QVERIFY(z_score(count, [&](auto i) { return x[i] * y[i]; }) < 4);
            QVERIFY(z_score(count, [&](auto i) { return (x[i] * x[i] - 1) * (y[i] * y[i] - 1); }) < 4);
        }
    }

    void the_estimate_is_within_its_bound_whatever_bits_follow() {
        std::mt19937 random(1);
        RandomWords words{};
        NormalValues values{};
        for (unsigned round = 0; round < 200; ++round) {
            std::ranges::generate(words, random);
            for (auto& word : std::span(words).first(box_muller_pairs)) {
                word = round % 2 == 0 ? word >> (round % 13) : ~(word >> (round % 19));
            }
            box_muller(words, values);
            for (std::size_t i = 0; i < box_muller_pairs; ++i) {
                for (int corner = 0; corner < 4 && is_usual_radius(words[i]); ++corner) {
                    const auto ideal = ideal_pair(words[i], words[box_muller_pairs + i], corner >> 1, corner % 2);
                    QVERIFY(std::abs(values[i] - ideal[0]) < box_muller_error &&
                            std::abs(values[box_muller_pairs + i] - ideal[1]) < box_muller_error);
                }
            }
        }
    }

    void a_value_a_hair_from_an_edge_gets_the_right_cell() {
        std::mt19937 random(2);
        for (int trial = 0; trial < 3000; ++trial) {
            std::array<std::uint32_t, 6> words{};
            std::ranges::generate(words, random);
            const auto more = [&](int first) {
                return (words.at(first) * 0x1p-32L) + (words.at(first + 2) * 0x1p-64L);
            };
            const auto ideal = ideal_pair(words[0], words[1], more(2), more(3));
            const long double hair = std::pow(10.0L, -4 - (trial % 9));
            const std::array centres{static_cast<double>(7.5L + hair - (cells_per_deviation * ideal[0])),
                                     static_cast<double>(-2.5L - hair - (cells_per_deviation * ideal[1]))};
            std::size_t next = 2;
            QCOMPARE(precise_cells(centres, words[0], words[1], [&] { return words.at(next++); }), (CellPair{8, -3}));
        }
    }

    void every_cell_is_the_one_that_the_precise_method_gives() {
        constexpr std::size_t block = 2 * box_muller_pairs;
        std::mt19937 random(3);
        std::vector<double> centres(300 * block);
        std::ranges::generate(centres, [&] { return std::uniform_real_distribution(-1e6, 1e6)(random); });
        std::vector<std::int32_t> cells(centres.size());
        NoiseSource source = NoiseSource::seeded(6);
        NoiseSource twin = NoiseSource::seeded(6);
        draw_rounded_gaussian(centres, 1, source, cells);
        RandomWords words{};
        for (std::size_t start = 0; start < cells.size(); start += block) {
            twin.fill_words(words);
            for (std::size_t i = 0; i < box_muller_pairs; ++i) {
                const auto with_bits = [&](std::uint32_t rest) {
                    return precise_cells({centres[start + i], centres[start + box_muller_pairs + i]}, words[i],
                                         words[box_muller_pairs + i], [=] { return rest; });
                };
                // Where the later bits decide, this test does not know them.
                const CellPair given{cells[start + i], cells[start + box_muller_pairs + i]};
                QVERIFY(given == with_bits(1) || given == with_bits(~1U));
            }
        }
    }

    void the_tail_is_not_cut_off() {
        int draws = 0;
        // Seven words of zeros follow the radius's first 30 bits, and then a half: U = 2⁻²⁵⁵, nearly 19 deviations out.
        const CellPair cells = precise_cells({0, 0}, 0, 0, [&] { return draws++ == 14 ? 1U << 31U : 0U; });
        QCOMPARE(
            cells,
            (CellPair{static_cast<int>(std::lround(cells_per_deviation * std::sqrt(2 * 255 * std::numbers::ln2))), 0}));
    }

    void uniform_values_sample_at_the_stated_rate() {
        std::vector<double> u(2'000'001);
        NoiseSource::seeded(3).fill_uniform(u);
        QVERIFY(std::ranges::min(u) >= 0 && std::ranges::max(u) < 1);
        for (const double rate : {1e-4, 0.01, 0.5, 0.99}) {
            QVERIFY(is_plausible(std::ranges::count_if(u, [&](double v) { return v < rate; }), u.size(), rate));
        }
        QVERIFY(z_score(u.size() - 1, [&](auto i) { return (u[i] - 0.5) * (u[i + 1] - 0.5); }) < 4);
    }

    void seeded_noise_never_changes() {
        // ChaCha20's stream for a zero key starts 76 b8 e0 ad a0 f1 3d 90.
        std::array<double, 1> first{};
        NoiseSource::seeded(0, 0).fill_uniform(first);
        QVERIFY(first[0] == static_cast<double>(0x903df1a0ade0b876ULL >> 11U) * 0x1p-53);
        const auto cells = cells_around(0.25, NoiseSource::seeded(1, 2), 100'000);
        QCOMPARE(stable_hash({reinterpret_cast<const char*>(cells.data()), std::span(cells).size_bytes()}),
                 3382713476852318228ULL);
    }

    void secure_sources_are_normal_and_unrelated() {
        const auto x = gaussians(NoiseSource::secret(), 100'000);
        const auto y = gaussians(NoiseSource::secret(), 100'000);
        // These cannot be seeded, so the limit is one that chance passes once in 10¹¹ runs.
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * y[i]; }) < 7);
        QVERIFY(z_score(x.size(), [&](auto i) { return x[i] * x[i] - 1; }) < 7);
        std::array<double, 4> a{};
        std::array<double, 4> b{};
        NoiseSource::secret().fill_uniform(a);
        NoiseSource::secret().fill_uniform(b);
        QVERIFY(a != b);
    }
};

const bool registered = test::register_test<NoiseTest>();

} // namespace fcm

#include "noise_test.moc"
