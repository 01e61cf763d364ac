#include "core/base/busy.h"
#include "core/network/member/site_agent.h"
#include "core/network/wire.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;
using Verdict = OfferResponse::Verdict;

namespace {

/// A hub with one offer, which remembers the site's response.
struct OneOffer final : HubConnection {
    Message call(std::string_view method, const Message& request, const std::stop_token& /*stop*/) override {
        if (method == "stance") {
            request.fields.at("stance").get_to(told);
        }
        return {{{"revision", "1"},
                 {"offers", {{{"run", 1}, {"offer", text}, {"stance", told}, {"roster", nlohmann::json::array()}}}}}};
    }

    std::string text = write_offer({.kind = OfferKind::profile,
                                    .hub = {"Hub", "DE"},
                                    .launched_by = {"Office", "DE"},
                                    .sites = {{"Tokyo", "JP"}},
                                    .study = {.real = true}});
    OfferResponse told;
};

struct Desk final : SiteDesk {
    OfferResponse consider(const Offer& /*offer*/) override {
        before();
        return {Verdict::accepted};
    }
    Reply answer(const Offer& /*offer*/, std::span<const OfferResponse> /*roster*/,
                 std::string_view /*request*/) override {
        return {{}, {}};
    }
    void keep_only(const std::vector<std::string>& /*open*/) override {}

    std::function<void()> before;
};

OfferResponse response_after(const std::function<void(int turn)>& fault, OneOffer hub = {}) {
    Desk desk;
    SiteAgent agent(hub, desk, [](const std::string&) {});
    for (int turn = 0; turn < 30; ++turn) {
        desk.before = [&] { fault(turn); };
        agent.turn(0);
    }
    return hub.told;
}

} // namespace

class SiteAgentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_locked_workspace_or_a_passing_fault_is_no_reason_to_leave() {
        const auto locked_at_first = [](int turn) {
            if (turn < 20) {
                throw Busy("Locked.");
            }
        };
        const auto failing_by_turns = [](int turn) {
            if (turn % 2 == 0) {
                throw Error("Odd.");
            }
        };
        QCOMPARE(response_after(locked_at_first).verdict, Verdict::accepted);
        QCOMPARE(response_after(failing_by_turns).verdict, Verdict::accepted);
    }

    void a_lasting_fault_declines_without_saying_what_it_is() {
        const OfferResponse response = response_after([](int) { throw Error("Note 17 is damaged."); });
        QVERIFY(response.verdict == Verdict::declined && !response.reason.contains("17"));
    }

    void a_setting_of_a_later_version_is_declined_by_name() {
        OneOffer hub;
        auto offer = nlohmann::json::parse(hub.text);
        offer["study"]["run-script"] = "x";
        hub.text = offer.dump();
        const OfferResponse response = response_after([](int) {}, hub);
        QCOMPARE(response.verdict, Verdict::declined);
        FCM_CONTAINS(response.reason, "run-script");
    }
};

static const bool registered = register_test<SiteAgentTest>();
#include "site_agent_test.moc"
