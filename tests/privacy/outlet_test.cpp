#include "core/base/error.h"
#include "core/privacy/outlet.h"
#include "tests/support/recording_ledger.h"
#include "tests/support/test_main.h"

#include <numeric>
#include <random>

namespace fcm {
namespace {

using test::error_of;

static_assert(!std::is_constructible_v<Released, GridValues> && !std::is_default_constructible_v<Released>,
              "Only an Outlet makes a Released.");

std::vector<Release> size_and_steps(double rate = 1) {
    std::vector<Release> releases{{.name = "size", .share = 0.1},
                                  {.name = "steps", .size = 3, .count = 4, .rate = rate}};
    calibrate(releases, 2, 1e-5);
    return releases;
}

void add_nobody(std::span<const std::int64_t> /*sample*/, ExactSum& /*sum*/) {}

} // namespace

class OutletTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<Payment> payment(Ledger& ledger, double rate = 1) {
        return std::make_shared<Payment>(ledger, size_and_steps(rate), 1e-5, Payment::Payers{{"North"}, "A study"});
    }

private Q_SLOTS:
    void it_charges_once_before_its_first_release_and_releases_nothing_unpaid() {
        test::RecordingLedger ledger;
        Outlet outlet(payment(ledger));
        ledger.budget = 1;
        FCM_CONTAINS(error_of([&] { outlet.release("size", ExactSum(1, 1)); }), "Over budget");
        QVERIFY(ledger.charges.empty() && outlet.tally() == Tally({0, 0}));
        ledger.budget = 2;
        outlet.release("size", ExactSum(1, 1));
        outlet.release("steps", ExactSum(3, 1));
        QCOMPARE(ledger.charges.size(), 1UZ);
        QVERIFY(ledger.charges[0].price.epsilon > 1.999 && ledger.charges[0].price.cost);
    }

    void it_makes_only_what_is_on_its_list() {
        Outlet outlet(size_and_steps(0.5), 0, 0);
        FCM_CONTAINS(error_of([&] { outlet.release("loss", ExactSum(1, 1)); }), "no such release");
        FCM_CONTAINS(error_of([&] { outlet.release("size", ExactSum(1, 2)); }), "not clipped enough");
        FCM_CONTAINS(error_of([&] { outlet.release("steps", ExactSum(3, 1)); }), "not sampled");
        FCM_CONTAINS(error_of([&] { outlet.release("size", ExactSum(1, 1), [](auto) {}); }), "masks");
        outlet.release("size", ExactSum(1, 1));
        FCM_CONTAINS(error_of([&] { outlet.release("size", ExactSum(1, 1)); }), "no more of this");
    }

    void the_grid_is_public_and_the_noise_has_the_planned_size() {
        const Release release = size_and_steps().front();
        for (const double exact : {0.0, 613.0}) {
            ExactSum sum(100'000, 1);
            std::ranges::fill(sum.values(), exact);
            const Released released = Outlet(size_and_steps(), 1, 0).release("size", sum);
            QCOMPARE(released->grid, release.grid());
            double squares = 0;
            std::ranges::for_each(released->values(),
                                  [&](double value) { squares += (value - exact) * (value - exact); });
            QCOMPARE_LT(std::abs((std::sqrt(squares / 100'000) / release.deviation()) - 1), 0.01);
        }
    }

    void a_study_that_ends_early_pays_for_what_it_released_and_then_releases_no_more() {
        for (const double rate : {1.0, 0.5}) {
            test::RecordingLedger ledger;
            const auto shared = payment(ledger, rate);
            Outlet one(shared);
            Outlet other(shared);
            one.release("steps", 3, 0, add_nobody);
            other.release("steps", 3, 0, add_nobody);
            other.release("steps", 3, 0, add_nobody);
            const double whole = ledger.charges.at(0).price.cost->mu_squared;
            const double share = shared->settle().cost->mu_squared / whole;
            // Two steps of four, without the size. A sampled release is paid in full once it has begun.
            QVERIFY(rate == 1 ? std::abs(share - 0.45) < 1e-6 : share > 0.89 && share < 1);
            QCOMPARE(ledger.charges[0].price.cost->mu_squared, share * whole);
            FCM_CONTAINS(error_of([&] { one.release("size", ExactSum(1, 1)); }), "settled");
        }
    }

    void a_sum_is_the_same_in_any_order_and_one_patient_moves_it_by_their_own_part() {
        std::mt19937 random(1);
        std::vector parts(500, std::vector<double>(20));
        for (auto& part : parts) {
            std::normal_distribution values(0.0, std::pow(10.0, std::uniform_real_distribution(-9.0, 9.0)(random)));
            std::ranges::generate(part, [&] { return values(random); });
        }
        parts[7][3] = std::numeric_limits<double>::quiet_NaN();
        const auto sum_of = [](std::span<const std::vector<double>> some) {
            ExactSum sum(20, 0.3);
            std::ranges::for_each(some, [&](const auto& part) { sum.add(part); });
            return sum.values() | std::ranges::to<std::vector>();
        };
        const auto all = sum_of(parts);
        for (int trial = 0; trial < 30; ++trial) {
            std::ranges::shuffle(parts, random);
            QVERIFY(sum_of(parts) == all);
            const auto own = sum_of(std::span(parts).first(1));
            auto others = sum_of(std::span(parts).subspan(1));
            std::ranges::transform(others, own, others.begin(), std::plus());
            QVERIFY(others == all);
            QCOMPARE_LE(std::sqrt(std::inner_product(own.begin(), own.end(), own.begin(), 0.0)), 0.3 * (1 + 1e-12));
        }
    }
};

const bool outlet_test_is_registered = test::register_test<OutletTest>();

} // namespace fcm

#include "outlet_test.moc"
