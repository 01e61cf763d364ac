#include "core/network/hub/hub.h"
#include "core/network/member/operator.h"
#include "core/network/wire.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/remote/offer_review.h"
#include "core/workflows/remote/remote_count.h"
#include "core/workflows/remote/remote_runs.h"
#include "core/workflows/remote/site_service.h"
#include "core/workflows/report/report.h"
#include "core/workspace/audit_log.h"
#include "tests/workflows/golden.h"

using namespace fcm;
using namespace fcm::test;
using nlohmann::json;

namespace {

constexpr std::int64_t gathering_run = 4;
constexpr std::int64_t half_done_run = 5;

class DirectConnection final : public HubConnection {
public:
    DirectConnection(Hub& hub, const Membership& member) : hub_(&hub), certificate_(member.credentials.certificate) {}

    Message call(std::string_view method, const Message& request, const std::stop_token& /*stop*/) override {
        return hub_->serve(certificate_, method, request);
    }

private:
    Hub* hub_;
    std::string certificate_;
};

Membership membership_of(const std::filesystem::path& file, Role role) {
    Workspace workspace(file);
    return require_membership(workspace, role);
}

struct RunningSite {
    RunningSite(Hub& hub, const std::filesystem::path& file)
        : member(membership_of(file, Role::site)), line(hub, member),
          service(file, {.name = member.self().name, .membership = member, .device = "cpu"}),
          agent(line, service, [](const std::string& said) { qInfo("%s", said.c_str()); }) {}

    Membership member;
    DirectConnection line;
    SiteService service;
    SiteAgent agent;
};

json membership_facts(const Membership& member) {
    return {
        {"federation", member.federation()},
        {"hub", {member.hub().name, member.hub().country}},
        {"self", {member.self().name, member.self().country}},
        {"address", member.route.address.text()},
        {"fingerprint", read_certificate(member.credentials.certificate).fingerprint},
        {"has_its_key", is_signed_by(member.credentials.certificate, "word", sign(member.credentials.key, "word"))}};
}

} // namespace

class GoldenHubTest : public QObject {
    Q_OBJECT

    std::optional<Unpacked> files_;
    std::optional<Hub> hub_;

    Operator office() {
        const Membership member = membership_of(files_->path("desk.fcm"), Role::run_operator);
        return {member, std::make_shared<DirectConnection>(*hub_, member)};
    }

private Q_SLOTS:
    /// No socket is opened, and the hub's clock stands still, so neither certificates nor deadlines run out.
    void init() {
        hub_.reset();
        files_.emplace("federation.zip");
        for (const auto* name : {"desk.fcm", "munich.fcm", "tokyo.fcm"}) {
            Workspace workspace(files_->path(name));
            move_anchor(workspace, workspace.path());
        }
        Registry(files_->path("hub"))
            .database()
            .run_script("UPDATE certificates SET expires = 4102444800; UPDATE members SET invited_until = 4102444800");
        hub_.emplace(files_->path("hub"), Hub::Options{.clock = [] { return recorded("/hub/time").get<double>(); }});
    }

    void the_hub_keeps_its_members() {
        Registry registry(files_->path("hub"));
        FCM_NO_FAULTS(lost_rows("/hub/rows", registry.database()));
        FCM_NO_FAULTS(differences("/hub/registry",
                                  {{"host", {registry.host().name, registry.host().country}},
                                   {"address", registry.address().text()},
                                   {"fingerprint", read_certificate(registry.authority().certificate).fingerprint},
                                   {"members", registry.members()}}));
    }

    void the_hub_keeps_its_runs() {
        json runs;
        for (const RunStatus& listed : office().status().runs) {
            const auto [status, result] = office().watch(listed.id, Operator::Model::included);
            json& run = runs[std::to_string(listed.id)] = status;
            if (status.is_open()) {
                // An open run's note says who is away at the moment, and was never stored.
                run["note"] = recorded(fmt::format("/hub/runs/{}/note", listed.id));
            } else if (result) {
                run["result"] = run_facts(*result);
            }
        }
        FCM_NO_FAULTS(differences("/hub/runs", runs));
    }

    void a_site_keeps_its_policy_its_ledger_and_its_journal() {
        Project project(files_->path("munich.fcm"));
        Workspace& workspace = project.workspace();
        json offers;
        for (const OfferReview& review : list_offers(project)) {
            offers[review.offer.hash] = {{"name", review.offer.study.name},
                                         {"kind", review.offer.kind},
                                         {"standing", review.standing()},
                                         {"ruling", ruling_names.at(std::to_underlying(review.decision.ruling))},
                                         {"charged", review.is_charged()}};
        }
        // A study of 0.1.0 that was still open no longer runs.
        for (const auto& [hash, offer] : offers.items()) {
            if (offer["standing"] == "Cannot run here") {
                offer["standing"] = recorded("/site/offers/" + hash + "/standing");
            }
        }
        json journal;
        for (const auto& entry : SiteJournal(workspace).entries()) {
            journal[read_offer(entry.offer).hash] = {
                {"time", entry.time}, {"open", entry.is_open}, {"steps", entry.steps}};
        }
        FCM_NO_FAULTS(differences("/site/offers", offers));
        FCM_NO_FAULTS(differences("/site/journal", journal));
        FCM_NO_FAULTS(differences("/site/membership", membership_facts(require_membership(workspace, Role::site))));
        FCM_NO_FAULTS(differences("/site/policy", files_->run("site policy munich.fcm")));
        FCM_NO_FAULTS(differences("/site/ledger", files_->run("budget show munich.fcm")));
        FCM_NO_FAULTS(differences("/site/log", log_facts(workspace)));
        QVERIFY(verify_log(workspace).is_intact);
        FCM_NO_FAULTS(lost_rows("/site/rows", workspace));
        Database journal_file(state_folder(workspace, "site") / "journal.db");
        FCM_NO_FAULTS(lost_rows("/site/journal_rows", journal_file));
    }

    void the_operator_keeps_what_was_fetched() {
        Workspace desk(files_->path("desk.fcm"));
        FCM_NO_FAULTS(lost_rows("/operator/rows", desk));
        FCM_NO_FAULTS(
            differences("/operator/membership", membership_facts(require_membership(desk, Role::run_operator))));
        FCM_NO_FAULTS(differences("/operator/runs", saved_runs(desk)));
        FCM_NO_FAULTS(differences("/operator/count", files_->run("trials count desk.fcm lungs --last")));
        FCM_NO_FAULTS(differences("/operator/log", log_facts(desk)));
        QVERIFY(verify_log(desk).is_intact);
    }

    void open_runs_end_with_their_model_and_nothing_more_is_sent_or_charged() {
        const json tokyo_charges = files_->run("budget show tokyo.fcm")["charges"];
        RunningSite munich(*hub_, files_->path("munich.fcm"));
        RunningSite tokyo(*hub_, files_->path("tokyo.fcm"));
        const RunResult before = office().watch(half_done_run, Operator::Model::included).result.value();
        for (int turn = 0; turn < 4; ++turn) {
            munich.agent.turn(0);
            tokyo.agent.turn(0);
            hub_->tick();
        }
        const auto [status, result] = office().watch(half_done_run, Operator::Model::included);
        QCOMPARE(status.state, RunState::stopped);
        FCM_CONTAINS(status.note, "0.1.0");
        QVERIFY(result->weights == before.weights && result->weights.front() != 0 && result->updates.size() == 10);
        QVERIFY(!result->is_covered() && result->parties->hub.country == "DE" && result->sites.at(1).country == "JP");
        FCM_NO_FAULTS(differences("/site/ledger", files_->run("budget show munich.fcm")));
        QVERIFY(files_->run("budget show tokyo.fcm")["charges"] == tokyo_charges);
        QCOMPARE(office().watch(gathering_run).status.state, RunState::failed);
    }

    void the_same_members_run_a_new_study() {
        Project desk(files_->path("desk.fcm"));
        Operator hub = office();
        const auto run = launch_offer(
            desk.workspace(), hub,
            draft_offer(desk, OfferKind::train, {.labels = {"Heart"}, .epsilon = 1, .level = 2, .steps = 2}),
            {"Munich"});
        Workspace workspace(files_->path("munich.fcm"));
        Officer officer(workspace, golden_passphrase);
        save_ruling(officer, hub.watch(run).status.hash, "New", Ruling::approved);
        RunningSite munich(*hub_, workspace.path());
        for (int turn = 0; turn < 30; ++turn) {
            munich.agent.turn(0);
            hub_->tick();
        }
        QVERIFY2(hub.watch(run).status.state == RunState::finished, json(hub.watch(run).status).dump().c_str());
    }

    void what_0_1_sent_is_reported_as_having_crossed_borders() {
        Project desk(files_->path("desk.fcm"));
        FCM_CONTAINS(report_html(build_report(desk, {})), "may have crossed borders");
        Project munich(files_->path("munich.fcm"));
        for (const OfferReview& review : list_offers(munich)) {
            const auto page = report_html(build_report(munich, {.subject = {.offer = review.offer.hash}}));
            FCM_CONTAINS(page, "They cross national borders");
            QCOMPARE(page.contains("Replies ("), review.is_charged());
        }
        const Feasibility count = read_remote_count(office().watch(2).status);
        QVERIFY(count.total() && count.delta == 0);
    }
};

static const bool registered = register_test<GoldenHubTest>();

#include "golden_hub_test.moc"
