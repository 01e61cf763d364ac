#include "core/federation/audit/audit.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

using Kind = AttackResult::Kind;

/// With the noise of one task's releases scaled.
AuditResult audit_with(const std::string& settings, double scale, Task task = Task::train) {
    return audit(test::invented_cohort(2, 50), test::invented_study("steps = 8\n" + settings),
                 {.tamper = [=](Release& release) { release.noise *= release.task == task ? scale : 1; }});
}

const AttackResult& attack_on(const AuditResult& result, Kind kind) {
    return *std::ranges::find(result.attacks, kind, &AttackResult::kind);
}

/// Among them a study that names no labels, and one with a secure sum.
AuditResult audit_sampler(const std::function<double(double exact, float normal, const Release&)>& add_noise,
                          const Study& study = {.steps = 4}) {
    CohortData data = test::invented_data(2, 20);
    data.study.labels.clear();
    std::mt19937 random(1);
    AuditOptions options{.canaries = 10'000};
    if (add_noise) {
        options.other_sampler = [&](const Release& release, std::span<const double> exact) {
            return exact | std::views::transform([&](double value) {
                       return add_noise(value, std::normal_distribution<float>()(random), release);
                   }) |
                   std::ranges::to<std::vector>();
        };
    }
    AuditResult result = audit(Cohort(std::make_shared<CohortData>(data)), study, options);
    std::erase_if(result.attacks, [](const AttackResult& attack) { return attack.kind != Kind::low_bits; });
    return result;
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
        QCOMPARE_GT(attack_on(sound, Kind::updates).empirical_epsilon, sound.claimed_epsilon / 8);
        QCOMPARE(sound.strongest().members + sound.strongest().outsiders, 10'000);
        QVERIFY(attack_on(audit_with(settings, 0.2), Kind::updates).refutes_claim());
    }

    void weakened_noise_in_the_histograms_is_caught() {
        QCOMPARE_GT(attack_on(audit_with("epsilon = 2", 1), Kind::scores).empirical_epsilon, 0.25);
        const AuditResult weak = audit_with("epsilon = 2", 0.2, Task::evaluate);
        QVERIFY(attack_on(weak, Kind::scores).refutes_claim() && !attack_on(weak, Kind::updates).refutes_claim());
    }

    void the_low_bits_of_every_kind_of_release_give_nothing() {
        std::set<std::string> tried;
        for (const Study& study :
             {Study{.steps = 4}, Study{.secure_sum = true, .steps = 4, .sampling_rate = 0.5},
              Study{.strategy = Strategy::context_aware, .privacy = Mechanism::update, .steps = 4}}) {
            for (const AttackResult& attack : audit_sampler({}, study).attacks) {
                QCOMPARE(attack.empirical_epsilon, 0.0);
                tried.insert(attack.release);
            }
        }
        QCOMPARE(tried, (std::set<std::string>{"context", "count", "final_scores", "frame", "names", "gradients",
                                               "interim_scores", "labels", "profile", "size", "updates"}));
    }

    void the_samplers_of_release_0_1_and_a_grid_under_the_noise_alone_are_caught() {
        const auto statistics = [](double exact, float normal, const Release& release) {
            return exact + (release.deviation() * normal);
        };
        const auto gradients = [](double exact, float normal, const Release& release) {
            const float noise = normal * static_cast<float>(release.deviation());
            return static_cast<double>(noise + static_cast<float>(exact));
        };
        const auto rounded_noise = [](double exact, float normal, const Release& release) {
            return exact + (std::round(32 * normal) * release.grid());
        };
        for (const AuditResult& result :
             {audit_sampler(statistics), audit_sampler(gradients), audit_sampler(rounded_noise)}) {
            QCOMPARE(result.attacks.size(), 9UZ);
            for (const AttackResult& attack : result.attacks) {
                QVERIFY2(attack.refutes_claim(), fmt::format("{}: {} of {}, {} of {}", attack.release, attack.hits,
                                                             attack.members, attack.false_alarms, attack.outsiders)
                                                     .c_str());
            }
        }
    }

    void update_level_noise_is_missed_only_when_it_is_there() {
        QVERIFY(!audit_with("privacy = 'update'", 1).refutes_claim());
        QVERIFY(audit_with("privacy = 'update'", 1e-4).refutes_claim());
    }

    void without_privacy_the_attack_is_perfect() {
        const AuditResult result =
            audit(test::invented_cohort(1, 50), test::invented_study("privacy = 'none'\nsteps = 1"));
        QVERIFY(result.attacks.size() == 2 && !result.refutes_claim());
        for (const AttackResult& attack : result.attacks) {
            QVERIFY(attack.hits == attack.members && attack.false_alarms == 0);
        }
    }
};

const bool audit_test_is_registered = test::register_test<AuditTest>();

} // namespace fcm

#include "audit_test.moc"
