#include "core/workflows/remote/offer_evidence.h"
#include "core/workflows/report/report.h"
#include "core/workflows/sharing/study_package.h"
#include "tests/support/test_main.h"
#include "tests/workflows/hub_bench.h"

using namespace fcm;
using namespace fcm::test;

/// One study in three countries, from before its launch to its end. Each test goes on from the last.
class HubReportTest : public QObject {
    Q_OBJECT

    Consortium three_{3};
    HubBench bench_{three_};
    std::int64_t run_ = 0;
    const Study study_{.name = "Hearts",
                       .purpose = "To find <b>heart</b> disease early",
                       .protocol = "HS-2, version 3",
                       .ethics_reference = "EK 24-117",
                       .contact = "office@example.org",
                       .labels = {"Heart", "Lung"},
                       .strategy = Strategy::context_aware,
                       .epsilon = 6,
                       .steps = 40};

    static std::string html(const std::filesystem::path& workspace, const ReportRequest& request = {}) {
        Project project(workspace);
        return report_html(build_report(project, request));
    }

    static void check_parties(const std::string& page) {
        for (const auto* part :
             {"They cross national borders: its parties are in Germany, Japan, Switzerland",
              "these labels: Heart; Lung.", "how well the final model does", "Example Institute (Germany)",
              "Study office (Germany)", "Tokyo (Japan)", "Yes: between Japan and Germany", "No: within Germany",
              "To find &lt;b&gt;heart&lt;/b&gt; disease early", "HS-2, version 3", "EK 24-117", "office@example.org",
              "gradient sums"}) {
            FCM_CONTAINS(page, part);
        }
        QVERIFY(!page.contains("cross no network") && !page.contains("--") && !page.contains(marker));
    }

private Q_SLOTS:
    void the_operator_reports_before_any_site_is_asked() {
        Project desk(three_.desk);
        const auto page = html(
            three_.desk, {.subject = {.draft = bench_.office().address(draft_offer(desk, OfferKind::train, study_))}});
        check_parties(page);
        FCM_CONTAINS(page, "a plan, not a real run");
        QVERIFY(bench_.office().status().runs.empty());
    }

    void an_offer_reads_in_words_and_can_be_reported_on_by_every_party() {
        run_ = bench_.launch(study_);
        bench_.turns(2);
        check_parties(html(three_.desk));
        FCM_CONTAINS(html(three_.desk), "It was offered to the sites");
        for (const int site : {0, 1, 2}) {
            const auto page = html(three_.sites[site], {.subject = {.offer = bench_.status(run_).hash}});
            check_parties(page);
            FCM_CONTAINS(page, "The site has released nothing for it");
            FCM_CONTAINS(page, "has not decided");
        }
        Project tokyo(three_.sites[1]);
        const OfferReview review = find_offer(tokyo, bench_.status(run_).hash);
        const auto facts = offer_facts(review, gather_evidence(tokyo, review.offer)) | std::ranges::to<std::map>();
        QCOMPARE(facts.at("Ethics reference"), "EK 24-117");
        QCOMPARE(facts.at("Steps"), "Each site takes 40 steps, and sends 40 updates.");
        QVERIFY(std::ranges::none_of(facts | std::views::values,
                                     [](const std::string& text) { return text.contains("--"); }));
    }

    void a_site_reports_the_run_from_its_journal_with_who_decided_and_why() {
        for (const auto& site : three_.sites) {
            Workspace workspace(site);
            Officer officer(workspace, officer_passphrase, {"The officer on duty", "We have 300 such patients"});
            save_ruling(officer, bench_.status(run_).hash, "Hearts", Ruling::approved);
        }
        QCOMPARE(bench_.finish(run_).state, RunState::finished);
        bench_.turns(1);
        const auto page = html(three_.sites[1]);
        check_parties(page);
        for (const auto* part : {"It was run for real on", "Noised gradient sums (40, ", "Noised score histograms (4, ",
                                 "approved it (The officer on duty, on ", "Reason: We have 300", "<td>6</td>"}) {
            FCM_CONTAINS(page, part);
        }
        const auto shareable = html(three_.sites[1], {.edition = Edition::shareable});
        FCM_CONTAINS(shareable, "Noised gradient sums (40, ");
        QVERIFY(!shareable.contains("300") && !page.contains("a plan, not a real run"));

        Project tokyo(three_.sites[1]);
        const auto sent = build_report(tokyo, {})["real_run"]["transfers"][0]["sent"];
        for (const auto [task, received] : std::views::enumerate(bench_.result(run_).sites[1].sent)) {
            QVERIFY(sent[task]["messages"] == received.messages && sent[task]["bytes"] == received.bytes);
        }
    }

    void the_operator_reports_the_run_with_its_parties_and_charges() {
        Project desk(three_.desk);
        Operator office = bench_.office();
        fetch_remote_run(desk.workspace(), office, run_);
        for (const Edition edition : {Edition::internal, Edition::shareable}) {
            const auto page = html(three_.desk, {edition, {.offer = bench_.status(run_).hash}});
            check_parties(page);
            FCM_CONTAINS(page, "<td>Tokyo</td>\n<td>40</td>\n<td>ε = 6</td>");
            QVERIFY(!page.contains("Nothing has been spent") && !page.contains("has no charge"));
        }
        FCM_CONTAINS(error_of([&] { html(three_.desk, {.subject = {.offer = std::string(32, '0')}}); }), "that hash");
    }

    void a_shared_zip_of_it_has_no_real_time() {
        Project desk(three_.desk);
        RunResult run = open_run(desk.workspace(), 1);
        run.simulated_seconds = run.updates.front().arrived_at = 12;
        keep_run(desk.workspace(), run);
        const RunResult shared = share_study(desk, {}, three_.scratch.path("study.zip")).results.value();
        QVERIFY(shared.simulated_seconds == 0 && shared.updates.empty() && shared.sites[1].country == "JP");
    }

    void a_profile_from_a_run_is_of_all_a_sites_patients() {
        FederationStatus status = bench_.office().status();
        std::erase_if(status.members, [](const MemberStatus& member) { return member.name != "Tokyo"; });
        status.members.at(0).profile.context.at(0) = 640;
        const RemoteProfile profile = remote_profiles(status, 0.3).at(0);
        QCOMPARE(profile.patients, 800.0);
        QCOMPARE_GT(profile.patients_margin, 1.96 * std::sqrt(800 * 0.2 / 0.8));
    }
};

static const bool registered = register_test<HubReportTest>();
#include "hub_report_test.moc"
