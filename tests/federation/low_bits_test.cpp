#include "core/federation/methods/releases.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

// The two attacks that took the noise off release 0.1.0, on a site's own bytes, each beside that release's sampler.

namespace fcm {
namespace {

/// The whole numbers near `seen` from which float32 noise could have led there.
std::vector<int> possible_counts(double seen, double deviation) {
    std::vector<int> counts;
    for (auto count = std::max(1, static_cast<int>(seen - (7 * deviation))); count < seen + (7 * deviation); ++count) {
        if (count + (deviation * static_cast<float>((seen - count) / deviation)) == seen) {
            counts.push_back(count);
        }
    }
    return counts;
}

/// Whether float32 noise alone could be this value.
bool could_be_noise(double seen, double deviation) {
    const auto nearest = static_cast<float>(seen / deviation);
    return std::ranges::any_of(
        std::array{std::nextafter(nearest, -INFINITY), nearest, std::nextafter(nearest, INFINITY)},
        [&](float normal) { return normal * static_cast<float>(deviation) == static_cast<float>(seen); });
}

std::string first_request(const Terms& terms) { return encode({.heading = {terms.digest(), Task::describe, 1}}); }

} // namespace

class LowBitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_first_reply_does_not_give_away_the_number_of_patients() {
        constexpr int trained_on = 240;
        const test::Seated seated(test::invented_data(1, 300), test::invented_study());
        const double deviation = seated.terms->plan.deviation(release_name::size);
        std::mt19937 random(1);
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const double then = trained_on + (deviation * std::normal_distribution<float>()(random));
            QCOMPARE(possible_counts(then, deviation), std::vector{trained_on});
            const double now =
                test::values_in(seated.site(0, seed).answer(first_request(*seated.terms)).bytes()).front();
            QVERIFY(std::abs(now - trained_on) < 6 * deviation && possible_counts(now, deviation).empty());
        }
    }

    void a_first_update_does_not_give_away_which_columns_have_data() {
        constexpr std::size_t with_data = 2UZ * 24;
        const test::Seated seated(test::invented_data(1, 300), test::invented_study("epsilon = 1"));
        const Terms& terms = *seated.terms;
        const double deviation = terms.plan.deviation(release_name::gradients);
        const std::vector<float> weights(terms.shape.size());
        ExactSum exact(terms.shape.size(), terms.study.clip_norm);
        seated.data[0].training.learner->add_clipped_gradients(
            weights, std::views::iota(std::int64_t{0}, std::int64_t{240}) | std::ranges::to<std::vector>(),
            exact.clip(), exact.values());

        // The share that is flagged among the columns with data, and among as many without.
        std::array<double, 2> then{};
        std::array<double, 2> now{};
        std::mt19937 random(1);
        constexpr int runs = 200;
        for (std::uint64_t seed = 0; seed < runs; ++seed) {
            Site site = seated.site(0, seed);
            site.answer(first_request(terms));
            const auto seen =
                test::values_in(site.answer(encode({{terms.digest(), Task::train, 2}, 0, 1, {}, weights})).bytes());
            for (std::size_t i = 0; i < 2 * with_data; ++i) {
                const float noise = std::normal_distribution<float>()(random) * static_cast<float>(deviation);
                then.at(i / with_data) += could_be_noise(noise + static_cast<float>(exact.values()[i]), deviation)
                                              ? 0
                                              : 1.0 / runs / with_data;
                now.at(i / with_data) += could_be_noise(seen[i], deviation) ? 0 : 1.0 / runs / with_data;
            }
        }
        QVERIFY2(then[0] > 0.1 && then[1] == 0, fmt::format("{} and {}", then[0], then[1]).c_str());
        QVERIFY2(std::abs(now[0] - now[1]) < 0.025, fmt::format("{} and {}", now[0], now[1]).c_str());
    }
};

const bool low_bits_test_is_registered = test::register_test<LowBitsTest>();

} // namespace fcm

#include "low_bits_test.moc"
