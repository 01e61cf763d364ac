#include "core/federation/run/run_recorder.h"

#include "core/federation/protocol/packing.h"
#include "core/federation/run/paid_scores.h"
#include "core/federation/run/version_1_run.h"
#include "core/federation/study/study_words.h"

#include <cmath>
#include <numeric>

namespace fcm {

RunRecorder::RunRecorder(std::shared_ptr<const Terms> terms, bool evaluates)
    : terms_(std::move(terms)), coordinator_(terms_, evaluates), traffic_(terms_->sites.size()) {}

std::vector<Coordinator::Outgoing> RunRecorder::take_requests(double now) {
    note_updates(now);
    auto requests = coordinator_.take_requests();
    for (const auto& request : requests) {
        Traffic& traffic = traffic_[request.site];
        traffic.received += std::ssize(*request.bytes);
        if (request.task == Task::train) {
            traffic.asked_at = now;
            traffic.update_bytes = 0;
        }
    }
    return requests;
}

void RunRecorder::receive(int site, std::string_view reply, double now) {
    const auto request = coordinator_.awaited(site);
    coordinator_.receive(site, reply);
    if (request && !coordinator_.awaited(site)) {
        Traffic& traffic = traffic_[site];
        ++traffic.messages.at(std::to_underlying(request->task));
        traffic.bytes.at(std::to_underlying(request->task)) += std::ssize(reply);
        if (request->task == Task::train) {
            traffic.arrived_at = now;
            traffic.update_bytes = std::ssize(reply);
        }
    }
}

std::int64_t RunRecorder::bytes() const {
    std::int64_t total = 0;
    for (const Traffic& traffic : traffic_) {
        total += std::accumulate(traffic.bytes.begin(), traffic.bytes.end(), traffic.received);
    }
    return total;
}

CurvePoint RunRecorder::point_at(double step, double auroc, double now) const {
    const auto& members = coordinator_.members();
    const int rounds = std::ranges::max(members, {}, &Coordinator::Member::rounds).rounds;
    const int scored = std::ranges::max(members, {}, &Coordinator::Member::evaluations).evaluations;
    return {.step = step,
            .seconds = now,
            .simulated_seconds = now,
            .epsilon = epsilon_spent(terms_->study, terms_->plan, rounds * terms_->study.local_steps, scored),
            .bytes = bytes(),
            .auroc = auroc};
}

std::vector<SiteUpdate> RunRecorder::take_updates(double now) {
    for (Evaluation& evaluation : coordinator_.take_evaluations()) {
        if (std::ranges::all_of(evaluation.by_site, &std::vector<double>::empty)) {
            continue;
        }
        if (const auto macro = histogram_auroc(total_histograms(evaluation)).macro) {
            points_.push_back(point_at(evaluation.step, macro->value, now));
        }
        last_evaluation_ = std::move(evaluation);
    }
    note_updates(now);
    return std::exchange(updates_, {});
}

void RunRecorder::note_updates(double now) {
    for (SiteUpdate& update : coordinator_.take_updates()) {
        const Traffic& traffic = traffic_[update.site];
        update.asked_at = traffic.asked_at;
        update.arrived_at = traffic.update_bytes > 0 ? traffic.arrived_at : now;
        update.bytes = traffic.update_bytes;
        if (update.bytes == 0) {
            update.outcome = SiteUpdate::Outcome::lost;
        }
        updates_.push_back(update);
    }
}

RunResult RunRecorder::result(double now) const {
    const Study& study = terms_->study;
    const PrivacyPlan& plan = coordinator_.plan();
    RunResult run{.study = study,
                  .coverage = Coverage::paid_for,
                  .plan = plan,
                  .is_finished = coordinator_.is_done() && coordinator_.step() == study.steps,
                  .epsilon = plan.epsilon,
                  .delta = plan.delta,
                  .seconds = now,
                  .simulated_seconds = now,
                  .bytes = bytes(),
                  .learning_rate = coordinator_.learning_rate(),
                  .device = study.device,
                  .labels = terms_->labels,
                  .curves = {{CurveKind::federation, "Federation", points_}},
                  .vocabulary = terms_->vocabulary,
                  .shape = terms_->shape,
                  .weights = coordinator_.weights()};
    run.curves.front().scores.labels.resize(run.labels.size());
    if (!last_evaluation_.by_site.empty()) {
        run.histograms = total_histograms(last_evaluation_);
        run.curves.front().scores = histogram_auroc(run.histograms);
        run.groups = paid_groups(last_evaluation_, *terms_);
        // An earlier evaluation was of another model.
        if (coordinator_.is_done() && last_evaluation_.step == coordinator_.step()) {
            run.calibration = calibrations(run.histograms);
        }
    }
    for (const auto [name, member, traffic] : std::views::zip(terms_->sites, coordinator_.members(), traffic_)) {
        std::vector<Sent> sent;
        for (const Task task : {Task::describe, Task::train, Task::evaluate}) {
            const auto index = std::to_underlying(task);
            sent.push_back({reply_in_words(plan, task), traffic.messages.at(index), traffic.bytes.at(index)});
        }
        run.sites.push_back({.name = name,
                             .hospitals = {name},
                             .patients = std::llround(std::max(0.0, member.size)),
                             .weight = member.weight,
                             // A site charges itself at the first request.
                             .epsilon = traffic.received > 0 ? plan.epsilon : 0,
                             .steps = member.rounds * study.local_steps,
                             .sent = std::move(sent),
                             .bytes_received = traffic.received});
    }
    const auto described = coordinator_.described();
    for (const auto [site, quality] : std::views::zip(described, coordinator_.qualities(described))) {
        run.sites[site].quality = quality;
    }
    return run;
}

void RunRecorder::visit_record(auto& visit, auto& run) {
    for (auto& traffic : run.traffic_) {
        visit(traffic.messages, traffic.bytes, traffic.received, traffic.asked_at, traffic.arrived_at,
              traffic.update_bytes);
    }
    for (auto& point : run.points_) {
        visit(point.step, point.seconds, point.simulated_seconds, point.epsilon, point.bytes, point.auroc);
    }
    visit(run.last_evaluation_.step, run.last_evaluation_.deviation, run.last_evaluation_.by_site);
}

std::string RunRecorder::save() const {
    Packer pack;
    pack(coordinator_.save(), static_cast<std::uint8_t>(points_.size()));
    visit_record(pack, *this);
    return std::move(pack.bytes);
}

void RunRecorder::restore(std::string_view saved, const std::function<std::string(std::uint32_t)>& request) {
    Unpacker unpack(saved);
    std::string coordinator;
    std::uint8_t points = 0;
    unpack(coordinator, points);
    coordinator_.restore(coordinator, request);
    points_.resize(points);
    visit_record(unpack, *this);
    for (auto& histograms : last_evaluation_.by_site) {
        upgrade_version_1(histograms, terms_->shape.outputs);
    }
}

} // namespace fcm
