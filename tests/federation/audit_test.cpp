#include "core/federation/audit.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

class WeakNoise final : public NoiseSource {
public:
    WeakNoise(std::uint64_t stream, float scale) : source_(0, stream), scale_(scale) {}

    void fill_gaussian(std::span<float> values) override {
        source_.fill_gaussian(values);
        std::ranges::for_each(values, [this](float& value) { value *= scale_; });
    }
    void fill_uniform(std::span<double> values) override { source_.fill_uniform(values); }

private:
    SeededNoise source_;
    float scale_;
};

AuditResult audit_with(const std::string& settings, float scale) {
    return audit(test::invented_cohort(2, 50), test::invented_study("steps = 8\n" + settings),
                 {.make_noise = [scale](std::uint64_t stream) { return std::make_unique<WeakNoise>(stream, scale); }});
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_claim_stands_and_weakened_noise_is_caught_data() {
        QTest::addColumn<std::string>("settings");
        QTest::newRow("default") << std::string("");
        QTest::newRow("strict") << std::string("epsilon = 1");
        QTest::newRow("sampled") << std::string("epsilon = 2\nsampling-rate = 0.3\nlocal-steps = 2");
        QTest::newRow("secure sum") << std::string("epsilon = 2\nsecure-sum = true");
        QTest::newRow("mlp") << std::string("epsilon = 2\nmodel = 'mlp'");
    }
    void the_claim_stands_and_weakened_noise_is_caught() {
        QFETCH(std::string, settings);
        const AuditResult sound = audit_with(settings, 1);
        QVERIFY(!sound.refutes_claim());
        QCOMPARE_GT(sound.empirical_epsilon, sound.claimed_epsilon / 8);
        QCOMPARE(sound.members + sound.outsiders, 10'000);
        QVERIFY(audit_with(settings, 0.2F).refutes_claim());
        QVERIFY(audit_with(settings, 0).refutes_claim());
    }

    void update_level_noise_is_missed_only_when_it_is_there() {
        QVERIFY(!audit_with("privacy = 'update'", 1).refutes_claim());
        QVERIFY(audit_with("privacy = 'update'", 0).refutes_claim());
    }

    void without_privacy_the_attack_is_perfect() {
        const AuditResult result =
            audit(test::invented_cohort(1, 50), test::invented_study("privacy = 'none'\nsteps = 1"));
        QVERIFY(result.hits == result.members && result.false_alarms == 0 && !result.refutes_claim());
    }
};

const bool audit_test_is_registered = test::register_test<AuditTest>();

} // namespace fcm

#include "audit_test.moc"
