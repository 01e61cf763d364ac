// For hub.py.
//   hub_driver follow DESK RUN NOTES   prints [[seconds, exact AUROC]...] of a run's model as it changes
//   hub_driver many FOLDER SITES LABEL...   runs a study on that many sites, which answer at once
#include "core/network/hub/hub_server.h"
#include "core/network/member/site_agent.h"
#include "core/network/pause.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/remote/remote_runs.h"
#include "core/workflows/remote/site_cohort.h"
#include "core/workspace/imports.h"
#include "tests/support/members.h"

#include <QCoreApplication>

#include <sys/resource.h>

using namespace fcm;

namespace {

void follow(const char* desk, std::int64_t run, const char* notes) {
    Workspace workspace(desk);
    Operator hub(require_membership(workspace, Role::run_operator));
    std::vector<RunResult> models;
    for (bool is_open = true; is_open && pause_for(0.1, {});) {
        auto watched = hub.watch(run, Operator::Model::included, std::numeric_limits<int>::max());
        is_open = watched.status.is_open();
        if (watched.result) {
            models.push_back(std::move(*watched.result));
        }
    }
    Project project(notes);
    const Offer offer = draft_offer(project, OfferKind::train, models.back().study);
    const PatientSet held_out =
        SiteCohort(project, offer, last_import(project.workspace()), {}).load(offer, "cpu").held_out;
    nlohmann::json curve;
    for (const RunResult& model : models) {
        const auto logits = held_out.learner->logits(model.weights);
        curve.push_back(
            {model.seconds,
             macro_auroc({logits, held_out.targets, held_out.patient_starts, offer.shape.outputs}).value_or(0.5)});
    }
    fmt::println("{}", curve.dump());
}

/// It has no patients, and gives the same noised values again and again, so that only the hub and the network are
/// timed.
struct InstantDesk final : SiteDesk {
    OfferResponse consider(const Offer& /*offer*/) override { return {OfferResponse::Verdict::accepted}; }
    void keep_only(const std::vector<std::string>& /*open*/) override {}

    Reply answer(const Offer& offer, std::span<const OfferResponse> /*roster*/, std::string_view bytes) override {
        const Request request = decode_request(bytes);
        std::vector<Released>& releases = made[{request.heading.task, request.evaluation}];
        if (releases.empty()) {
            const PrivacyPlan plan = offer.plan();
            Outlet outlet(plan.releases, 0, 0);
            for (const Release* release : plan.in_reply(request.heading.task, request.evaluation)) {
                releases.push_back(outlet.release(release->name, ExactSum(release->size, release->sensitivity)));
            }
        }
        return {request.heading, releases};
    }

    std::map<std::pair<Task, std::uint32_t>, std::vector<Released>> made;
};

/// The median from one round's start to the next's, which leaves out the sites' first look at the offer.
double seconds_a_round(const RunResult& run) {
    const auto starts = run.updates | std::views::transform(&SiteUpdate::asked_at) | std::ranges::to<std::set>();
    auto lengths = starts | std::views::pairwise_transform([](double start, double next) { return next - start; }) |
                   std::ranges::to<std::vector>();
    std::ranges::sort(lengths);
    return lengths.at(lengths.size() / 2);
}

void serve_many(const std::filesystem::path& folder, int count, std::vector<std::string> labels) {
    constexpr int rounds = 20;
    const auto hub_folder = test::make_federation(folder / "hub");
    const HubServer server(hub_folder);
    std::vector<std::jthread> sites;
    sites.reserve(count);
    for (int site = 0; site < count; ++site) {
        sites.emplace_back([member = test::admit(hub_folder, {fmt::format("Site {}", site), "DE"}, Role::site)](
                               const std::stop_token& stop) {
            InstantDesk desk;
            const auto unheard = [](const std::string&) {};
            serve_hub(*member.dial(), desk, "cpu", unheard, unheard, stop);
        });
    }
    Workspace::create(folder / "desk.fcm");
    Project desk(folder / "desk.fcm");
    Operator hub(test::admit(hub_folder, {"Office", "DE"}, Role::run_operator));
    const Offer offer = draft_offer(desk, OfferKind::train,
                                    {.labels = std::move(labels), .strategy = Strategy::fedavg, .steps = rounds});
    const RunResult run =
        follow_run(hub, hub.launch(hub.address(offer)), [](const auto&) {}).result.value_or(RunResult());
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::println("{} sites, {} weights: {} of {} updates applied, {:.4f} s a round, {} MB at the peak for hub and "
                 "sites together",
                 count, offer.shape.size(),
                 std::ranges::count(run.updates, SiteUpdate::Outcome::applied, &SiteUpdate::outcome), count * rounds,
                 seconds_a_round(run), usage.ru_maxrss / 1024); // NOLINT(*-union-access)
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const std::vector<std::string> words(argv, argv + argc);
    if (words.at(1) == "follow") {
        follow(argv[2], std::stoll(words.at(3)), words.at(4).c_str());
    } else {
        serve_many(words.at(2), std::stoi(words.at(3)), {words.begin() + 4, words.end()});
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
