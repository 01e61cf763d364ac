#include "core/federation/local/run.h"
#include "core/federation/study/links.h"
#include "tests/federation/invented.h"
#include "tests/support/test_main.h"

namespace fcm {

using test::error_of;
using Outcome = SiteUpdate::Outcome;

class LinksTest : public QObject {
    Q_OBJECT

    Cohort cohort_ = test::invented_cohort(2, 800);

    RunResult run_over(std::string_view links, std::string_view settings = "") {
        return run_study(cohort_, test::invented_study(fmt::format("links = '{}'\n{}", links, settings)));
    }

    static std::vector<double> journeys(const RunResult& run, int site) {
        std::vector<double> seconds;
        for (const SiteUpdate& update : run.updates) {
            if (update.site == site) {
                seconds.push_back(update.arrived_at - update.asked_at);
            }
        }
        return seconds;
    }

private Q_SLOTS:
    void links_as_people_type_them_are_the_same() {
        const std::string clean = "latency=275ms jitter=75ms bandwidth=2.5Mbit/s loss=1% drops-after=3 returns-in=60s";
        for (const std::string typed :
             {"Latency: 275 ms, Jitter: 75, Bandwidth: 2,5 Mbps, Loss: 1 %, drops_after: 3 updates, returns_in: 1 min",
              " TOKYO loss=1.0% bandwidth = 2500kbit/s returns-in=60 drops-after=3 ;"}) {
            QCOMPARE(print_links(parse_links(typed)), clean);
        }
        QCOMPARE(print_links(parse_links("Munich; Tokyo")), "munich-tokyo");
        QCOMPARE(print_links(parse_links("Munich_Tokyo")), "munich-tokyo");
        QCOMPARE(print_links(parse_links("")), "local");
        for (const auto& [typed, cause] :
             std::map<std::string, std::string>{{"local; loss=0.1", "number 2: loss needs a value such as loss=1%"},
                                                {"latency=1,000", "not understood"},
                                                {"latency=-4", "latency must be from 0"},
                                                {"latency=3 latency=4", "semicolon"},
                                                {"latency=3 days", "latency needs a value"},
                                                {"jitter=3", "more than latency"},
                                                {"returns-in=3", "needs drops-after"},
                                                {"drops-after=1.5", "whole number"},
                                                {"paris", "\"paris\" is not understood"}}) {
            FCM_CONTAINS(error_of([&] { parse_links(typed); }), cause);
        }
    }

    void any_links_survive_printing() {
        std::mt19937 random(5);
        const auto some = [&](double high) { return std::uniform_real_distribution(0.001, high)(random); };
        for (int turn = 0; turn < 200; ++turn) {
            std::vector<Link> links(1 + (random() % 3));
            for (Link& link : links) {
                link = {.latency = 1 + some(500), .jitter = some(1), .loss = some(turn % 2 == 0 ? 0.002 : 90)};
                link.bandwidth = random() % 2 == 0 ? std::optional(some(1e6)) : std::nullopt;
                link.drops_after = random() % 2 == 0 ? std::optional<int>(random() % 9) : std::nullopt;
            }
            QVERIFY(parse_links(print_links(links)) == links);
        }
    }

    void each_property_costs_the_time_that_it_should() {
        const RunResult plain = run_over("local");
        const RunResult run = run_over("latency=100 jitter=20; bandwidth=1");
        QVERIFY2(run.weights == plain.weights, "Delay alone changes no synchronous result");
        const auto [fastest, slowest] = std::ranges::minmax(journeys(run, 0));
        QVERIFY(fastest >= 0.13 && fastest < 0.14 && slowest > 0.16 && slowest <= 0.17);
        // About a byte for each weight, either way.
        const auto there_and_back = 2 * run.updates.front().bytes;
        QCOMPARE_LT(std::abs(journeys(run, 1).front() - 0.05 - (8e-6 * static_cast<double>(there_and_back))), 0.005);

        const double clean = run_over("latency=100").simulated_seconds;
        const double lossy = run_over("latency=100 loss=2%").simulated_seconds;
        QVERIFY(clean < lossy && lossy < run_over("latency=100 loss=30%").simulated_seconds);
    }

    void a_run_finishes_without_a_site_that_drops_out() {
        for (const auto* settings : {"", "strategy = async", "secure-sum = true\nhonest-sites = 1"}) {
            const RunResult run = run_over("local; drops-after=5", settings);
            QVERIFY(run.is_finished && run.scores().macro->value > 0.85);
            QCOMPARE(std::ranges::count(run.updates, Outcome::lost, &SiteUpdate::outcome), 1);
            QCOMPARE(run.sites[0].sent[1].messages, 20);
            QCOMPARE(run.sites[1].sent[1].messages, 5);
            QVERIFY(load_run(save_run(run)) == run);
        }
        FCM_CONTAINS(error_of([&] { run_over("drops-after=5"); }), "every site");
        FCM_CONTAINS(error_of([&] { run_over("local; drops-after=5", "secure-sum = true"); }), "honest-sites");
    }

    void only_a_synchronous_run_waits_for_a_site_that_is_away() {
        const auto near_site_ends = [](const RunResult& run) {
            return std::ranges::find_last(run.updates, 0, &SiteUpdate::site).front().arrived_at;
        };
        constexpr std::string_view links = "local; drops-after=5 returns-in=30";
        QCOMPARE_GT(near_site_ends(run_over(links)), 30);
        const RunResult run = run_over(links, "strategy = async\nsteps = 40");
        QCOMPARE_LT(near_site_ends(run), 3);
        QCOMPARE(std::ranges::count(run.updates, Outcome::stale, &SiteUpdate::outcome), 1);
        QCOMPARE(run.sites[1].steps, 40);
    }
};

const bool registered_links = test::register_test<LinksTest>();

} // namespace fcm

#include "links_test.moc"
