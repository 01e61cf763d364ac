#include "core/federation/methods/releases.h"
#include "core/learning/initial_weights.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

#include <numeric>

namespace fcm {
namespace {

using test::invented_data;
using test::invented_study;
using test::Seated;

template <typename Values>
double deviation(const Values& values) {
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / std::ssize(values));
}

bool is_near(double actual, double expected, double share) { return std::abs(actual / expected - 1) < share; }

static_assert(!std::is_constructible_v<Reply, std::string> &&
                  !std::is_constructible_v<Reply, Heading, std::span<const GridValues>>,
              "A reply holds releases alone.");

/// A coordinator that says whatever a test likes to one site.
struct Caller {
    Caller(const Seated& seated, Site callee)
        : site(std::move(callee)), plan(seated.terms->plan),
          request{
              .heading = {seated.terms->digest()}, .learning_rate = 1, .weights = initial_weights(seated.terms->shape)},
          description(values(Task::describe)) {}

    std::string ask(Task task) {
        request.heading.task = task;
        ++request.heading.sequence;
        return site.answer(encode(request)).bytes();
    }
    std::vector<double> values(Task task) { return test::values_in(ask(task)); }
    GridValues masked() { return decode_reply(ask(Task::train)).releases.at(0); }
    std::string refusal(Task task) {
        return test::error_of([&] { ask(task); });
    }

    Site site;
    PrivacyPlan plan;
    Request request;
    std::vector<double> description;
};

std::optional<std::vector<double>> total_of(const std::vector<GridValues>& parts) {
    return unmasked_total(parts | std::views::transform([](const GridValues& part) { return &part; }) |
                          std::ranges::to<std::vector>());
}

/// Between two sums that have the same noise.
double distance(const std::vector<double>& one, const std::vector<double>& other) {
    return std::sqrt(std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                                           [](double a, double b) { return (a - b) * (a - b); }));
}

/// So that the grid is fine beside one patient.
constexpr auto* little_noise = "epsilon = 1000\nsteps = 4\nfold = 4\nclip-norm = 0.01\n";

struct MemoryOutbox final : Outbox {
    void commit(Task /*task*/, std::int64_t taken, std::string_view state, const Reply& reply) override {
        if (is_full) {
            throw Error("The journal cannot be written.");
        }
        std::tie(steps, memory, bytes) = std::tuple(taken, state, reply.bytes());
    }
    [[nodiscard]] std::string last_memory() const override { return memory; }
    [[nodiscard]] std::string last_bytes() const override { return bytes; }

    bool is_full = false;
    std::int64_t steps = 0;
    std::string memory;
    std::string bytes;
};

/// Counts how often each patient is sampled, and has no gradient.
class CountingLearner final : public Learner {
public:
    explicit CountingLearner(std::size_t patients) : counts(patients) {}
    [[nodiscard]] std::int64_t patients() const override { return std::ssize(counts); }
    void add_clipped_gradients(std::span<const float>, std::span<const std::int64_t> sample, Clip,
                               std::span<double>) const override {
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
        Seated seated(invented_data(1, 0), invented_study("sampling-rate = 0.1\nsteps = 1000\nlocal-steps = 1000"));
        const auto learner = std::make_shared<CountingLearner>(200);
        seated.data[0].training.learner = learner;
        Caller(seated, seated.site(0)).ask(Task::train);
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
        const Seated seated(invented_data(1, 0), study);
        Caller caller(seated, seated.site(0));
        std::vector<double> squares(seated.terms->shape.size());
        std::vector<double> total(squares.size());
        for (int step = 0; step < steps; ++step) {
            const auto update = caller.values(Task::train);
            for (std::size_t i = 0; i < update.size(); ++i) {
                const double normal = update[i] / (caller.plan.noise * clip_norms * study.clip_norm);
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
        const Seated seated(invented_data(1, 0), invented_study("strategy = 'ca-fedavg'"));
        std::vector<double> sizes;
        std::vector<double> contexts;
        std::vector<double> histograms;
        std::vector<double> last_histograms;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Caller caller(seated, seated.site(0, seed));
            sizes.push_back(caller.description.front());
            contexts.insert(contexts.end(), caller.description.begin() + 1, caller.description.end());
            std::ranges::copy(caller.values(Task::evaluate), std::back_inserter(histograms));
            caller.request.evaluation = 3;
            std::ranges::copy(caller.values(Task::evaluate), std::back_inserter(last_histograms));
        }
        const auto noise = [&](std::string_view name) {
            return std::ranges::find(seated.terms->plan.releases, name, &Release::name)->noise;
        };
        QVERIFY(is_near(deviation(sizes), noise(release_name::size), 0.12));
        QVERIFY(is_near(deviation(contexts), noise(release_name::context) * patient_context_norm, 0.03));
        QVERIFY(is_near(deviation(histograms), noise(release_name::interim_scores), 0.03));
        QVERIFY(is_near(deviation(last_histograms), noise(release_name::final_scores), 0.03));
    }

    void tiny_neighbours_differ_by_one_clipped_gradient_and_not_by_a_divisor() {
        for (const int patients : {1, 2, 3, 300}) {
            std::vector<std::vector<double>> sums;
            for (const int size : {patients - 1, patients}) {
                CohortData cohort = invented_data(1, 301);
                std::ranges::for_each(cohort.patients, [](auto& patient) { patient.fold = 0; });
                cohort.patients.resize(size);
                const Seated seated(cohort, invented_study(little_noise));
                Caller caller(seated, seated.site(0));
                std::ranges::fill(caller.request.weights, 0);
                sums.push_back(caller.values(Task::train));
            }
            QVERIFY(is_near(distance(sums[0], sums[1]), 0.01, 0.005));
        }
    }

    void one_person_at_three_hospitals_moves_their_sums_by_one_clipping_norm_in_all() {
        double moved = 0;
        for (const std::size_t site : {0U, 1U, 2U}) {
            std::vector<std::vector<double>> sums;
            for (const int patients : {0, 1}) {
                CohortData cohort = invented_data(3, patients);
                std::ranges::for_each(cohort.patients, [](auto& patient) { patient.share = 1.0 / 3; });
                const Seated seated(cohort, invented_study(little_noise));
                Caller caller(seated, seated.site(site));
                std::ranges::fill(caller.request.weights, 0);
                sums.push_back(caller.values(Task::train));
            }
            moved += distance(sums[0], sums[1]);
        }
        QVERIFY(is_near(moved, 0.01, 0.01));
    }

    void one_patient_moves_a_secure_sum_by_one_clipping_norm() {
        std::vector<std::vector<double>> totals;
        for (const int patients : {2, 3}) {
            CohortData cohort = invented_data(2, 3);
            cohort.patients.resize(patients);
            const Seated seated(cohort, invented_study(std::string(little_noise) + "secure-sum = true"));
            std::vector<GridValues> parts;
            for (const std::size_t site : {0U, 1U}) {
                Caller caller(seated, seated.site(site));
                caller.request.roster = {0, 1};
                std::ranges::fill(caller.request.weights, 0);
                parts.push_back(caller.masked());
            }
            totals.push_back(total_of(parts).value());
        }
        QVERIFY(is_near(distance(totals[0], totals[1]), 0.01, 0.005));
    }

    void a_whole_update_is_clipped_before_its_noise() {
        std::vector<std::vector<double>> updates;
        for (const int patients : {0, 200}) {
            const Seated seated(invented_data(1, patients),
                                invented_study(std::string(little_noise) + "privacy = 'update'\nlocal-steps = 4"));
            Caller caller(seated, seated.site(0));
            caller.request.learning_rate = 1000;
            updates.push_back(caller.values(Task::train));
        }
        QVERIFY(is_near(distance(updates[0], updates[1]), 0.01, 0.005));
    }

    void the_most_extreme_model_shows_nobody_by_an_overflow() {
        const Seated seated(invented_data(1, 50), invented_study("model = 'mlp'"));
        Caller caller(seated, seated.site(0));
        for (float& weight : caller.request.weights) {
            weight = std::copysign(largest_weight, weight);
        }
        QCOMPARE_LT(deviation(caller.values(Task::train)), 1.1 * caller.plan.deviation(release_name::gradients));
        caller.request.weights[0] = 2 * largest_weight;
        FCM_CONTAINS(caller.refusal(Task::train), "out of range");
    }

    void a_site_gives_no_more_than_its_terms_allow() {
        const Seated seated(invented_data(1, 20), invented_study("steps = 2"));
        Caller caller(seated, seated.site(0));
        FCM_CONTAINS(caller.refusal(Task::describe), "once");
        const std::string first_answer = caller.ask(Task::train);
        const std::string first_request = encode(caller.request);
        QVERIFY(caller.site.answer(first_request).bytes() == first_answer);
        QCOMPARE(caller.site.steps(), 1);

        --caller.request.heading.sequence;
        caller.request.learning_rate = 2;
        FCM_CONTAINS(caller.refusal(Task::train), "its round is over");
        caller.ask(Task::train);
        FCM_CONTAINS(test::error_of([&] { caller.site.answer(first_request); }), "its round is over");
        FCM_CONTAINS(caller.refusal(Task::train), "steps are used up");
        QCOMPARE(caller.site.steps(), 2);

        caller.ask(Task::evaluate);
        FCM_CONTAINS(caller.refusal(Task::evaluate), "not on the schedule");
        caller.request.evaluation = 2;
        FCM_CONTAINS(caller.refusal(Task::evaluate), "not on the schedule");
        caller.request.heading.terms[0] ^= 1U;
        FCM_CONTAINS(caller.refusal(Task::evaluate), "another study");
    }

    void a_real_site_takes_no_seed_and_commits_before_it_answers() {
        const Seated seated(invented_data(1, 20), invented_study("real = true"));
        FCM_CONTAINS(test::error_of([&] { std::ignore = seated.site(0); }), "must be charged");
        test::RecordingLedger ledger;
        const auto paid = [&] {
            return Outlet(std::make_shared<Payment>(ledger, seated.terms->plan.releases, 1e-5, Payment::Payers()));
        };
        MemoryOutbox outbox;
        Caller one(seated, Site(seated.assignments[0], seated.data[0], paid(), &outbox));
        const Caller other(seated, Site(seated.assignments[0], seated.data[0], paid()));
        QVERIFY(one.description != other.description);

        outbox.is_full = true;
        FCM_CONTAINS(one.refusal(Task::train), "cannot be written");
        FCM_CONTAINS(test::error_of([&] { one.site.answer(encode(one.request)); }), "cannot be written");
        outbox.is_full = false;
        const std::string reply = one.site.answer(encode(one.request)).bytes();
        QVERIFY(reply == outbox.bytes && outbox.steps == 1);
        QVERIFY(Site(seated.assignments[0], seated.data[0], paid(), &outbox).answer(encode(one.request)).bytes() ==
                reply);
    }

    void masks_cancel_only_in_the_whole_sum_which_has_the_planned_noise() {
        const Seated seated(invented_data(3, 0), invented_study("secure-sum = true\nhonest-sites = 2"));
        std::vector<Caller> callers;
        callers.reserve(3);
        for (std::size_t site = 0; site < 3; ++site) {
            callers.emplace_back(seated, seated.site(site));
        }
        const auto total = [&](const std::vector<std::uint32_t>& roster, std::size_t answering) {
            std::vector<GridValues> parts;
            for (const auto site : roster) {
                callers[site].request.roster = roster;
                parts.push_back(callers[site].masked());
            }
            parts.resize(answering);
            return total_of(parts);
        };
        const double noise = callers[0].plan.noise * seated.terms->study.clip_norm;
        QVERIFY(is_near(deviation(total({0, 1, 2}, 3).value()), noise * std::sqrt(1.5), 0.03));
        QVERIFY(!total({0, 1, 2}, 2));

        // A retry over a smaller roster draws afresh, so its difference from another total is still noised.
        auto retry = total({0, 1}, 2).value();
        QVERIFY(is_near(deviation(retry), noise, 0.03));
        std::ranges::transform(retry, total({0, 1}, 2).value(), retry.begin(), std::minus());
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
