#include "core/federation/methods/tables.h"
#include "core/federation/study/privacy_plan.h"
#include "core/federation/study/study_warnings.h"
#include "core/privacy/accountant.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

std::string warnings(const std::string& settings, std::int64_t patients = 5000, std::int64_t without_id = 0) {
    std::string text;
    for (const auto& warning : study_warnings(
             test::invented_study(settings),
             {.hospitals = {"North", "South"}, .patients = patients, .notes_without_patient_id = without_id})) {
        text += warning.setting + ": " + warning.text + "\n";
    }
    return text;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void all_the_releases_together_stay_within_the_target() {
        std::mt19937 random(1);
        const auto between = [&](double low, double high) {
            return low * std::pow(high / low, std::uniform_real_distribution()(random));
        };
        for (int trial = 0; trial < 60; ++trial) {
            Study study{.strategy = static_cast<Strategy>(trial % 3),
                        .epsilon = between(0.001, 1000),
                        .delta = between(1e-12, 1e-2),
                        .steps = static_cast<int>(between(1, 2000)),
                        .sampling_rate = trial % 2 == 0 ? 1 : between(0.001, 1)};
            if (trial % 5 < 2) {
                study.labels = {"A"};
            }
            const PrivacyPlan plan = plan_privacy(study, 3);
            const auto noise = [&](std::string_view name) {
                return std::ranges::find(plan.releases, name, &Release::name)->noise;
            };
            std::vector<GaussianReleases> trained_on{{plan.noise, study.sampling_rate, study.steps}, {noise("size")}};
            if (study.strategy == Strategy::context_aware) {
                trained_on.push_back({noise("context")});
            }
            double label_delta = 0;
            if (study.labels.empty()) {
                trained_on.push_back({noise("labels")});
                label_delta = plan.in_reply(Task::choose_labels).at(0)->failure_chance;
                QCOMPARE_GT(label_delta, 0);
            }
            std::vector<GaussianReleases> held_out{{noise("final_scores")}};
            if (study.steps > 1) {
                held_out.push_back({noise("interim_scores"), 1, std::min(3, study.steps - 1)});
            }
            for (const auto& releases : {trained_on, held_out}) {
                QCOMPARE_LE(pld_epsilon(releases, study.delta - label_delta), plan.epsilon * (1 + 1e-9));
            }
            QCOMPARE_LE(plan.epsilon, study.epsilon);
            QCOMPARE_GT(plan.epsilon, 0.99 * study.epsilon);
            QCOMPARE_GE(plan.rdp_epsilon, plan.epsilon);
            QCOMPARE_LE(plan.statistics_share, 0.115 + 1e-12);
        }
    }

    void update_level_privacy_composes_over_updates_without_sampling() {
        const auto noise = [](const char* settings) { return plan_privacy(test::invented_study(settings), 2).noise; };
        QCOMPARE(noise("privacy = 'update'\nsteps = 40\nlocal-steps = 4\nsampling-rate = 0.1"), noise("steps = 10"));
    }

    void a_count_a_profile_and_training_cost_the_same_at_the_same_epsilon() {
        const auto cost = [](const PrivacyPlan& plan) { return price_of(plan.releases, plan.delta).cost->mu_squared; };
        for (const double epsilon : {0.5, 4.0}) {
            const double training = cost(plan_privacy({.labels = {"A"}, .epsilon = epsilon}, 2));
            QCOMPARE_LT(std::abs((cost(plan_count(question_study(epsilon))) / training) - 1), 1e-6);
            QCOMPARE_LT(std::abs((cost(plan_profile(question_study(epsilon))) / training) - 1), 1e-6);
        }
        QCOMPARE(count_margin(question_study(4)), 3);
    }

    void spending_rises_to_the_plan() {
        const Study study = test::invented_study();
        const PrivacyPlan plan = plan_privacy(study, 2);
        QCOMPARE_GT(epsilon_spent(study, plan, 0, 0), 0);
        QCOMPARE_LT(epsilon_spent(study, plan, 10, 1), epsilon_spent(study, plan, 20, 2));
        QCOMPARE(epsilon_spent(study, plan, 40, 4), plan.epsilon);
        QCOMPARE_GT(epsilon_spent(study, plan, 0, 4), 4.99);
    }

    void secure_sum_says_what_it_rests_on() {
        const PrivacyPlan two = plan_privacy(test::invented_study("secure-sum = true"), 2);
        QVERIFY(two.is_conditional);
        QCOMPARE_LT(std::abs(two.epsilon_against_one_site - 7.5), 0.1);
        QCOMPARE(two.epsilon_without_trust, two.epsilon_against_one_site);
        const PrivacyPlan six = plan_privacy(test::invented_study("secure-sum = true"), 6);
        QVERIFY(six.epsilon_against_one_site > 5 && six.epsilon_against_one_site < 6 && six.epsilon_without_trust > 14);
        QVERIFY(!plan_privacy(test::invented_study("secure-sum = true\nhonest-sites = 1"), 6).is_conditional);
        // Each site's share of this noise is less than the accountant takes.
        const PrivacyPlan thin = plan_privacy({.epsilon = 1000, .secure_sum = true, .steps = 1}, most_sites);
        QVERIFY(thin.noise / std::sqrt(most_sites) < least_noise && std::isinf(thin.epsilon_without_trust));
        FCM_CONTAINS(test::error_of([] { plan_privacy({.secure_sum = true}, 1); }), "two sites");
        FCM_CONTAINS(test::error_of([] { plan_privacy({.secure_sum = true, .honest_sites = 4}, 3); }), "honest-sites");
    }

    void warnings_say_what_to_change() {
        QCOMPARE(warnings(""), "");
        FCM_CONTAINS(warnings("epsilon = 0.01"), "may learn nothing. Raise ε to 0.5");
        FCM_CONTAINS(warnings("", 20), "may learn nothing. Add patients");
        FCM_CONTAINS(warnings("epsilon = 11"), "epsilon: ε = 11 is weak");
        FCM_CONTAINS(warnings("delta = 0.001"), "Lower it to 0.0001");
        FCM_CONTAINS(warnings("", 5000, 1), "no patient id");
        FCM_CONTAINS(warnings("privacy = 'update'"), "will learn nothing");
        FCM_CONTAINS(warnings("privacy = 'none'"), "Without privacy");
        FCM_CONTAINS(warnings("level = 3"), "level: ");
        FCM_CONTAINS(warnings("secure-sum = true"), "one curious site ε is 7.44");
        FCM_CONTAINS(warnings("mixing-alpha = 0.1"), "no effect unless the strategy is async");
    }
};

const bool plan_test_is_registered = test::register_test<PlanTest>();

} // namespace fcm

#include "plan_test.moc"
