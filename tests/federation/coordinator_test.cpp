#include "core/federation/methods/tables.h"
#include "core/federation/protocol/coordinator.h"
#include "tests/federation/invented.h"
#include "tests/support/forged_reply.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

using Outcome = SiteUpdate::Outcome;

/// A coordinator whose sites have described themselves, with a transport that the test works by hand.
struct Hub {
    Hub(int site_count, const std::string& settings)
        : seated(test::invented_data(site_count, 100), test::invented_study(settings)),
          coordinator(seated.terms, /*evaluates=*/false) {
        for (int site = 0; site < site_count; ++site) {
            sites.push_back(seated.site(site));
        }
        deliver_all();
    }

    /// The site's answer to its open request.
    std::string answer(int site) {
        for (const auto& outgoing : coordinator.take_requests()) {
            requests[outgoing.site] = *outgoing.bytes;
        }
        return sites[site].answer(requests.at(site)).bytes();
    }
    /// Returns the change that the site would make to the model by itself.
    std::vector<double> deliver(int site) {
        const std::string reply = answer(site);
        coordinator.receive(site, reply);
        auto change = test::values_in(reply);
        std::ranges::for_each(
            change, [&](double& sum) { sum *= -coordinator.learning_rate() / coordinator.members()[site].size; });
        return change;
    }
    void deliver_all() {
        for (int site = 0; site < std::ssize(sites); ++site) {
            deliver(site);
        }
    }
    std::vector<Outcome> outcomes() {
        return coordinator.take_updates() | std::views::transform(&SiteUpdate::outcome) |
               std::ranges::to<std::vector>();
    }

    test::Seated seated;
    Coordinator coordinator;
    std::vector<Site> sites;
    std::map<int, std::string> requests;
};

bool is_near(double actual, double expected) { return std::abs(actual - expected) < 1e-4; }

} // namespace

class CoordinatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fedavg_weights_sites_by_their_noised_sizes() {
        Hub hub(2, "strategy = 'fedavg'");
        const auto& members = hub.coordinator.members();
        QVERIFY(members[0].size != 80);
        const double share = members[0].size / (members[0].size + members[1].size);
        const auto first = hub.deliver(0);
        const auto second = hub.deliver(1);
        QVERIFY(is_near(hub.coordinator.weights()[0], (share * first[0]) + ((1 - share) * second[0])));
    }

    void an_asynchronous_update_is_mixed_by_its_staleness() {
        Hub hub(2, "strategy = 'async'\nstaleness-limit = 3");
        const auto bias = [&] { return hub.coordinator.weights().back(); };
        const double start = bias();
        const double fresh = hub.deliver(0).back();
        QVERIFY(is_near(bias(), start + (0.6 * fresh)));
        hub.deliver(0);
        hub.deliver(0);
        const double before = bias();
        const double late = hub.deliver(1).back();
        QVERIFY(is_near(bias(), (0.7 * before) + (0.3 * (start + late))));
        QCOMPARE(hub.coordinator.take_updates().back().staleness, 3);

        for (int update = 0; update < 4; ++update) {
            hub.deliver(0);
        }
        const auto weights = hub.coordinator.weights();
        hub.deliver(1);
        QVERIFY(hub.outcomes().back() == Outcome::stale);
        QVERIFY(hub.coordinator.weights() == weights);
        QCOMPARE(hub.coordinator.members()[1].rounds, 2);
    }

    void a_bad_update_is_refused_and_the_model_is_unchanged() {
        auto faults = test::spoilers();
        faults.insert(faults.end(), {[](ReceivedReply& reply) { reply.heading.task = Task::evaluate; },
                                     [](ReceivedReply& reply) { reply.heading.terms[0] ^= 1U; },
                                     [](ReceivedReply& reply) { ++reply.heading.sequence; }});
        for (const char* strategy : {"strategy = 'fedavg'", "strategy = 'async'"}) {
            Hub hub(1, strategy);
            const auto weights = hub.coordinator.weights();
            for (const auto& fault : faults) {
                ReceivedReply reply = decode_reply(hub.answer(0));
                fault(reply);
                hub.coordinator.receive(0, test::forged(reply));
            }
            hub.coordinator.receive(0, hub.answer(0).substr(0, 100));
            QVERIFY(hub.outcomes() == std::vector(faults.size() + 1, Outcome::refused));
            QVERIFY(hub.coordinator.weights() == weights);
            hub.coordinator.receive(0, test::forged(decode_reply(hub.answer(0))));
            QVERIFY(hub.coordinator.weights() != weights);
        }
    }

    void a_repeated_update_is_applied_once() {
        Hub hub(1, "strategy = 'async'");
        const std::string reply = hub.answer(0);
        hub.coordinator.receive(0, reply);
        hub.coordinator.receive(0, reply);
        hub.answer(0);
        hub.coordinator.receive(0, reply);
        hub.deliver(0);
        QVERIFY(hub.outcomes() == std::vector(2, Outcome::applied));
    }

    void a_lost_site_abandons_a_secure_round_which_still_counts() {
        Hub hub(3, "secure-sum = true\nhonest-sites = 2\nsteps = 3");
        const auto weights = hub.coordinator.weights();
        hub.deliver(0);
        hub.deliver(1);
        hub.coordinator.lose(2, 2);
        QVERIFY(hub.outcomes() == std::vector({Outcome::abandoned, Outcome::abandoned, Outcome::refused}));
        QVERIFY(hub.coordinator.weights() == weights);
        while (!hub.coordinator.is_done()) {
            hub.deliver(0);
            hub.deliver(1);
        }
        QVERIFY(hub.outcomes() == std::vector(4, Outcome::applied));
        QCOMPARE(hub.sites[0].steps(), 3);
        FCM_CONTAINS(test::error_of([&] { hub.coordinator.lose(0, 2); }), "without Hospital 0, Hospital 2");
    }

    void masks_that_do_not_cancel_leave_the_model_unchanged() {
        Hub hub(2, "secure-sum = true");
        const auto weights = hub.coordinator.weights();
        hub.deliver(0);
        ReceivedReply reply = decode_reply(hub.answer(1));
        std::ranges::reverse(reply.releases[0].masked);
        hub.coordinator.receive(1, test::forged(reply));
        QVERIFY(hub.outcomes() == std::vector(2, Outcome::abandoned));
        QVERIFY(hub.coordinator.weights() == weights);
    }

    void a_damaged_reply_is_refused_or_leaves_a_sound_model() {
        std::mt19937 random(1);
        Hub hub(1, "steps = 300");
        while (!hub.coordinator.is_done()) {
            std::string reply = hub.answer(0);
            reply[random() % 64] = static_cast<char>(random());
            hub.coordinator.receive(0, reply.substr(0, random() % 4 == 0 ? random() % reply.size() : reply.size()));
            if (hub.coordinator.awaited(0)) {
                hub.deliver(0);
            }
        }
        QVERIFY(are_sound(hub.coordinator.weights()));
        QCOMPARE_GT(std::ranges::count(hub.outcomes(), Outcome::refused), 150);
        FCM_CONTAINS(test::error_of([] { decode_request("FCM"); }), "another version");
    }

    void one_rule_says_how_many_sites_a_study_needs() {
        using enum Quorum::Gathering;
        const auto plan = [](const char* settings) { return plan_privacy(test::invented_study(settings), 4); };
        const Quorum usual(plan(""), 4);
        QVERIFY(usual.to_start() == 2 && usual.to_go_on() == 2 && usual.to_go_on(true) == 1);
        QVERIFY(usual.gathering(2, 1, false) == waits && usual.gathering(2, 1, true) == starts &&
                usual.gathering(0, 1, false) == fails);
        const Quorum masked(plan("secure-sum = true\nhonest-sites = 3"), 4, 1);
        QVERIFY(masked.to_start() == 4 && masked.to_go_on() == 3 && masked.to_go_on(true) == 3);
        QCOMPARE(Quorum(plan_count(question_study(1)), 4).to_start(), 1);
    }
};

const bool coordinator_test_is_registered = test::register_test<CoordinatorTest>();

} // namespace fcm

#include "coordinator_test.moc"
