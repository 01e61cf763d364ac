#include "core/federation/run.h"

#include "core/base/spelling.h"
#include "core/federation/local/label_choice.h"
#include "core/federation/local/local_federation.h"
#include "core/federation/local/scoring.h"
#include "core/learning/engine_loader.h"

#include <QThreadPool>
#include <fmt/format.h>

#include <chrono>
#include <cmath>

namespace fcm {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int federation_points = 40;
constexpr int baseline_points = 10;

/// The federation or one of its baselines, as it trains.
struct Lane {
    std::shared_ptr<const Terms> terms;
    std::unique_ptr<LocalFederation> federation;
    int points = 0; ///< Of its curve, so far
};

Study alone(const Study& federated) {
    Study study = without_privacy(federated);
    study.privacy = federated.privacy;
    study.strategy = Strategy::fedavg;
    study.sites.reset();
    study.skew.reset();
    study.links = Study().links;
    return study;
}

class Run {
public:
    Run(const Cohort& cohort, const Study& study, const RunOptions& options)
        : cohort_(&cohort.data()), options_(&options) {
        require_served(cohort, study);
        result_ = {.study = study,
                   .coverage = study.real ? Coverage::paid_for : Coverage::exact,
                   .plan = plan_privacy(study, static_cast<int>(cohort.summary().hospitals.size())),
                   .vocabulary = cohort_->vocabulary};
        result_.epsilon = result_.plan.epsilon;
        result_.delta = result_.plan.delta;
        if (study.real && options.ledger == nullptr) {
            throw Error("A real run needs a ledger to charge.");
        }
        if (study.real && options.baselines) {
            throw SettingError("baselines are for rehearsals: ε would not cover them in a real run.");
        }
        options.progress.report("Preparing the sites");
        result_.device = resolve_device(study.device);
    }

    RunResult finish() && {
        options_->progress.check();
        if (study().real) {
            charge();
        }
        set_up(choose());
        if (options_->observer.started) {
            options_->observer.started(result_);
        }
        train();
        summarise();
        return std::move(result_);
    }

private:
    [[nodiscard]] const Study& study() const { return result_.study; }
    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - started_).count(); }

    [[nodiscard]] bool chooses_labels() const { return study().real && result_.plan.label_noise > 0; }

    void charge() {
        const std::string name = study().name.empty() ? "Training" : study().name;
        receipt_ = {.ledger = options_->ledger,
                    .charge = options_->ledger->charge({.hospitals = cohort_->summary.hospitals,
                                                        .epsilon = result_.epsilon,
                                                        .delta = result_.delta,
                                                        .is_conditional = result_.plan.is_conditional,
                                                        .description = name + ": " + equivalent_flags(study())})};
    }

    [[nodiscard]] std::vector<int> choose() const {
        if (!chooses_labels()) {
            return std::views::iota(0, static_cast<int>(cohort_->summary.labels.size())) |
                   std::ranges::to<std::vector>();
        }
        SecureNoise noise;
        auto labels = choose_labels(*cohort_, study().fold, result_.plan, noise);
        if (labels.empty()) {
            throw Error("No label is common enough to be named at this ε, and finding that out has spent the study's "
                        "budget. Name the labels in the study.");
        }
        return labels;
    }

    void set_up(const std::vector<int>& labels) {
        for (const int label : labels) {
            // A label's spelling is that of the first note to have it, and would show that note's patient.
            const std::string& spelling = cohort_->summary.labels[label];
            result_.labels.push_back(chooses_labels() ? folded(spelling) : spelling);
        }
        result_.shape = model_shape(*cohort_, study(), labels.size());
        const auto sites = deal_patients(*cohort_, study(), labels);
        std::vector<std::string> names;
        std::vector<SiteData> data;
        for (const SitePatients& site : sites) {
            options_->progress.check();
            names.push_back(site.name);
            data.push_back(load_site(*cohort_, site, labels, result_.shape, site_device(study().device, data.size())));
            result_.sites.push_back({.name = site.name,
                                     .hospitals = site.hospitals,
                                     .patients = study().real ? 0 : std::ssize(site.training)});
        }
        if (!study().real) {
            scorer_.emplace(*cohort_, study(), sites, labels, result_.device);
        }

        add_lane({CurveKind::federation, "Federation"}, study(), names, data);
        if (options_->baselines && study().privacy != Mechanism::none) {
            add_lane({CurveKind::no_privacy, "No privacy"}, without_privacy(study()), names, data);
        }
        for (std::size_t site = 0; options_->baselines && names.size() > 1 && site < names.size(); ++site) {
            add_lane({CurveKind::site_alone, names[site]}, alone(study()), {names[site]}, {&data[site], 1});
        }
    }

    void add_lane(Curve curve, const Study& lane_study, std::vector<std::string> names,
                  std::span<const SiteData> data) {
        const auto seats =
            seat_sites({lane_study, result_.labels, result_.vocabulary, result_.shape, std::move(names)});
        std::vector<Site> sites;
        for (const auto [seat, own] : std::views::zip(seats, data)) {
            if (study().real) {
                sites.emplace_back(seat, own, receipt_);
            } else {
                sites.emplace_back(seat, own, std::make_unique<SeededNoise>(study().seed.value_or(0), streams_++));
            }
        }
        const auto& terms = seats.front().terms;
        lanes_.push_back({terms, std::make_unique<LocalFederation>(terms, std::move(sites), lanes_.empty(), pool_)});
        result_.curves.push_back(std::move(curve));
    }

    /// The lane that is furthest behind, so that the curves grow side by side.
    [[nodiscard]] std::optional<std::size_t> next_lane() const {
        const auto coordinator = [this](std::size_t lane) -> auto& { return lanes_[lane].federation->coordinator(); };
        auto running = std::views::iota(0UZ, lanes_.size()) |
                       std::views::filter([&](std::size_t lane) { return !coordinator(lane).is_done(); });
        const auto last =
            std::ranges::min_element(running, {}, [&](std::size_t lane) { return coordinator(lane).step(); });
        return last == running.end() ? std::nullopt : std::optional(*last);
    }

    void obey_control() {
        const auto before = Clock::now();
        const bool goes_on =
            options_->control == nullptr || options_->control->may_continue(options_->progress.stop_token());
        started_ += Clock::now() - before;
        options_->progress.check();
        if (!goes_on) {
            for (const Lane& lane : lanes_) {
                lane.federation->coordinator().stop();
            }
        }
    }

    void train() {
        for (std::size_t lane = 0; scorer_ && lane < lanes_.size(); ++lane) {
            plot(lane, 0, scorer_->macro(lanes_[lane].federation->coordinator().weights()));
        }
        while (const auto lane = next_lane()) {
            obey_control();
            LocalFederation& federation = *lanes_[*lane].federation;
            const auto updates = federation.advance();
            if (*lane == 0) {
                follow_federation(updates);
            }
            if (scorer_) {
                plot_if_due(*lane);
            }
        }
    }

    void follow_federation(const std::vector<SiteUpdate>& updates) {
        Coordinator& coordinator = lanes_.front().federation->coordinator();
        for (const SiteUpdate& update : updates) {
            result_.updates.push_back(update);
            if (options_->observer.updated) {
                options_->observer.updated(update);
            }
        }
        if (!updates.empty()) {
            options_->progress.report("Training", coordinator.step() / study().steps);
        }
        for (const Evaluation& evaluation : coordinator.take_evaluations()) {
            if (study().real) {
                const auto& scores = result_.curves.front().scores = paid_scores(evaluation, result_.shape.outputs);
                result_.groups = paid_groups(evaluation, *lanes_.front().terms);
                plot(0, evaluation.step, scores.macro.transform([](const Auroc& auroc) { return auroc.value; }));
            }
        }
    }

    void plot_if_due(std::size_t index) {
        Lane& lane = lanes_[index];
        const Coordinator& coordinator = lane.federation->coordinator();
        const auto& plotted = result_.curves[index].points;
        const double wanted = index == 0 ? federation_points : baseline_points;
        const auto due = static_cast<int>(coordinator.step() * wanted / study().steps);
        if (due > lane.points ||
            (coordinator.is_done() && !plotted.empty() && plotted.back().step < coordinator.step())) {
            lane.points = due;
            plot(index, coordinator.step(), scorer_->macro(coordinator.weights()));
        }
    }

    void plot(std::size_t index, double step, std::optional<double> auroc) {
        if (!auroc) {
            return;
        }
        const LocalFederation& federation = *lanes_[index].federation;
        const auto& members = federation.coordinator().members();
        const Study& lane_study = lanes_[index].terms->study;
        const int rounds = std::ranges::max(members, {}, &Coordinator::Member::rounds).rounds;
        const int evaluations = std::ranges::max(members, {}, &Coordinator::Member::evaluations).evaluations;
        const CurvePoint point{.step = step,
                               .seconds = seconds(),
                               .simulated_seconds = federation.clock(),
                               .epsilon = epsilon_spent(lane_study, federation.coordinator().plan(),
                                                        rounds * lane_study.local_steps, evaluations),
                               .bytes = federation.bytes(),
                               .auroc = *auroc};
        result_.curves[index].points.push_back(point);
        if (options_->observer.evaluated) {
            options_->observer.evaluated(index, point);
        }
    }

    void summarise() {
        const LocalFederation& federation = *lanes_.front().federation;
        const Coordinator& coordinator = federation.coordinator();
        for (const auto [index, site] : std::views::enumerate(result_.sites)) {
            const auto& member = coordinator.members()[index];
            const auto& traffic = federation.traffic(static_cast<int>(index));
            if (study().real) {
                site.patients = std::llround(std::max(0.0, member.size));
            }
            site.weight = member.weight;
            site.steps = member.rounds * study().local_steps;
            site.epsilon = result_.epsilon;
            site.sent.assign(traffic.sent.begin(), traffic.sent.end());
            site.bytes_received = traffic.received;
        }
        for (std::size_t lane = 0; scorer_ && lane < lanes_.size(); ++lane) {
            result_.curves[lane].scores = scorer_->scores(lanes_[lane].federation->coordinator().weights());
        }
        if (scorer_) {
            result_.groups = scorer_->groups(coordinator.weights());
        }
        result_.is_finished = coordinator.step() == study().steps;
        result_.weights = coordinator.weights();
        result_.learning_rate = coordinator.learning_rate();
        result_.bytes = federation.bytes();
        result_.simulated_seconds = federation.clock();
        result_.seconds = seconds();
    }

    Clock::time_point started_ = Clock::now(); ///< Moves on by the length of each pause
    const CohortData* cohort_;
    const RunOptions* options_;
    RunResult result_;
    Receipt receipt_;
    std::optional<ExactScorer> scorer_;
    std::uint64_t streams_ = 0;
    QThreadPool pool_;
    std::vector<Lane> lanes_; ///< In the order of the result's curves
};

} // namespace

RunResult run_study(const Cohort& cohort, const Study& study, const RunOptions& options) {
    return Run(cohort, study, options).finish();
}

} // namespace fcm
