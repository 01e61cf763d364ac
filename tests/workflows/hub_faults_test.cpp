#include "core/base/files.h"
#include "core/base/text.h"
#include "core/learning/initial_weights.h"
#include "tests/support/exact_score.h"
#include "tests/support/forged_reply.h"
#include "tests/support/test_main.h"
#include "tests/workflows/hub_bench.h"

#include <sqlite3.h>

#include <malloc.h>

using namespace fcm;
using namespace fcm::test;

namespace {

/// Counts down the commits of every database. From zero on none succeeds, as if every process had been killed there.
std::int64_t& commits_left() {
    static std::int64_t left = -1;
    return left;
}

int watch_commits(sqlite3* database, const char** /*error*/, const void* /*api*/) {
    sqlite3_commit_hook(
        database,
        [](void*) {
            commits_left() -= commits_left() > 0 ? 1 : 0;
            return commits_left() == 0 ? 1 : 0;
        },
        nullptr);
    return SQLITE_OK;
}

bool is_update(const Message& request) {
    return !request.data.empty() && decode_reply(request.data).heading.task == Task::train;
}

std::ptrdiff_t count_of(const RunResult& run, SiteUpdate::Outcome outcome) {
    return std::ranges::count(run.updates, outcome, &SiteUpdate::outcome);
}

} // namespace

class HubFaultsTest : public QObject {
    Q_OBJECT

    Consortium two_{2};

private Q_SLOTS:
    void no_marker_reaches_a_message_or_the_hub() {
        HubBench bench(two_);
        std::string traffic;
        bench.tap = [&](int, std::string_view, const Message& request, const auto& deliver) {
            Message answer = deliver(request);
            traffic += request.fields.dump() + request.data + answer.fields.dump() + answer.data;
            return answer;
        };
        for (const auto features : {FeatureKind::concepts, FeatureKind::words}) {
            QCOMPARE(bench.finish(bench.launch({.features = features, .steps = 4})).state, RunState::finished);
        }
        QCOMPARE(bench.finish(bench.launch(question_study(1), {}, OfferKind::profile)).state, RunState::finished);
        for (const auto& file : std::filesystem::directory_iterator(two_.hub)) {
            traffic += read_file(file);
        }
        QVERIFY(traffic.contains("Tokyo") && read_file(two_.sites[0]).contains(marker));
        QVERIFY(!lower_case(traffic + bench.site_logs).contains(lower_case(marker)));
    }

    void unsound_updates_are_refused_and_change_nothing() {
        const auto spoilers = test::spoilers();
        for (const auto strategy : {Strategy::fedavg, Strategy::async}) {
            HubBench bench(two_);
            std::size_t spoilt = 0;
            bench.tap = [&](int, std::string_view, Message request, const auto& deliver) {
                if (is_update(request)) {
                    ReceivedReply reply = decode_reply(request.data);
                    spoilers[spoilt++ % spoilers.size()](reply);
                    request.data = test::forged(reply);
                }
                return deliver(request);
            };
            const auto run = bench.launch({.strategy = strategy, .steps = 5});
            QCOMPARE(bench.finish(run).state, RunState::finished);
            const RunResult result = bench.result(run);
            QCOMPARE(count_of(result, SiteUpdate::Outcome::refused), 10);
            const auto learned = std::views::take(result.shape.learned_size());
            QVERIFY(std::ranges::equal(result.weights | learned, initial_weights(result.shape) | learned));
        }
    }

    void a_repeat_has_the_same_bytes_and_counts_once() {
        for (const auto strategy : {Strategy::fedavg, Strategy::async}) {
            HubBench bench(two_);
            std::map<std::pair<int, std::uint32_t>, std::vector<std::string>> sent;
            bench.tap = [&](int site, std::string_view, const Message& request, const auto& deliver) {
                if (is_update(request)) {
                    auto& versions = sent[{site, decode_reply(request.data).heading.sequence}];
                    versions.push_back(request.data);
                    if (versions.size() == 1) {
                        throw Unreachable("Lost on the way.");
                    }
                    deliver(request);
                }
                return deliver(request);
            };
            const auto run = bench.launch({.strategy = strategy, .steps = 6});
            bench.turns(7);
            bench.restart();
            QCOMPARE(bench.finish(run).state, RunState::finished);
            QCOMPARE(count_of(bench.result(run), SiteUpdate::Outcome::applied), 12);
            QCOMPARE(sent.size(), 12);
            for (const auto& versions : sent | std::views::values) {
                QVERIFY(versions.size() > 1 && std::ranges::count(versions, versions.front()) == std::ssize(versions));
            }
        }
    }

    void a_deadline_names_the_missing_sites() {
        HubBench bench(two_);
        const double spent = two_.spent(0);
        bench.away = {1};
        const auto run = bench.launch({}, {.wait = 100});
        bench.turns(3);
        QCOMPARE(bench.status(run).note, "Tokyo has not answered.");
        FCM_CONTAINS(error_of([&] { bench.office().start(run); }), "needs 2 sites");
        bench.now += 101;
        QCOMPARE(bench.finish(run).state, RunState::failed);
        QCOMPARE(bench.status(run).note, "Too few sites accepted: Tokyo has not answered.");
        QCOMPARE(two_.spent(0), spent);
    }

    void a_run_waits_for_its_quorum_and_then_keeps_the_model() {
        HubBench bench(two_);
        const auto run = bench.launch({.steps = 20}, {.patience = 10, .wait = 100});
        bench.turns(8);
        bench.away = {1};
        bench.now += 11;
        bench.turns(3);
        QCOMPARE(bench.status(run).state, RunState::running);
        QCOMPARE(bench.status(run).note, "Tokyo is not answering.");
        bench.now += 101;
        QCOMPARE(bench.finish(run).state, RunState::stopped);
        QVERIFY(bench.result(run).weights != initial_weights(bench.result(run).shape));
    }

    void a_site_joins_late_vanishes_and_returns() {
        const Consortium three(3, 1500);
        for (const auto strategy : {Strategy::context_aware, Strategy::async}) {
            HubBench bench(three);
            const auto steps = [&](std::int64_t run) { return bench.status(run).sites[2].steps; };
            bench.away = {2};
            const auto run = bench.launch({.strategy = strategy, .steps = 60}, {.patience = 10});
            bench.turns(2);
            bench.office().start(run);
            bench.turns(8);
            QVERIFY(bench.status(run).progress > 0 && steps(run) == 0);
            bench.away = {};
            bench.turns(10);
            QVERIFY(steps(run) > 0);

            bench.away = {2};
            bench.turns(2);
            const auto before = bench.status(run);
            bench.now += 11;
            bench.turns(8);
            QVERIFY(bench.status(run).progress > before.progress && steps(run) == before.sites[2].steps);
            bench.away = {};
            QCOMPARE(bench.finish(run).state, RunState::finished);
            QVERIFY(steps(run) > before.sites[2].steps && steps(run) < 60);
            QCOMPARE_GT(test::exact_auroc(three.sites[0], bench.result(run)), 0.75);
        }
    }

    void an_operator_stops_a_run() {
        HubBench bench(two_);
        const auto run = bench.launch({.steps = 400});
        bench.turns(10);
        bench.office().stop(run);
        QCOMPARE(bench.finish(run).state, RunState::stopped);
        QVERIFY(!bench.result(run).is_finished && bench.result(run).groups.size() == 2);
    }

    void memory_is_flat_over_500_rounds() {
#if defined(__GLIBC__) && !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
        const auto in_use = [] { return static_cast<std::int64_t>(mallinfo2().uordblks + mallinfo2().hblkhd); };
        HubBench bench(two_);
        const auto run = bench.launch({.steps = 560});
        bench.turns(50);
        const auto before = in_use();
        const int steps = bench.status(run).sites[0].steps;
        while (bench.status(run).sites[0].steps < steps + 500) {
            bench.turns(10);
        }
        const auto grown = in_use() - before;
        // To keep one update of each round would take 500 of them.
        QCOMPARE_LT(grown, 20 * std::ssize(bench.result(run).weights) * 4);
        QCOMPARE(bench.finish(run).state, RunState::finished);
#else
        QSKIP("It reads the heap's size from glibc.");
#endif
    }

    void a_kill_at_each_write_loses_no_run_and_refunds_nothing() {
        sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch_commits));
        for (const auto strategy : {Strategy::fedavg, Strategy::async}) {
            HubBench bench(two_);
            int writes = 0;
            for (bool was_killed = true; was_killed;) {
                std::map<std::pair<int, std::uint32_t>, std::set<std::string>> left;
                bench.tap = [&](int site, std::string_view, const Message& request, const auto& deliver) {
                    if (commits_left() == 0) {
                        throw Error("Killed.");
                    }
                    if (!request.data.empty()) {
                        left[{site, decode_reply(request.data).heading.sequence}].insert(request.data);
                    }
                    return deliver(request);
                };
                const std::array spent{two_.spent(0), two_.spent(1)};
                const auto run = bench.launch({.strategy = strategy, .epsilon = 1, .steps = 2});
                commits_left() = ++writes;
                error_of([&] { bench.finish(run, 40); });
                was_killed = std::exchange(commits_left(), -1) == 0;
                bench.restart();
                QVERIFY2(bench.finish(run).state == RunState::finished,
                         (bench.status(run).note + bench.site_logs).c_str());
                const RunResult result = bench.result(run);
                QCOMPARE(count_of(result, SiteUpdate::Outcome::applied), 4);
                QVERIFY(std::ranges::all_of(left | std::views::values,
                                            [](const auto& versions) { return versions.size() == 1; }));
                for (const int site : {0, 1}) {
                    QCOMPARE_LT(std::abs(two_.spent(site) - spent.at(site) - result.epsilon), 1e-4);
                }
            }
            QCOMPARE_GT(writes, 15);
        }
        sqlite3_reset_auto_extension();
    }
};

static const bool registered = register_test<HubFaultsTest>();

#include "hub_faults_test.moc"
