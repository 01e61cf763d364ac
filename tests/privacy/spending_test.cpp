#include "core/privacy/display.h"
#include "core/privacy/gaussian_bound.h"
#include "core/privacy/normal.h"
#include "core/privacy/spending.h"
#include "tests/privacy/draws.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

constexpr EpsilonDelta budget{10, 1e-4};

std::vector<Release> study(double epsilon, double rate = 1, std::int64_t steps = 40) {
    std::vector<Release> releases{{.count = steps, .rate = rate}};
    calibrate(releases, epsilon, default_delta);
    return releases;
}

Price price(double epsilon, double rate = 1) { return price_of(study(epsilon, rate), default_delta); }

} // namespace

class SpendingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_default_budget_holds_these_many_studies() {
        for (const auto& [epsilon, studies] : {std::pair{10.0, 1}, {5, 3}, {3, 9}, {2, 19}, {1, 67}}) {
            QCOMPARE(Spending().room_for(price(epsilon), budget), studies);
            QCOMPARE_LE(Spending().with(price(epsilon), studies).total(budget.delta).epsilon, budget.epsilon);
            QCOMPARE_GT(Spending().with(price(epsilon), studies + 1).total(budget.delta).epsilon, budget.epsilon);
        }
        QCOMPARE(Spending().room_for(price(10.1), budget), 0);
        QCOMPARE(Spending().room_for({.epsilon = 1, .delta = 2e-4, .cost = Cost{0.01}}, budget), 0);
    }

    void a_total_is_never_below_the_exact_composition_nor_far_above() {
        test::Draws draws;
        for (int trial = 0; trial < 12; ++trial) {
            Spending spending;
            std::vector<GaussianReleases> all;
            for (int studies = 0; studies < 4; ++studies) {
                const auto releases = study(draws.between(0.2, 5), studies % 2 == 0 ? 1 : draws.between(0.02, 0.9),
                                            20 + draws.count(300));
                spending = spending.with(price_of(releases, default_delta));
                all.push_back({releases[0].noise, releases[0].rate, releases[0].count});
            }
            const EpsilonDelta total = spending.total(budget.delta);
            const double exact = pld_epsilon(all, total.delta);
            QVERIFY2(total.epsilon >= exact && total.epsilon < 1.35 * exact,
                     fmt::format("{} against {}", total.epsilon, exact).c_str());
        }
    }

    void the_gaussian_bound_of_a_sampled_release_holds_at_every_delta() {
        test::Draws draws;
        constexpr double failure_chance = 1e-7;
        for (int trial = 0; trial < 15; ++trial) {
            const GaussianReleases releases{draws.between(0.6, 8), draws.between(0.005, 0.9), draws.count(500)};
            const double mu = gaussian_bound(releases, failure_chance);
            for (const double delta : {2e-7, 1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1}) {
                // The accountant is itself an upper bound, by a little.
                QVERIFY2(gaussian_epsilon(1 / mu, delta - failure_chance) >=
                             (0.998 * test::pld(releases, delta)) - 1e-3,
                         test::describe(releases, delta, mu).c_str());
            }
        }
    }

    void a_charge_with_only_its_epsilon_and_delta_is_added_as_it_stands() {
        const Spending old = Spending().with({3, 1e-5}).with({0.5, 0});
        QCOMPARE(old.total(budget.delta), (EpsilonDelta{3.5, 1e-5}));
        QCOMPARE(old.largest_study(budget), 6.5);
        QCOMPARE(Spending().with({2, 1e-5}).room_for({2, 1e-5}, budget), 4);
        const double together = Spending().with(price(2), 3).total(9e-5).epsilon;
        QCOMPARE(old.with(price(2), 3).total(budget.delta).epsilon, 3.5 + together);
        QCOMPARE(Spending().with({INFINITY, 0}).room_for(price(0.001), budget), 0);
    }

    void the_largest_study_that_is_said_to_fit_does_and_no_larger_one() {
        for (const int earlier : {0, 1, 2, 3}) {
            const Spending spending = Spending().with(price(5), earlier);
            const double largest = spending.largest_study(budget);
            QVERIFY(spending.has_room(price(largest * 0.9999), budget));
            QVERIFY(!spending.has_room(price(largest * 1.001), budget));
        }
    }

    void two_studies_allow_an_attacker_more_than_one() {
        QCOMPARE(percent_at_most(Spending().best_recall(0.01)), "1%");
        QCOMPARE(percent_at_most(Spending().with(price(5)).best_recall(0.01)), "12%");
        QCOMPARE(percent_at_most(Spending().with(price(5), 2).best_recall(0.01)), "23%");
        QCOMPARE(Spending().with({INFINITY, 0}).best_recall(0.01), 1.0);
    }

    void an_epsilon_is_shown_in_one_way_and_never_in_its_favour() {
        for (const auto& [epsilon, shown] : {std::pair{0.001, "0.001"},
                                             {0.00099999, "0.001"},
                                             {4.99996, "5"},
                                             {1.001, "1.01"},
                                             {0.125, "0.125"},
                                             {14.81, "14.9"},
                                             {110.2, "111"},
                                             {0, "0"},
                                             {INFINITY, "∞"}}) {
            QCOMPARE(show_epsilon(epsilon), shown);
        }
        QCOMPARE(show_epsilon_at_least(1.009), "1");
        QCOMPARE(show_epsilon_at_least(4.5), "4.5");
        test::Draws draws;
        for (int trial = 0; trial < 2000; ++trial) {
            const double epsilon = draws.between(1e-9, 1e4);
            QVERIFY(std::stod(show_epsilon(epsilon)) >= epsilon &&
                    std::stod(show_epsilon_at_least(epsilon)) <= epsilon);
        }
    }
};

const bool spending_test_is_registered = test::register_test<SpendingTest>();

} // namespace fcm

#include "spending_test.moc"
