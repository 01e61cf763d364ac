#include "core/federation/local/run.h"

#include "core/base/phrase.h"
#include "core/base/pipeline.h"
#include "core/base/spelling.h"
#include "core/federation/local/adaptation.h"
#include "core/federation/local/label_choice.h"
#include "core/federation/local/local_federation.h"
#include "core/federation/local/scoring.h"
#include "core/federation/study/study_words.h"
#include "core/learning/engine_loader.h"
#include "core/privacy/display.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <chrono>

namespace fcm {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int federation_points = 40;
constexpr int baseline_points = 10;
/// As so many bytes, so that a Pipeline gives each a task of its own.
constexpr std::size_t heavy_item = 1U << 20U;

/// The federation or one of its baselines, as it trains.
struct Trainee {
    std::unique_ptr<LocalFederation> federation;
    int points = 0; ///< Of its curve, so far
    /// As of its last reply, since asking every trainee after every reply would take time in the cube of the sites.
    double step = 0;
    bool is_done = false;

    [[nodiscard]] Coordinator& coordinator() const { return federation->recorder().coordinator(); }
};

Study alone(const Study& federated) {
    Study study = without_privacy(federated);
    study.strategy = Strategy::fedavg;
    study.sites.reset();
    study.skew.reset();
    study.links = Study().links;
    if (study.tuning == Tuning()) {
        // The study's schedule may be too short or too long for one site without noise, which would flatter joining.
        study.steps = Study().steps;
        study.local_steps = 1;
        study.sampling_rate = 1;
        study.learning_rate.reset();
    }
    return study;
}

/// A person's shares add up only where each of their parts is in every step, and is clipped by itself.
void require_whole_persons(const CohortSummary& cohort, const Study& study) {
    if (cohort.ids_at_several_hospitals > 0 && study.privacy != Mechanism::none &&
        (study.privacy == Mechanism::update || study.sampling_rate < 1)) {
        throw Error("Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by "
                    "patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm "
                    "that each hospital has ids "
                    "of its own. Nothing was spent.");
    }
}

class Run {
public:
    Run(const Cohort& cohort, const Study& study, const RunOptions& options)
        : cohort_(&cohort.data()), options_(&options) {
        require_served(cohort, study);
        outline_ = {.study = study,
                    .coverage = study.real ? Coverage::paid_for : Coverage::exact,
                    .plan = plan_privacy(study, static_cast<int>(cohort.summary().hospitals.size())),
                    .vocabulary = cohort_->vocabulary};
        outline_.epsilon = outline_.plan.epsilon;
        outline_.delta = outline_.plan.delta;
        if (study.real) {
            prepare_payment();
        }
        options.progress.report("Preparing the sites");
        outline_.device = resolve_device(study.device);
    }

    RunResult finish() && {
        options_->progress.check();
        // The sites' threads stop first, so that nothing is released after the charge is settled.
        const auto settle = [this] {
            trainees_.clear();
            return payment_ ? payment_->settle().epsilon : outline_.epsilon;
        };
        auto settle_a_failure = qScopeGuard(settle);
        set_up(choose());
        pay();
        if (options_->observer.started) {
            options_->observer.started(outline_);
        }
        std::string fault = train_or_keep_what_was_paid_for();
        RunResult result = summarise();
        result.note = std::move(fault);
        settle_a_failure.dismiss();
        result.epsilon = settle();
        for (SiteResult& site : result.sites) {
            site.epsilon = result.epsilon;
        }
        return result;
    }

private:
    [[nodiscard]] const Study& study() const { return outline_.study; }
    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - started_).count(); }
    [[nodiscard]] bool chooses_labels() const {
        return study().real && study().labels.empty() && study().privacy != Mechanism::none;
    }

    void prepare_payment() {
        if (options_->ledger == nullptr) {
            throw Error("A real run needs a ledger to charge.");
        }
        if (options_->baselines) {
            throw SettingError("baselines are for rehearsals: ε would not cover them in a real run.");
        }
        require_whole_persons(cohort_->summary, study());
        payment_ = std::make_shared<Payment>(*options_->ledger, outline_.plan.releases, outline_.delta,
                                             Payment::Payers{cohort_->summary.hospitals, study_in_brief(study())});
    }

    /// Here, since a site would first do it on another thread than the ledger's.
    void pay() {
        if (payment_) {
            payment_->make();
        }
    }

    [[nodiscard]] std::vector<int> choose() {
        if (!chooses_labels()) {
            return every_label(*cohort_);
        }
        Outlet outlet(payment_);
        auto labels = choose_labels(*cohort_, study().fold, outline_.plan, outlet);
        if (labels.empty()) {
            throw Error(
                fmt::format("No label is common enough to be named at this ε. Finding that out has cost ε = {}, "
                            "and nothing else was released. Name the labels in the study.",
                            show_epsilon(payment_->settle().epsilon)));
        }
        return labels;
    }

    [[nodiscard]] std::vector<SiteData> load_sites(const std::vector<SitePatients>& sites,
                                                   const std::vector<int>& labels) const {
        std::vector<SiteData> data;
        Pipeline<std::size_t, SiteData> pipeline(
            [&](std::size_t site) {
                options_->progress.check();
                return load_site(*cohort_, sites[site], labels, outline_.shape, site_device(study().device, site));
            },
            [&](std::size_t, SiteData& loaded) { data.push_back(std::move(loaded)); });
        for (std::size_t site = 0; site < sites.size(); ++site) {
            pipeline.push(site, heavy_item);
        }
        pipeline.finish();
        return data;
    }

    [[nodiscard]] LoadedSites load_unless_kept(const std::vector<SitePatients>& sites,
                                               const std::vector<int>& labels) const {
        if (study().real) {
            return {load_sites(sites, labels)};
        }
        LoadedSites own;
        LoadedSites& loaded = options_->loaded != nullptr ? *options_->loaded : own;
        if (!loaded.scorer) {
            loaded = {load_sites(sites, labels),
                      std::make_shared<ExactScorer>(*cohort_, study(), sites, labels, outline_.device)};
        }
        for (const SiteData& site : loaded.sites) {
            site.training.learner->forget_frames();
        }
        return loaded;
    }

    void set_up(const std::vector<int>& labels) {
        for (const int label : labels) {
            // A label's spelling is that of the first note to have it, and would show that note's patient.
            const std::string& spelling = cohort_->summary.labels[label];
            outline_.labels.push_back(chooses_labels() ? folded(spelling) : spelling);
        }
        outline_.shape = model_shape(*cohort_, study(), labels.size());
        knowledge_ = knowledge_for(*cohort_, labels, outline_.shape);
        const auto sites = deal_patients(*cohort_, study(), labels);
        std::vector<std::string> names;
        auto [data, scorer] = load_unless_kept(sites, labels);
        scorer_ = std::move(scorer);
        for (const SitePatients& site : sites) {
            names.push_back(site.name);
            outline_.sites.push_back({.name = site.name,
                                      .hospitals = site.hospitals,
                                      .patients = study().real ? 0 : std::ssize(site.training)});
        }

        add_trainee({CurveKind::federation, phrase("Federation")}, study(), names, data);
        if (options_->baselines && study().privacy != Mechanism::none) {
            add_trainee({CurveKind::no_privacy, phrase("No privacy")}, without_privacy(study()), names, data);
        }
        for (std::size_t site = 0; options_->baselines && names.size() > 1 && site < names.size(); ++site) {
            add_trainee({CurveKind::site_alone, names[site]}, alone(study()), {names[site]}, {&data[site], 1});
        }
        if (options_->baselines && names.size() > 1 && can_adapt(outline_.shape)) {
            to_adapt_ = std::move(data);
        }
    }

    void add_trainee(Curve curve, const Study& own_study, std::vector<std::string> names,
                     std::span<const SiteData> data) {
        const auto assignments =
            assign_sites({own_study, outline_.labels, outline_.vocabulary, outline_.shape, std::move(names)});
        const auto& terms = assignments.front().terms;
        std::vector<Site> sites;
        for (const auto [assignment, own] : std::views::zip(assignments, data)) {
            // Each fold has its own noise, or a mean over folds would be no steadier than one of them.
            const std::uint64_t stream = (streams_++ * fold_count) + study().fold;
            sites.emplace_back(assignment, own,
                               payment_ ? Outlet(payment_)
                                        : Outlet(terms->plan.releases, study().seed.value_or(0), stream));
        }
        trainees_.push_back({std::make_unique<LocalFederation>(terms, std::move(sites), trainees_.empty(), pool_)});
        outline_.curves.push_back(std::move(curve));
    }

    /// The one that is furthest behind, so that the curves grow side by side.
    [[nodiscard]] std::optional<std::size_t> next_trainee() const {
        auto running = std::views::iota(0UZ, trainees_.size()) |
                       std::views::filter([&](std::size_t index) { return !trainees_[index].is_done; });
        const auto last =
            std::ranges::min_element(running, {}, [&](std::size_t index) { return trainees_[index].step; });
        return last == running.end() ? std::nullopt : std::optional(*last);
    }

    void obey_control() {
        const auto before = Clock::now();
        const bool goes_on =
            options_->control == nullptr || options_->control->may_continue(options_->progress.stop_token());
        started_ += Clock::now() - before;
        options_->progress.check();
        if (options_->check_patients) {
            options_->check_patients();
        }
        if (!goes_on) {
            for (const Trainee& trainee : trainees_) {
                trainee.coordinator().stop();
            }
        }
    }

    /// Returns why a real run broke off, if it did so after its first update.
    std::string train_or_keep_what_was_paid_for() try {
        train();
        return {};
    } catch (const std::exception& fault) {
        if (!study().real || outline_.updates.empty()) {
            throw;
        }
        return fault.what();
    }

    void train() {
        const bool plots = scorer_ && options_->detail == RunDetail::all;
        for (std::size_t index = 0; plots && index < trainees_.size(); ++index) {
            plot_exactly(index);
        }
        while (const auto index = next_trainee()) {
            obey_control();
            Trainee& trainee = trainees_[*index];
            const auto updates = trainee.federation->advance();
            trainee.step = trainee.coordinator().step();
            trainee.is_done = trainee.coordinator().is_done();
            if (*index == 0) {
                follow_federation(updates);
            }
            if (plots) {
                plot_if_due(*index);
            }
        }
    }

    void follow_federation(const std::vector<SiteUpdate>& updates) {
        outline_.updates.append_range(updates);
        if (options_->observer.updated) {
            std::ranges::for_each(updates, std::cref(options_->observer.updated));
        }
        const auto& paid_points = trainees_.front().federation->recorder().points();
        while (study().real && outline_.curves.front().points.size() < paid_points.size()) {
            plot(0, paid_points[outline_.curves.front().points.size()]);
        }
        if (!updates.empty()) {
            options_->progress.report("Training", trainees_.front().coordinator().step() / study().steps);
        }
    }

    void plot_if_due(std::size_t index) {
        Trainee& trainee = trainees_[index];
        const Coordinator& coordinator = trainee.coordinator();
        const auto& plotted = outline_.curves[index].points;
        const double wanted = index == 0 ? federation_points : baseline_points;
        const auto due = static_cast<int>(coordinator.step() * wanted / study().steps);
        if (due > trainee.points ||
            (coordinator.is_done() && !plotted.empty() && plotted.back().step < coordinator.step())) {
            trainee.points = due;
            plot_exactly(index);
        }
    }

    void plot_exactly(std::size_t index) {
        LocalFederation& federation = *trainees_[index].federation;
        const Coordinator& coordinator = trainees_[index].coordinator();
        if (const auto auroc = scorer_->macro(coordinator.weights())) {
            plot(index, federation.recorder().point_at(coordinator.step(), *auroc, federation.clock()));
        }
    }

    void plot(std::size_t index, CurvePoint point) {
        point.seconds = seconds();
        outline_.curves[index].points.push_back(point);
        if (options_->observer.evaluated) {
            options_->observer.evaluated(index, point);
        }
    }

    [[nodiscard]] std::vector<Curve> adapt(const std::vector<float>& federated) const {
        const Progress quiet = options_->progress.quiet();
        std::vector<Curve> curves;
        Pipeline<std::size_t, MultiLabelAuroc> pipeline(
            [&](std::size_t site) {
                return scorer_->scores(
                    adapt_to_site(to_adapt_[site], study(), outline_.shape, federated, quiet).weights);
            },
            [&](std::size_t site, MultiLabelAuroc& scores) {
                curves.push_back({CurveKind::adapted, outline_.sites[site].name, {}, std::move(scores)});
                options_->progress.report("Adapting the model at each site", (site + 1.0) / to_adapt_.size());
            });
        for (std::size_t site = 0; site < to_adapt_.size(); ++site) {
            pipeline.push(site, heavy_item);
        }
        pipeline.finish();
        return curves;
    }

    /// The recorder's result, with what only this computer knows.
    RunResult summarise() {
        LocalFederation& federation = *trainees_.front().federation;
        RunResult result = federation.recorder().result(federation.clock());
        result.coverage = outline_.coverage;
        result.device = outline_.device;
        result.updates = std::move(outline_.updates);
        outline_.curves.front().scores = result.scores();
        result.curves = std::move(outline_.curves);
        for (const auto [site, known] : std::views::zip(result.sites, outline_.sites)) {
            site.hospitals = known.hospitals;
            site.patients = scorer_ ? known.patients : site.patients;
        }
        if (scorer_) {
            for (const auto [curve, trainee] : std::views::zip(result.curves, trainees_)) {
                curve.scores = scorer_->scores(trainee.coordinator().weights());
            }
            if (options_->detail != RunDetail::only_scores) {
                result.groups = scorer_->groups(result.weights);
            }
            result.curves.append_range(result.is_finished ? adapt(result.weights) : std::vector<Curve>());
        }
        if (knowledge_) {
            result.knowledge = knowledge_->digest();
            fold_in(*knowledge_, result);
        }
        result.seconds = seconds();
        return result;
    }

    Clock::time_point started_ = Clock::now(); ///< Moves on by the length of each pause
    const CohortData* cohort_;
    const RunOptions* options_;
    RunResult outline_;
    std::shared_ptr<Payment> payment_;          ///< Of a real run
    std::shared_ptr<const ExactScorer> scorer_; ///< Of a rehearsal
    std::shared_ptr<const Knowledge> knowledge_;
    std::vector<SiteData> to_adapt_;
    std::uint64_t streams_ = 0;
    QThreadPool pool_;
    std::vector<Trainee> trainees_; ///< In the order of the result's curves
};

} // namespace

RunResult run_study(const Cohort& cohort, const Study& study, const RunOptions& options) {
    return Run(cohort, study, options).finish();
}

} // namespace fcm
