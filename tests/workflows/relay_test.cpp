#include "core/workflows/remote/offer_review.h"
#include "core/workflows/remote/relay.h"
#include "core/workflows/remote/relay_letters.h"
#include "tests/support/consortium.h"
#include "tests/support/exact_score.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

namespace {

/// Real sites, each of which starts afresh for every letter, as under Flower.
struct Carrier {
    explicit Carrier(int count, int patients = 300) : consortium(count, patients) {
        for (const Membership& member : consortium.members) {
            sites.push_back({.self = member.self(), .server = server, .device = "cpu"});
        }
    }

    SavedRun lead(Study study, double wait = 0) {
        study.labels = {"Heart", "Lung"};
        Relay relay{.server = server, .wait = wait, .carry = std::bind_front(&Carrier::carry, this)};
        relay.tell = [this](const std::string& line) { news += line + '\n'; };
        for (std::size_t site = 0; site < sites.size(); ++site) {
            relay.nodes.push_back(std::to_string(site));
        }
        Project desk(consortium.desk);
        return lead_relayed_run(desk, study, relay);
    }

    MessagesByNode carry(const MessagesByNode& letters) {
        MessagesByNode answers;
        for (const auto& [node, letter] : letters) {
            const int site = std::stoi(node);
            std::string answer = answer_letter(consortium.sites[site], sites[site], letter);
            const auto json = nlohmann::json::parse(answer);
            sent += answer + from_base64(json.value("reply", ""));
            replies[site] += json.contains("reply") ? 1 : 0;
            if (!tap || tap(site, answer)) {
                answers[node] = answer;
            }
        }
        return answers;
    }

    [[nodiscard]] std::vector<OfferReview> offers(int site) const {
        Project project(consortium.sites[site]);
        return list_offers(project);
    }

    Party server{"Example Institute", "DE"};
    Consortium consortium;
    std::vector<RelaySite> sites;
    /// False if the answer is lost on its way.
    std::function<bool(int site, std::string& answer)> tap;
    std::map<int, int> replies;
    std::string news;
    std::string sent;
};

} // namespace

class RelayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_run_learns_and_is_charged_once_though_answers_are_lost() {
        Carrier carrier(2, 1500);
        carrier.tap = [&](int site, std::string& answer) {
            answer = site == 1 && carrier.replies[site] == 4 ? "[1, 2" : answer;
            return site == 1 || carrier.replies[site] != 2;
        };
        const RunResult run = carrier.lead({.steps = 4}).result;
        QVERIFY(run.is_finished);
        QCOMPARE_GT(test::exact_auroc(carrier.consortium.sites[0], run), 0.75);
        Workspace munich(carrier.consortium.sites[0]);
        QVERIFY2(open_run(munich, 1).weights == run.weights, "Each site has the model");
        QVERIFY(run.parties->hub == carrier.server && run.sites[1].country == "JP");
        QVERIFY(!carrier.sent.contains(marker));
        for (const int site : {0, 1}) {
            QCOMPARE(run.sites[site].steps, 4);
            QCOMPARE_LT(std::abs(carrier.consortium.spent(site) - run.epsilon), 1e-3);
            const auto offers = carrier.offers(site);
            QVERIFY(offers.size() == 1 && !offers[0].is_open && offers[0].steps == 4);
        }
    }

    void a_study_beyond_the_policy_waits_for_the_officer() {
        Carrier carrier(2);
        const Study study{.epsilon = 6, .steps = 1};
        FCM_CONTAINS(error_of([&] { carrier.lead(study); }), "needs 2 sites to accept, and 0 did");
        FCM_CONTAINS(carrier.news, "Tokyo: waiting. ε = 6 is above the policy's 5.");
        QCOMPARE(carrier.consortium.spent(0), 0.0);
        QVERIFY(carrier.offers(0).empty());

        carrier.tap = [&](int site, const std::string& answer) {
            if (answer.contains("waiting")) {
                carrier.consortium.as_officer(site, [&](Officer& officer) {
                    save_ruling(officer, carrier.offers(site).at(0).offer.hash, "A study", Ruling::approved);
                });
            }
            return true;
        };
        QVERIFY(carrier.lead(study, 600).result.is_finished);
    }

    void a_server_cannot_claim_another_name_or_country() {
        Carrier carrier(2);
        carrier.sites[0].server.country = "US";
        carrier.tap = [](int site, std::string& answer) {
            answer =
                site == 1 && answer.starts_with(R"({"country")") ? R"({"name": "Tokyo", "country": "CH"})" : answer;
            return true;
        };
        FCM_CONTAINS(error_of([&] { carrier.lead({}, 600); }), "Nothing was spent");
        FCM_CONTAINS(carrier.news, "was set up for Example Institute (United States)");
        FCM_CONTAINS(carrier.news, "does not name this site and its country");
    }

    void the_run_goes_on_without_a_site_while_two_are_left() {
        Carrier carrier(3);
        carrier.tap = [&](int site, const std::string&) { return site != 2 || carrier.replies[site] < 3; };
        const RunResult run = carrier.lead({.steps = 3}).result;
        QVERIFY(run.is_finished);
        QCOMPARE_LT(run.sites[2].steps, 3);
        FCM_CONTAINS(carrier.news, "Zurich does not answer");

        carrier.replies.clear();
        carrier.tap = [&](int site, const std::string&) { return site == 0 || carrier.replies[site] < 3; };
        QVERIFY(!carrier.lead({.steps = 3}).result.is_finished);
    }

    void the_model_so_far_outlives_the_carrier() {
        Carrier carrier(2);
        carrier.tap = [&](int site, const std::string&) {
            return carrier.replies[site] < 3 ? true : throw Error("Gone.");
        };
        const auto key = carrier.lead({.steps = 8}).key;
        Workspace desk(carrier.consortium.desk);
        const RunResult run = open_run(desk, key);
        QVERIFY(!run.is_finished);
        QVERIFY(!run.updates.empty() && std::ranges::any_of(run.weights, std::identity()));
    }

    void what_cannot_be_relayed_is_named() {
        Carrier carrier(2);
        FCM_CONTAINS(error_of([&] { carrier.lead({.secure_sum = true}); }), "secure-sum needs");
        FCM_CONTAINS(error_of([&] { carrier.lead({.strategy = Strategy::async}); }), "async needs");
        FCM_CONTAINS(error_of([&] { carrier.lead({.sites = 2}); }), "sites and skew");
        QVERIFY(carrier.sent.empty());
        for (const auto* letter : {"", "[]", R"({"ask": 1})", R"({"ask": "stance"})"}) {
            FCM_CONTAINS(error_of([&] { carrier.carry({{"0", letter}}); }), "damaged");
        }
        carrier.sites[1].self.name = carrier.sites[0].self.name;
        FCM_CONTAINS(error_of([&] { carrier.lead({}); }), "same name");
    }
};

const bool relay_test_is_registered = register_test<RelayTest>();

#include "relay_test.moc"
