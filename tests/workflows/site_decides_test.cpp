#include "core/base/digest.h"
#include "core/base/spelling.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/remote/offer_evidence.h"
#include "core/workflows/remote/remote_count.h"
#include "core/workflows/remote/site_cohort.h"
#include "core/workspace/imports.h"
#include "tests/support/exact_score.h"
#include "tests/support/opt_out.h"
#include "tests/support/test_main.h"
#include "tests/workflows/hub_bench.h"

using namespace fcm;
using namespace fcm::test;
using Verdict = OfferResponse::Verdict;

class SiteDecidesTest : public QObject {
    Q_OBJECT

    Consortium two_{2};

    [[nodiscard]] Offer offer_of(const Study& study, const std::function<void(Offer&)>& change = [](Offer&) {}) const {
        Project desk(two_.desk);
        Offer offer = draft_offer(desk, OfferKind::train, study);
        offer.hub = two_.launcher.hub();
        offer.launched_by = two_.launcher.self();
        offer.sites = {two_.members[0].self(), two_.members[1].self()};
        change(offer);
        return read_offer(write_offer(offer));
    }

    static std::string request_for(const Offer& offer, Task task, std::uint32_t sequence) {
        return encode(Request{.heading = {offer.terms({})->digest(), task, sequence},
                              .learning_rate = task == Task::train ? 1.0 : 0.0,
                              .weights = std::vector<float>(task == Task::train ? offer.shape.size() : 0)});
    }

    static void rule(const Consortium& consortium, int site, const std::string& hash, Ruling ruling) {
        consortium.as_officer(site, [&](Officer& officer) { save_ruling(officer, hash, "A study", ruling); });
    }

private Q_SLOTS:
    void each_part_of_the_policy_holds_a_study_back() {
        HubBench bench(two_);
        const Study usual{.labels = {"heart", "Lung"}};
        const std::vector<std::pair<Offer, std::string>> waiting{
            {offer_of({.labels = {"Heart"}, .epsilon = 5.5}), "ε = 5.5 is above the policy's 5"},
            {offer_of({.labels = {"Heart"}, .privacy = Mechanism::none}), "no privacy"},
            {offer_of({.labels = {"Heart"}, .delta = 0.01}), "δ = 0.01 is above"},
            {offer_of({.labels = {"Heart"}, .level = 0}), "level 0 is below"},
            {offer_of({.labels = {"Heart", "HIV"}}), "labels do not include HIV"},
            {offer_of(usual, [](Offer& offer) { offer.launched_by.country = "US"; }), "does not list United States"},
            {offer_of(usual, [](Offer& offer) { offer.sites[1].country = "SG"; }), "does not list Singapore"}};
        const std::vector<std::pair<Offer, std::string>> declined{
            {offer_of(usual, [](Offer& offer) { offer.vocabulary = "another"; }), "vocabulary is another"},
            {offer_of(usual, [](Offer& offer) { ++offer.shape.inputs; }), "another shape"},
            {offer_of(usual, [](Offer& offer) { offer.hub.country = "CH"; }), "another hub"},
            {offer_of(usual, [](Offer& offer) { offer.sites[0].name = "Berlin"; }), "does not name this site"}};
        for (const auto& [cases, verdict] :
             {std::pair(waiting, Verdict::waiting), std::pair(declined, Verdict::declined)}) {
            for (const auto& [offer, reason] : cases) {
                const OfferResponse response = bench.service(0).consider(offer);
                FCM_CONTAINS(response.reason, reason);
                QCOMPARE(response.verdict, verdict);
                FCM_CONTAINS(
                    error_of([&] { bench.service(0).answer(offer, {}, request_for(offer, Task::describe, 1)); }),
                    "has not accepted");
            }
        }
        QCOMPARE(bench.service(0).consider(offer_of(usual)).verdict, Verdict::accepted);
        QCOMPARE(two_.spent(0), 0.0);
    }

    void an_offer_is_data_with_limits() {
        const Study usual{.labels = {"Heart"}};
        FCM_CONTAINS(error_of([&] { std::ignore = offer_of(usual, [](Offer& offer) { offer.study.real = false; }); }),
                     "always real");
        FCM_CONTAINS(error_of([&] { std::ignore = offer_of(usual, [](Offer& offer) { offer.study.seed = 1; }); }),
                     "seed");
        FCM_CONTAINS(
            error_of([&] { std::ignore = offer_of(usual, [](Offer& offer) { offer.shape.inputs = 1LL << 40; }); }),
            "inputs");
        FCM_CONTAINS(error_of([] { read_offer(std::string(largest_offer + 1, ' ')); }), "2 MiB");
        const std::string text = offer_of(usual).text;
        std::mt19937 random(5);
        for (int trial = 0; trial < 2000; ++trial) {
            std::string damaged = text;
            damaged[random() % damaged.size()] = static_cast<char>(random());
            try {
                QCOMPARE(read_offer(damaged).hash == sha256(text), damaged == text);
            } catch (const Error& refusal) {
                QVERIFY(*refusal.what() != '\0');
            }
        }
    }

    void an_offer_states_every_setting_and_one_that_does_not_is_declined() {
        HubBench bench(two_);
        auto json = nlohmann::json::parse(offer_of({.labels = {"Heart"}}).text);
        QCOMPARE(json["study"].size(), study_settings().size());
        json["study"].erase("clip-norm");
        const OfferResponse response = bench.service(0).consider(read_offer(json.dump()));
        QCOMPARE(response.verdict, Verdict::declined);
        FCM_CONTAINS(response.reason, "does not state its clip-norm");
    }

    void questions_have_their_own_switch_cap_and_topics() {
        const Consortium one(1);
        HubBench bench(one);
        Project desk(one.desk);
        int asked = 0;
        const auto reason = [&](const std::string& criterion, double epsilon) {
            const auto trial = add_trials(desk.workspace(), read_trials("Inclusion Criteria:\n- " + criterion,
                                                                        std::to_string(++asked), desk.vocabulary()))
                                   .keys.at(0);
            const auto run = bench.launch_draft(draft_count(desk, trial, question_study(epsilon)));
            bench.turns(2);
            return bench.status(run).sites.at(0).reason;
        };
        const auto allow = [&](const SitePolicy& policy) {
            one.as_officer(0, [&](Officer& officer) { save_site_policy(officer, policy); });
        };
        SitePolicy policy{.largest_epsilon = 5,
                          .countries = {"DE"},
                          .labels = {"Heart", "Lung"},
                          .topics = {"heart disease", "hba1c"}};
        allow(policy);
        FCM_CONTAINS(reason("Gout", 0.5), "answers no count or profile");
        policy.answers_questions = true;
        allow(policy);
        FCM_CONTAINS(reason("Atrial fibrillation", 4), "ε = 4 is above the policy's 0.5");
        FCM_CONTAINS(reason("HIV infection", 0.5), "topics do not include");
        FCM_CONTAINS(reason("Creatinine > 2 mg/dL", 0.5), "topics do not include");
        QCOMPARE(one.spent(0), 0.0);
        QCOMPARE(reason("Atrial fibrillation\n- Age 18 years or older\n- HbA1c > 7%", 0.5), "");
        QVERIFY(one.has_spent(0, 0.5));
    }

    void notes_without_patient_ids_wait_until_someone_confirms_them() {
        const Consortium one(1);
        import_notes(one.sites[0], {.paths = {one.scratch.write("pid.csv", "pid,text\n7,Has asthma.\n7,Has gout.\n")},
                                    .hospital = "Munich"});
        HubBench bench(one);
        const auto run = bench.launch({.steps = 1});
        bench.turns(3);
        QCOMPARE(bench.status(run).sites[0].reason,
                 "Its ledger does not allow this: its budget is too short, or its officer has something to confirm.");
        Project project(one.sites[0]);
        FCM_CONTAINS(list_offers(project).at(0).budget_fault, "pid.csv have no patient id");
        confirm_a_patient_each(project.workspace(), Records::notes);
        QCOMPARE(bench.finish(run).state, RunState::finished);
    }

    void patients_who_opt_out_during_a_run_are_out_from_the_next_step() {
        const Consortium one(1);
        HubBench bench(one);
        const Offer offer = offer_of({.labels = {"Heart"}, .epsilon = 5, .steps = 4});
        std::uint32_t sequence = 0;
        const auto largest_sum = [&](Task task) {
            const auto reply = bench.service(0).answer(offer, {}, request_for(offer, task, ++sequence));
            return std::ranges::max(decode_reply(reply.bytes()).releases.at(0).values() |
                                    std::views::transform([](double sum) { return std::abs(sum); }));
        };
        const double noise = offer.plan().deviation("gradients");
        const auto opt_out_from = [&](int first) {
            Project project(one.sites[0]);
            test::opt_out(project, std::views::iota(first, 300) | std::views::transform([](int patient) {
                                       return fmt::format("{}P0-{}", marker, patient);
                                   }) | std::ranges::to<std::vector>());
        };
        largest_sum(Task::describe);
        QCOMPARE_GT(largest_sum(Task::train), 7.5 * noise);
        opt_out_from(1);
        QCOMPARE_LT(largest_sum(Task::train), 7.5 * noise);
        opt_out_from(0);
        FCM_CONTAINS(error_of([&] { largest_sum(Task::train); }), "no notes");
    }

    void a_study_that_ends_early_is_settled_and_cannot_be_taken_up_again() {
        const Consortium one(1);
        HubBench bench(one);
        const Offer offer = offer_of({.labels = {"Heart"}});
        bench.service(0).answer(offer, {}, request_for(offer, Task::describe, 1));
        bench.service(0).answer(offer, {}, request_for(offer, Task::train, 2));
        QVERIFY(one.has_spent(0, 5));
        bench.service(0).keep_only({});
        QVERIFY(one.has_spent(0, epsilon_spent(offer.study, offer.plan(), 1, 0)) && one.spent(0) < 1.5);
        bench.restart();
        FCM_CONTAINS(bench.service(0).consider(offer).reason, "has ended");
        FCM_CONTAINS(error_of([&] { bench.service(0).answer(offer, {}, request_for(offer, Task::train, 3)); }),
                     "not accepted");
    }

    void approval_binds_to_one_hash_and_comes_before_any_charge() {
        HubBench bench(two_);
        const Study study{.epsilon = 8, .steps = 2};
        const auto first = bench.launch(study);
        const auto second = bench.launch(study);
        bench.turns(3);
        QCOMPARE(bench.status(first).note, "Munich is waiting for its officer. Tokyo is waiting for its officer.");
        for (const int site : {0, 1}) {
            Project project(two_.sites[site]);
            const OfferReview review = find_offer(project, bench.status(first).hash);
            const OfferEvidence evidence = gather_evidence(project, review.offer);
            const auto facts = offer_facts(review, evidence) | std::ranges::to<std::map>();
            QCOMPARE(facts.at("Hub run by"), "Example Institute (Germany)");
            FCM_CONTAINS(facts.at("Here"), "300 patients, 300 records. The vocabulary finds a concept in 100%");
            QVERIFY(evidence.patients_by_label[0].second > 70 && evidence.patients_by_label[0].second < 130);
            QCOMPARE(two_.spent(site), 0.0);
            two_.as_officer(site, [&](Officer& officer) { approve_offer(officer, review, evidence, false); });
        }
        QCOMPARE(bench.finish(first).state, RunState::finished);
        QCOMPARE(bench.status(second).state, RunState::gathering);
        rule(two_, 1, bench.status(second).hash, Ruling::declined);
        QCOMPARE(bench.finish(second).state, RunState::failed);
        FCM_CONTAINS(bench.status(second).note, "Tokyo has declined");
        QVERIFY(two_.spent(0) > 7.9 && two_.spent(0) <= 8);
    }

    void approval_does_not_lift_the_budget() {
        const Consortium poor(1);
        poor.as_officer(0, [](Officer& officer) { officer.set_budget({}, 6, 1e-4); });
        HubBench bench(poor);
        QCOMPARE(bench.finish(bench.launch({.steps = 2})).state, RunState::finished);
        const auto second = bench.launch({.steps = 2});
        rule(poor, 0, bench.status(second).hash, Ruling::approved);
        bench.turns(4);
        QCOMPARE(bench.status(second).sites[0].reason,
                 "Its ledger does not allow this: its budget is too short, or its officer has something to confirm.");
        QCOMPARE_LE(poor.spent(0), 5.0);
    }

    void a_hub_gets_no_more_steps_than_were_paid_for() {
        HubBench bench(two_);
        const Offer offer = offer_of({.labels = {"Heart"}, .steps = 3});
        const double spent = two_.spent(0);
        std::uint32_t sequence = 0;
        const auto ask = [&](Task task) {
            // A restart must not give any back either.
            bench.restart();
            return error_of([&] { bench.service(0).answer(offer, {}, request_for(offer, task, ++sequence)); });
        };
        QCOMPARE(ask(Task::describe), "");
        for (int step = 0; step < 3; ++step) {
            QCOMPARE(ask(Task::train), "");
        }
        QVERIFY(!ask(Task::train).empty());
        QCOMPARE_LT(std::abs(two_.spent(0) - spent - 5), 0.05);
    }

    void a_run_takes_in_no_later_import() {
        const Consortium growing(1);
        Project project(growing.sites[0]);
        const auto before = last_import(project.workspace());
        import_notes(growing.sites[0], {.paths = {growing.scratch.write("more.csv", marked_csv("Munich", 50, 9))}});
        const Offer offer = offer_of({.labels = {"Heart"}});
        QCOMPARE(SiteCohort(project, offer, before, {}).patients().size(), 300);
        QCOMPARE(SiteCohort(project, offer, last_import(project.workspace()), {}).patients().size(), 350);
    }

    void a_profile_is_noised_and_paid_for_once() {
        HubBench bench(two_);
        const double spent = two_.spent(1);
        bench.tap = [&](int, std::string_view method, const Message& request, const auto& deliver) {
            if (method == "stance" && bench.outages < 4) {
                throw Unreachable("Lost on the way.");
            }
            return deliver(request);
        };
        QCOMPARE(bench.finish(bench.launch(question_study(1), {}, OfferKind::profile)).state, RunState::finished);
        QVERIFY(two_.has_spent(1, spent + 1));
        const auto profiles = remote_profiles(bench.office().status(), 0.3);
        QCOMPARE(profiles.size(), 2);
        for (const RemoteProfile& profile : profiles) {
            QVERIFY(profile.patients != 300 && std::abs(profile.patients - 300) < 3.5 * profile.patients_margin);
        }
    }

    void a_count_is_noised_and_paid_for_once_under_each_sites_policy() {
        const Consortium two(2);
        HubBench bench(two);
        Project desk(two.desk);
        const auto trial =
            add_trials(desk.workspace(), read_trials("Inclusion Criteria:\n- Asthma", "Lungs", desk.vocabulary()))
                .keys.at(0);
        two.as_officer(0, [](Officer& officer) {
            save_site_policy(officer, {.lowest_level = 0,
                                       .countries = {"DE", "JP"},
                                       .answers_questions = true,
                                       .largest_question_epsilon = 1,
                                       .topics = {"lung disease", "Asthma"}});
        });
        bench.tap = [&](int site, std::string_view method, const Message& request, const auto& deliver) {
            if (method == "stance" && site == 0 && bench.outages < 4) {
                throw Unreachable("Lost on the way.");
            }
            return deliver(request);
        };
        const auto run = bench.launch_draft(draft_count(desk, trial, {.epsilon = 1, .level = 0}));
        bench.turns(12);
        Project munich(two.sites[0]);
        const Feasibility partial = read_remote_count(bench.status(run));
        const auto exact = screen_workspace(munich, load_trial(desk.workspace(), trial)).count(Prospect::likely);
        QVERIFY(exact > 50 && std::abs(*partial.sites.at(0).noised - exact) < 30);
        FCM_CONTAINS(partial.sites.at(1).reason, "level 0 is below");
        QVERIFY(bench.outages == 4 && two.has_spent(0, 1) && two.spent(1) == 0);

        Project tokyo(two.sites[1]);
        const OfferReview review = list_offers(tokyo).at(0);
        const OfferEvidence evidence = gather_evidence(tokyo, review.offer);
        QVERIFY(std::ranges::contains(offer_facts(review, evidence),
                                      std::pair<std::string, std::string>("Inclusion", "has \"asthma\"")));
        two.as_officer(1, [&](Officer& officer) { approve_offer(officer, review, evidence, false); });
        RunStatus ended = bench.finish(run);
        keep_remote_count(desk.workspace(), ended);
        keep_remote_count(desk.workspace(), ended);
        const auto kept = past_counts(desk.workspace(), trial);
        QVERIFY(kept.size() == 1 && kept[0].epsilon == 1 && kept[0].sites.at(1).noised && two.has_spent(1, 1));
        ended.sites[1].answer = R"({"noised": 1e300, "epsilon": 1, "level": 0})";
        QVERIFY(read_remote_count(ended).total()->count == partial.total()->count);

        Offer damaged = draft_count(desk, trial, question_study(1));
        damaged.question = "{}";
        FCM_CONTAINS(bench.finish(bench.launch_draft(damaged)).sites.at(0).reason, "cannot be read");
        QVERIFY(two.has_spent(0, 1));
    }

    void a_secure_sum_needs_pins_that_the_hub_cannot_forge() {
        const Consortium three(3, 1500);
        const auto pin = [&](int site, int posing_as_zurich) {
            three.as_officer(site, [&](Officer& officer) {
                SitePolicy policy = load_site_policy(officer.workspace());
                policy.most_honest_sites = 3;
                for (const int other : {0, 1, 2}) {
                    policy.pins[folded(Consortium::names.at(other))] =
                        read_certificate(three.members[other == 2 ? posing_as_zurich : other].credentials.certificate)
                            .fingerprint;
                }
                save_site_policy(officer, policy);
            });
        };
        HubBench bench(three);
        const Study study{.epsilon = 3, .secure_sum = true, .steps = 20};
        auto run = bench.launch(study);
        bench.turns(3);
        FCM_CONTAINS(bench.status(run).sites[0].reason, "relies on the noise of 3 sites");
        for (const int site : {0, 1, 2}) {
            pin(site, 2);
        }
        bool is_masked = true;
        bench.tap = [&](int, std::string_view, const Message& request, const auto& deliver) {
            if (const auto reply = request.data.empty() ? ReceivedReply() : decode_reply(request.data);
                reply.heading.task == Task::train) {
                is_masked = is_masked && reply.releases.at(0).cells.empty();
            }
            return deliver(request);
        };
        bench.turns(10);
        bench.restart();
        QCOMPARE(bench.finish(run).state, RunState::finished);
        QVERIFY(is_masked && bench.result(run).plan.is_conditional);
        QCOMPARE_GT(test::exact_auroc(three.sites[0], bench.result(run)), 0.75);

        const double spent = three.spent(0);
        bench.tap = [&](int site, std::string_view, const Message& request, const auto& deliver) {
            Message answer = deliver(request);
            if (site == 0 && answer.fields.contains("offers") && answer.fields.dump().contains("\"roster\":[{")) {
                answer.fields["offers"][0]["roster"][2]["mask_key"] = std::string(64, '7');
            }
            return answer;
        };
        run = bench.launch(study);
        QVERIFY(!bench.finish(run).is_open() && bench.status(run).state != RunState::finished);
        FCM_CONTAINS(bench.site_logs, "The key for Zurich is not signed by the certificate that is pinned for it");
        QCOMPARE(three.spent(0), spent);
    }
};

static const bool registered = register_test<SiteDecidesTest>();

#include "site_decides_test.moc"
