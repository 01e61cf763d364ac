#include "core/federation/protocol/coordinator.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

using Outcome = SiteUpdate::Outcome;

/// A coordinator whose sites have described themselves, with a transport that the test works by hand.
struct Hub {
    Hub(int site_count, const std::string& settings)
        : parties(test::invented_data(site_count, 100), test::invented_study(settings)),
          coordinator(parties.terms, /*evaluates=*/false) {
        for (int site = 0; site < site_count; ++site) {
            sites.push_back(parties.site(site));
        }
        deliver_all();
    }

    /// The site's answer to its open request.
    std::string answer(int site) {
        for (const auto& outgoing : coordinator.take_requests()) {
            requests[outgoing.site] = *outgoing.bytes;
        }
        return test::answer(sites[site], requests.at(site));
    }
    std::vector<float> deliver(int site) {
        const std::string reply = answer(site);
        coordinator.receive(site, reply);
        return decode_reply(reply).update;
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

    test::Parties parties;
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
        const std::vector<std::function<void(Reply&)>> faults{
            [](Reply& reply) { reply.update[5] = std::numeric_limits<float>::quiet_NaN(); },
            [](Reply& reply) { reply.update[5] = -std::numeric_limits<float>::infinity(); },
            [](Reply& reply) { reply.update[5] = 1e30F; },
            [](Reply& reply) { reply.update.pop_back(); },
            [](Reply& reply) { reply.update.resize(1'000'000); },
            [](Reply& reply) { reply.task = Task::evaluate; },
            [](Reply& reply) { reply.terms[0] ^= 1U; },
            [](Reply& reply) { ++reply.sequence; },
        };
        for (const char* strategy : {"strategy = 'fedavg'", "strategy = 'async'"}) {
            Hub hub(1, strategy);
            const auto weights = hub.coordinator.weights();
            for (const auto& fault : faults) {
                Reply reply = decode_reply(hub.answer(0));
                fault(reply);
                hub.coordinator.receive(0, encode(reply));
            }
            hub.coordinator.receive(0, hub.answer(0).substr(0, 100));
            QVERIFY(hub.outcomes() == std::vector(faults.size() + 1, Outcome::refused));
            QVERIFY(hub.coordinator.weights() == weights);
            hub.deliver(0);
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
        hub.coordinator.lose(2);
        QVERIFY(hub.outcomes() == std::vector({Outcome::abandoned, Outcome::abandoned, Outcome::refused}));
        QVERIFY(hub.coordinator.weights() == weights);
        while (!hub.coordinator.is_done()) {
            hub.deliver(0);
            hub.deliver(1);
        }
        QVERIFY(hub.outcomes() == std::vector(4, Outcome::applied));
        QCOMPARE(hub.sites[0].steps(), 3);
        FCM_CONTAINS(test::error_of([&] { hub.coordinator.lose(0); }), "without Hospital 0, Hospital 2");
    }

    void masks_that_do_not_cancel_leave_the_model_unchanged() {
        Hub hub(2, "secure-sum = true");
        const auto weights = hub.coordinator.weights();
        hub.deliver(0);
        Reply reply = decode_reply(hub.answer(1));
        std::ranges::reverse(reply.masked);
        hub.coordinator.receive(1, encode(reply));
        QVERIFY(hub.outcomes() == std::vector(2, Outcome::abandoned));
        QVERIFY(hub.coordinator.weights() == weights);
    }

    void a_damaged_message_is_an_error() {
        const std::string bytes = encode(Request{.task = Task::train, .roster = {1, 2}, .weights = {1, 2, 3}});
        QCOMPARE(encode(decode_request(bytes)), bytes);
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            QVERIFY_THROWS_EXCEPTION(Error, decode_request(bytes.substr(0, at)));
            std::string damaged = bytes;
            damaged[at] = '\xFF';
            std::string again = damaged;
            const std::string error = test::error_of([&] { again = encode(decode_request(damaged)); });
            QVERIFY(again == damaged && (error.empty() || error.starts_with("A message")));
        }
        QVERIFY_THROWS_EXCEPTION(Error, decode_request(bytes + "x"));
    }
};

const bool coordinator_test_is_registered = test::register_test<CoordinatorTest>();

} // namespace fcm

#include "coordinator_test.moc"
