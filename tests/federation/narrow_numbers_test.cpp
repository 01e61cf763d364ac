#include "core/federation/protocol/narrow_numbers.h"
#include "tests/support/test_main.h"

#include <random>

namespace fcm {

class NarrowNumbersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cells_come_back_exactly() {
        std::mt19937 random(1);
        std::vector<std::int32_t> cells{INT32_MIN, -129, -128, -127, 0, 127, 128, INT32_MAX};
        for (int cell = 0; cell < 5000; ++cell) {
            cells.push_back(static_cast<std::int32_t>(random()) >> (random() % 32));
        }
        NarrowCells narrow = NarrowCells::of(cells);
        QCOMPARE(narrow.cells(), cells);
        narrow.wide.pop_back();
        FCM_CONTAINS(test::error_of([&] { std::ignore = narrow.cells(); }), "damaged");
    }

    void weights_come_back_nearly() {
        std::mt19937 random(2);
        for (const float size : {0.0F, 1e-30F, 1.0F, 1e6F}) {
            std::vector<float> weights(1 + (random() % 300));
            std::ranges::generate(weights, [&] { return size * std::uniform_real_distribution<float>(-1, 1)(random); });
            CoarseWeights coarse = CoarseWeights::of(weights);
            QVERIFY(std::ranges::equal(coarse.weights(), weights,
                                       [=](float one, float other) { return std::abs(one - other) <= size / 253; }));
            coarse.scales.pop_back();
            FCM_CONTAINS(test::error_of([&] { std::ignore = coarse.weights(); }), "damaged");
        }
    }
};

const bool narrow_numbers_test_is_registered = test::register_test<NarrowNumbersTest>();

} // namespace fcm

#include "narrow_numbers_test.moc"
