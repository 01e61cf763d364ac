#include "core/federation/remote/paid_run.h"

#include "core/federation/local/scoring.h"
#include "core/federation/protocol/packing.h"

#include <cmath>
#include <numeric>

namespace fcm {

PaidRun::PaidRun(std::shared_ptr<const Terms> terms)
    : terms_(std::move(terms)), coordinator_(terms_), traffic_(terms_->sites.size()) {}

std::vector<Coordinator::Outgoing> PaidRun::take_requests(double now) {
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

void PaidRun::receive(int site, std::string_view reply, double now) {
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

std::int64_t PaidRun::bytes() const {
    std::int64_t total = 0;
    for (const Traffic& traffic : traffic_) {
        total += std::accumulate(traffic.bytes.begin(), traffic.bytes.end(), traffic.received);
    }
    return total;
}

std::vector<SiteUpdate> PaidRun::take_updates(double now) {
    for (Evaluation& evaluation : coordinator_.take_evaluations()) {
        if (std::ranges::all_of(evaluation.by_site, &std::vector<double>::empty)) {
            continue;
        }
        if (const auto macro = paid_scores(evaluation, terms_->shape.outputs).macro) {
            const auto& members = coordinator_.members();
            const int rounds = std::ranges::max(members, {}, &Coordinator::Member::rounds).rounds;
            const int scored = std::ranges::max(members, {}, &Coordinator::Member::evaluations).evaluations;
            const Study& study = terms_->study;
            points_.push_back({.step = evaluation.step,
                               .seconds = now,
                               .simulated_seconds = now,
                               .epsilon = epsilon_spent(study, coordinator_.plan(), rounds * study.local_steps, scored),
                               .bytes = bytes(),
                               .auroc = macro->value});
        }
        last_evaluation_ = std::move(evaluation);
    }
    auto updates = coordinator_.take_updates();
    for (SiteUpdate& update : updates) {
        const Traffic& traffic = traffic_[update.site];
        update.asked_at = traffic.asked_at;
        update.arrived_at = traffic.update_bytes > 0 ? traffic.arrived_at : now;
        update.bytes = traffic.update_bytes;
    }
    return updates;
}

RunResult PaidRun::result(double now) const {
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
        run.curves.front().scores = paid_scores(last_evaluation_, terms_->shape.outputs);
        run.groups = paid_groups(last_evaluation_, *terms_);
    }
    for (const auto [name, member, traffic] : std::views::zip(terms_->sites, coordinator_.members(), traffic_)) {
        auto sent = nothing_sent(study);
        for (const auto [kind, messages, size] : std::views::zip(sent, traffic.messages, traffic.bytes)) {
            kind.messages = messages;
            kind.bytes = size;
        }
        run.sites.push_back({.name = name,
                             .hospitals = {name},
                             .patients = std::llround(std::max(0.0, member.size)),
                             .weight = member.weight,
                             // A site charges itself at the first request.
                             .epsilon = traffic.received > 0 ? plan.epsilon : 0,
                             .steps = member.rounds * study.local_steps,
                             .sent = {sent.begin(), sent.end()},
                             .bytes_received = traffic.received});
    }
    return run;
}

void PaidRun::visit_record(auto& visit, auto& run) {
    for (auto& traffic : run.traffic_) {
        visit(traffic.messages, traffic.bytes, traffic.received, traffic.asked_at, traffic.arrived_at,
              traffic.update_bytes);
    }
    for (auto& point : run.points_) {
        visit(point.step, point.seconds, point.simulated_seconds, point.epsilon, point.bytes, point.auroc);
    }
    visit(run.last_evaluation_.step, run.last_evaluation_.deviation, run.last_evaluation_.by_site);
}

std::string PaidRun::save() const {
    Packer pack;
    pack(coordinator_.save(), static_cast<std::uint8_t>(points_.size()));
    visit_record(pack, *this);
    return std::move(pack.bytes);
}

void PaidRun::restore(std::string_view saved, const std::function<std::string(std::uint32_t)>& request) {
    Unpacker unpack(saved);
    std::string coordinator;
    std::uint8_t points = 0;
    unpack(coordinator, points);
    coordinator_.restore(coordinator, request);
    points_.resize(points);
    visit_record(unpack, *this);
}

} // namespace fcm
