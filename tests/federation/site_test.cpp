#include "core/federation/step_size.h"
#include "core/learning/initial_weights.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

#include <numeric>

namespace fcm {
namespace {

using test::invented_data;
using test::invented_study;
using test::Parties;

template <typename Values>
double deviation(const Values& values) {
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / std::ssize(values));
}

bool is_near(double actual, double expected, double share) { return std::abs(actual / expected - 1) < share; }

/// A coordinator that says whatever a test likes to one site.
struct Caller {
    Caller(const Parties& parties, Site callee)
        : site(std::move(callee)), plan(plan_privacy(parties.terms->study, static_cast<int>(parties.seats.size()))),
          request{
              .terms = parties.terms->digest(), .learning_rate = 1, .weights = initial_weights(parties.terms->shape)},
          description(ask(Task::describe).statistics) {}

    Reply ask(Task task) {
        request.task = task;
        ++request.sequence;
        return decode_reply(test::answer(site, encode(request)));
    }
    std::string refusal(Task task) {
        return test::error_of([&] { ask(task); });
    }
    [[nodiscard]] double divisor() const { return usable_size(description.front(), plan); }

    Site site;
    PrivacyPlan plan;
    Request request;
    std::vector<double> description;
};

/// Counts how often each patient is sampled, and has no gradient.
class CountingLearner final : public Learner {
public:
    explicit CountingLearner(std::size_t patients) : counts(patients) {}
    [[nodiscard]] std::int64_t patients() const override { return std::ssize(counts); }
    void add_clipped_gradients(std::span<const float>, std::span<const std::int64_t> sample, float,
                               std::span<float>) const override {
        std::ranges::for_each(sample, [this](auto patient) { ++counts[patient]; });
        sizes.push_back(static_cast<double>(sample.size()));
    }
    [[nodiscard]] std::vector<float> logits(std::span<const float>) const override { return {}; }

    mutable std::vector<int> counts;
    mutable std::vector<double> sizes;
};

} // namespace

class SiteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void patients_are_sampled_independently_at_the_accounted_rate() {
        Parties parties(invented_data(1, 0), invented_study("sampling-rate = 0.1\nsteps = 1000\nlocal-steps = 1000"));
        const auto learner = std::make_shared<CountingLearner>(200);
        parties.data[0].training = learner;
        Caller(parties, parties.site(0)).ask(Task::train);
        QVERIFY(is_near(std::reduce(learner->sizes.begin(), learner->sizes.end()), 0.1 * 200 * 1000, 0.025));
        QVERIFY(std::ranges::min(learner->counts) > 60 && std::ranges::max(learner->counts) < 140);
        // A batch of a fixed size would not vary.
        std::ranges::for_each(learner->sizes, [](double& size) { size -= 20; });
        QVERIFY(is_near(deviation(learner->sizes), std::sqrt(200 * 0.1 * 0.9), 0.1));
    }

    void with_no_patient_every_weight_gets_the_planned_noise_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<double>("clip_norms");
        QTest::newRow("linear") << std::string("") << 1.0;
        QTest::newRow("sampled") << std::string("sampling-rate = 0.2") << 1.0;
        QTest::newRow("mlp") << std::string("model = 'mlp'") << 1.0;
        QTest::newRow("update") << std::string("privacy = 'update'") << 2.0;
    }
    void with_no_patient_every_weight_gets_the_planned_noise() {
        QFETCH(std::string, settings);
        QFETCH(double, clip_norms);
        constexpr int steps = 200;
        const Study study = invented_study(fmt::format("steps = {}\n{}", steps, settings));
        const Parties parties(invented_data(1, 0), study);
        Caller caller(parties, parties.site(0));
        std::vector<double> squares(parties.terms->shape.size());
        std::vector<double> total(squares.size());
        const double divisor = study.privacy == Mechanism::update ? 1 : study.sampling_rate * caller.divisor();
        for (int step = 0; step < steps; ++step) {
            const auto update = caller.ask(Task::train).update;
            for (std::size_t i = 0; i < update.size(); ++i) {
                const double normal = update[i] * divisor / (caller.plan.noise * clip_norms * study.clip_norm);
                squares[i] += normal * normal / steps;
                total[i] += normal;
            }
        }
        QCOMPARE(caller.site.steps(), steps);
        QVERIFY(std::ranges::min(squares) > 0.5 && std::ranges::max(squares) < 1.7);
        QVERIFY(is_near(std::reduce(squares.begin(), squares.end()), std::ssize(squares), 0.005));
        // Noise that repeated would add up faster.
        QVERIFY(is_near(deviation(total), std::sqrt(steps), 0.03));
    }

    void statistics_get_the_planned_noise() {
        const Parties parties(invented_data(1, 0), invented_study());
        std::vector<double> sizes;
        std::vector<double> contexts;
        std::vector<double> histograms;
        std::vector<double> last_histograms;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Caller caller(parties, parties.site(0, seed));
            sizes.push_back(caller.description.front());
            contexts.insert(contexts.end(), caller.description.begin() + 1, caller.description.end());
            std::ranges::copy(caller.ask(Task::evaluate).statistics, std::back_inserter(histograms));
            caller.request.evaluation = 3;
            std::ranges::copy(caller.ask(Task::evaluate).statistics, std::back_inserter(last_histograms));
        }
        const PrivacyPlan plan = plan_privacy(parties.terms->study, 1);
        QVERIFY(is_near(deviation(sizes), plan.size_noise, 0.12));
        QVERIFY(is_near(deviation(contexts), plan.context_noise * patient_context_norm, 0.03));
        QVERIFY(is_near(deviation(histograms), plan.score_noise.front(), 0.03));
        QVERIFY(is_near(deviation(last_histograms), plan.score_noise.back(), 0.03));
    }

    void tiny_neighbours_differ_by_one_clipped_gradient_and_not_by_a_divisor() {
        for (const int patients : {1, 2, 3, 300}) {
            const Study study = invented_study("fold = 4\nclip-norm = 0.01");
            std::vector<std::vector<double>> sums;
            for (const int size : {patients - 1, patients}) {
                CohortData cohort = invented_data(1, 301);
                std::ranges::for_each(cohort.patients, [](auto& patient) { patient.fold = 0; });
                cohort.patients.resize(size);
                const Parties parties(cohort, study);
                Caller caller(parties, parties.site(0));
                std::ranges::fill(caller.request.weights, 0);
                // What the coordinator can undo with the noised size alone.
                auto& sum = sums.emplace_back();
                std::ranges::transform(caller.ask(Task::train).update, std::back_inserter(sum),
                                       [&](float value) { return value * caller.divisor(); });
            }
            std::ranges::transform(sums[0], sums[1], sums[0].begin(), std::minus());
            QVERIFY(is_near(deviation(sums[0]) * std::sqrt(sums[0].size()), study.clip_norm, 0.001));
        }
    }

    void one_patient_moves_a_secure_sum_by_one_clipping_norm() {
        std::vector<std::vector<float>> totals;
        for (const int patients : {2, 3}) {
            CohortData cohort = invented_data(2, 3);
            cohort.patients.resize(patients);
            const Parties parties(cohort, invented_study("secure-sum = true\nfold = 4\nclip-norm = 0.01"));
            std::vector<std::uint64_t> total(parties.terms->shape.size());
            for (const std::size_t site : {0U, 1U}) {
                Caller caller(parties, parties.site(site));
                caller.request.roster = {0, 1};
                std::ranges::fill(caller.request.weights, 0);
                add_masked(total, caller.ask(Task::train).masked);
            }
            totals.push_back(unmasked(total));
        }
        std::ranges::transform(totals[0], totals[1], totals[0].begin(), std::minus());
        QVERIFY(is_near(deviation(totals[0]) * std::sqrt(totals[0].size()), 1, 0.001));
    }

    void a_whole_update_is_clipped_before_its_noise() {
        const Study study = invented_study("privacy = 'update'\nlocal-steps = 4");
        std::vector<std::vector<float>> updates;
        for (const int patients : {0, 200}) {
            const Parties parties(invented_data(1, patients), study);
            Caller caller(parties, parties.site(0));
            caller.request.learning_rate = 1000;
            updates.push_back(caller.ask(Task::train).update);
        }
        std::ranges::transform(updates[0], updates[1], updates[0].begin(), std::minus());
        QVERIFY(is_near(deviation(updates[0]) * std::sqrt(updates[0].size()), study.clip_norm, 0.001));
    }

    void the_most_extreme_model_shows_nobody_by_an_overflow() {
        const Parties parties(invented_data(1, 50), invented_study("model = 'mlp'"));
        Caller caller(parties, parties.site(0));
        for (float& weight : caller.request.weights) {
            weight = std::copysign(largest_weight, weight);
        }
        QVERIFY(are_sound(caller.ask(Task::train).update));
        caller.request.weights[0] = 2 * largest_weight;
        FCM_CONTAINS(caller.refusal(Task::train), "out of range");
    }

    void a_site_gives_no_more_than_its_terms_allow() {
        const Parties parties(invented_data(1, 20), invented_study("steps = 2"));
        Caller caller(parties, parties.site(0));
        FCM_CONTAINS(caller.refusal(Task::describe), "once");
        caller.ask(Task::train);
        const std::string first_request = encode(caller.request);
        const std::string first_answer = caller.site.release();
        QVERIFY(test::answer(caller.site, first_request) == first_answer);
        QCOMPARE(caller.site.steps(), 1);

        --caller.request.sequence;
        caller.request.learning_rate = 2;
        FCM_CONTAINS(caller.refusal(Task::train), "its round is over");
        caller.ask(Task::train);
        FCM_CONTAINS(test::error_of([&] { caller.site.prepare(first_request); }), "its round is over");
        FCM_CONTAINS(caller.refusal(Task::train), "steps are used up");
        QCOMPARE(caller.site.steps(), 2);

        caller.ask(Task::evaluate);
        FCM_CONTAINS(caller.refusal(Task::evaluate), "not on the schedule");
        caller.request.evaluation = 2;
        FCM_CONTAINS(caller.refusal(Task::evaluate), "not on the schedule");
        caller.request.terms[0] ^= 1U;
        FCM_CONTAINS(caller.refusal(Task::evaluate), "another study");
    }

    void a_real_site_takes_no_seed_and_commits_before_it_answers() {
        const Parties parties(invented_data(1, 20), invented_study("real = true"));
        FCM_CONTAINS(test::error_of([&] { std::ignore = parties.site(0); }), "must be charged");
        test::RecordingLedger ledger;
        const Receipt receipt{&ledger, ledger.charge({})};
        Caller one(parties, Site(parties.seats[0], parties.data[0], receipt));
        Caller other(parties, Site(parties.seats[0], parties.data[0], receipt));
        QVERIFY(one.description != other.description);

        ledger.most_commits = ledger.commits.size();
        FCM_CONTAINS(one.refusal(Task::train), "cannot be written");
        FCM_CONTAINS(test::error_of([&] { one.site.release(); }), "cannot be written");
        ++ledger.most_commits;
        QCOMPARE(std::ssize(one.site.release()), ledger.commits.back().bytes);
        QCOMPARE(ledger.commits.back().steps, 1);
    }

    void masks_cancel_only_in_the_whole_sum_which_has_the_planned_noise() {
        const Parties parties(invented_data(3, 0), invented_study("secure-sum = true\nhonest-sites = 2"));
        std::vector<Caller> callers;
        callers.reserve(3);
        for (std::size_t site = 0; site < 3; ++site) {
            callers.emplace_back(parties, parties.site(site));
        }
        const auto total_of = [&](const std::vector<std::uint32_t>& roster, std::size_t answering) {
            std::vector<std::uint64_t> total(parties.terms->shape.size());
            for (const auto site : roster) {
                callers[site].request.roster = roster;
                if (const Reply reply = callers[site].ask(Task::train); site < answering) {
                    add_masked(total, reply.masked);
                }
            }
            return unmasked(total);
        };
        const double noise = callers[0].plan.noise;
        QVERIFY(is_near(deviation(total_of({0, 1, 2}, 3)), noise * std::sqrt(1.5), 0.03));
        QCOMPARE_GT(deviation(total_of({0, 1, 2}, 2)), 1e10);

        // A retry over a smaller roster draws afresh, so its difference from another total is still noised.
        auto retry = total_of({0, 1}, 2);
        QVERIFY(is_near(deviation(retry), noise, 0.03));
        std::ranges::transform(retry, total_of({0, 1}, 2), retry.begin(), std::minus());
        QVERIFY(is_near(deviation(retry), noise * std::sqrt(2), 0.03));
        QCOMPARE(callers[0].site.steps(), 4);

        callers[0].request.roster = {0};
        FCM_CONTAINS(callers[0].refusal(Task::train), "too small");
        for (const std::vector<std::uint32_t>& roster : {std::vector{0U, 0U}, {1U, 2U}, {0U, 3U}}) {
            callers[0].request.roster = roster;
            QVERIFY(callers[0].refusal(Task::train).contains("not valid"));
        }
    }
};

const bool site_test_is_registered = test::register_test<SiteTest>();

} // namespace fcm

#include "site_test.moc"
