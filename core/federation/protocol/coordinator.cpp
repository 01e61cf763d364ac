#include "core/federation/protocol/coordinator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/learning/initial_weights.h"

#include <fmt/format.h>

// Who is asked for what, and when. aggregation.cpp has what becomes of the answers.

namespace fcm {

Coordinator::Coordinator(std::shared_ptr<const Terms> terms, bool evaluates)
    : terms_(std::move(terms)), digest_(terms_->digest()), method_(&method_of(terms_->study)),
      scheduled_evaluations_(evaluates ? terms_->plan.evaluations() : 0), members_(terms_->sites.size()),
      dealings_(terms_->sites.size()), model_{initial_weights(terms_->shape)} {}

std::vector<int> Coordinator::present() const {
    return std::views::iota(0, static_cast<int>(members_.size())) |
           std::views::filter([this](int site) { return !members_[site].is_lost; }) | std::ranges::to<std::vector>();
}

bool Coordinator::awaits(Task task) const { return std::ranges::contains(dealings_, task, &Dealings::awaited); }

bool Coordinator::may_train(int site) const {
    return !is_stopped_ && !members_[site].is_lost &&
           members_[site].rounds + members_[site].missed < terms_->study.rounds();
}

bool Coordinator::is_training_over() const {
    return model_.learning_rate > 0 && !awaits(Task::train) &&
           std::ranges::none_of(std::views::iota(0, static_cast<int>(members_.size())),
                                [this](int site) { return may_train(site); });
}

bool Coordinator::is_mid_round() const { return method_->is_synchronous() && !round_.empty() && awaits(Task::train); }

bool Coordinator::is_done() const {
    return is_training_over() && std::ranges::all_of(present(), [this](int site) {
               return members_[site].evaluations == scheduled_evaluations_ && !dealings_[site].awaited;
           });
}

double Coordinator::step() const {
    double rounds = 0;
    double sites = 0;
    for (const auto [member, dealings] : std::views::zip(members_, dealings_)) {
        if (!member.is_lost) {
            rounds += member.rounds + member.missed - (dealings.awaited == Task::train ? 1 : 0);
            ++sites;
        }
    }
    // Those who have replied to a round that is still open.
    rounds -= static_cast<double>(std::ranges::count_if(round_, [this](const auto& reply) {
        return !members_[reply.first].is_lost && dealings_[reply.first].awaited != Task::train;
    }));
    return rounds * terms_->study.local_steps / sites;
}

std::optional<Coordinator::Outgoing> Coordinator::awaited(int site) const {
    const Dealings& dealings = dealings_.at(site);
    return dealings.awaited.transform(
        [&](Task task) { return Outgoing{site, task, dealings.request, dealings.sequence}; });
}

std::vector<Coordinator::Outgoing> Coordinator::take_requests() {
    std::vector<Outgoing> outgoing;
    std::vector<int> newcomers;
    for (const auto [site, dealings] : std::views::enumerate(dealings_)) {
        if (std::exchange(dealings.is_joining, false) || (sequence_ == 0 && !members_[site].is_lost)) {
            newcomers.push_back(static_cast<int>(site));
        }
    }
    if (!newcomers.empty()) {
        ask(newcomers, Task::describe, {}, outgoing);
    }
    if (model_.learning_rate > 0) {
        schedule_evaluation();
        ask_for_scores(outgoing);
        ask_for_updates(outgoing);
    }
    return outgoing;
}

std::int64_t Coordinator::coarse_weights() const {
    // Those of the sparse columns. Noise dwarfs their rounding.
    const ModelShape& shape = terms_->shape;
    const bool has_room = terms_->study.privacy != Mechanism::none && !terms_->study.uses_images();
    return has_room ? (shape.inputs - shape.frame) * shape.first_width() : 0;
}

void Coordinator::ask(const std::vector<int>& sites, Task task, Request request, std::vector<Outgoing>& outgoing) {
    // A site describes itself once, so one that was lost meanwhile must be asked in the very same words.
    ++sequence_;
    request.heading = {digest_, task, task == Task::describe ? 1 : sequence_};
    const auto bytes = std::make_shared<const std::string>(encode(request));
    for (const int site : sites) {
        dealings_[site].awaited = task;
        dealings_[site].sequence = request.heading.sequence;
        dealings_[site].request = bytes;
        outgoing.push_back({site, task, bytes, request.heading.sequence});
    }
}

void Coordinator::schedule_evaluation() {
    if (next_evaluation_ == scheduled_evaluations_) {
        return;
    }
    if (is_training_over()) {
        next_evaluation_ = scheduled_evaluations_ - 1;
    } else if (next_evaluation_ + 1 == scheduled_evaluations_ ||
               step() * scheduled_evaluations_ < (next_evaluation_ + 1) * terms_->study.steps) {
        return;
    }
    evaluations_.push_back({next_evaluation_,
                            model_.weights,
                            {.step = step(),
                             .deviation = plan().in_reply(Task::evaluate, next_evaluation_).front()->deviation(),
                             .by_site = std::vector<std::vector<double>>(members_.size())}});
    ++next_evaluation_;
}

void Coordinator::ask_for_scores(std::vector<Outgoing>& outgoing) {
    for (const OpenEvaluation& evaluation : evaluations_) {
        auto sites = present();
        std::erase_if(
            sites, [&](int site) { return dealings_[site].awaited || members_[site].evaluations > evaluation.index; });
        if (sites.empty()) {
            continue;
        }
        for (const int site : sites) {
            members_[site].evaluations = evaluation.index + 1;
        }
        ask(sites, Task::evaluate,
            {.evaluation = static_cast<std::uint32_t>(evaluation.index),
             .weights = evaluation.weights,
             .coarse = evaluation.index + 1 < scheduled_evaluations_ ? coarse_weights() : 0},
            outgoing);
    }
}

void Coordinator::ask_for_updates(std::vector<Outgoing>& outgoing) {
    if (method_->is_synchronous() && (awaits(Task::train) || awaits(Task::evaluate))) {
        return;
    }
    auto sites = present();
    std::erase_if(sites, [this](int site) { return dealings_[site].awaited || !may_train(site); });
    if (sites.empty()) {
        return;
    }
    Request request{.learning_rate = model_.learning_rate, .weights = model_.weights, .coarse = coarse_weights()};
    for (const int site : sites) {
        ++members_[site].rounds;
        dealings_[site].base_version = model_.version;
        if (method_->needs_keys()) {
            request.roster.push_back(site);
        }
    }
    ask(sites, Task::train, std::move(request), outgoing);
}

bool Coordinator::is_acceptable(int site, const ReceivedReply& reply) const {
    const Task task = *dealings_[site].awaited;
    return reply.heading == Heading{digest_, task, dealings_[site].sequence} &&
           reply.holds(plan().in_reply(task, members_[site].evaluations - 1));
}

void Coordinator::receive(int site, std::string_view bytes) {
    const Dealings& dealings = dealings_.at(site);
    if (!dealings.awaited) {
        return;
    }
    std::optional<ReceivedReply> reply;
    try {
        reply = decode_reply(bytes);
    } catch (const Error&) {
        reply.reset();
    }
    if (reply && reply->heading.sequence < dealings.sequence) {
        return;
    }
    if (reply && is_acceptable(site, *reply)) {
        settle(site, std::move(reply->releases));
    } else if (dealings.awaited == Task::describe) {
        lose(site, Quorum(plan(), static_cast<int>(members_.size())).to_go_on(/*is_stopping=*/true));
    } else {
        settle(site, {});
    }
}

void Coordinator::lose(int site, int needed) {
    members_.at(site).is_lost = true;
    dealings_[site].is_joining = false;
    if (std::ssize(present()) < needed) {
        std::vector<std::string> lost;
        for (const auto [member, name] : std::views::zip(members_, terms_->sites)) {
            if (member.is_lost) {
                lost.push_back(name);
            }
        }
        throw Error(fmt::format("The run cannot go on without {}: it needs at least {} of its sites.", join(lost, ", "),
                                needed));
    }
    if (dealings_[site].awaited) {
        settle(site, {});
    }
}

void Coordinator::admit(int site) {
    Dealings& dealings = dealings_.at(site);
    if (!members_[site].is_lost || dealings.awaited) {
        return;
    }
    if (dealings.description.empty()) {
        dealings.is_joining = true;
    } else {
        catch_up(site);
    }
}

void Coordinator::catch_up(int site) {
    Member& member = members_[site];
    // The slowest of the others: in a synchronous run they are all level.
    int reached = terms_->study.rounds();
    for (const int other : present()) {
        reached = std::min(reached, members_[other].rounds + members_[other].missed);
    }
    member.missed = std::max(member.missed, reached - member.rounds);
    member.evaluations =
        std::max(member.evaluations, evaluations_.empty() ? next_evaluation_ : evaluations_.front().index);
    member.is_lost = false;
}

void Coordinator::settle(int site, std::vector<GridValues> releases) {
    const Task task = *std::exchange(dealings_[site].awaited, std::nullopt);
    const auto request = std::move(dealings_[site].request);
    if (task == Task::describe) {
        dealings_[site].description =
            releases | std::views::transform(&GridValues::values) | std::views::join | std::ranges::to<std::vector>();
        if (!releases.empty() && members_[site].is_lost) {
            catch_up(site);
        }
        if (model_.learning_rate > 0 || !awaits(Task::describe)) {
            weigh_sites();
        }
    } else if (task == Task::train) {
        round_[site] = releases.empty() ? std::nullopt : std::optional(std::move(releases.front()));
        if (!method_->is_synchronous() || !awaits(Task::train)) {
            close_round(*request);
        }
    } else if (!releases.empty()) {
        const auto open = std::ranges::find(evaluations_, members_[site].evaluations - 1, &OpenEvaluation::index);
        open->result.by_site[site] = releases.front().values();
    }
}

std::vector<Evaluation> Coordinator::take_evaluations() {
    const auto has_answered = [this](int site) {
        const int answered = members_[site].evaluations - (dealings_[site].awaited == Task::evaluate ? 1 : 0);
        return answered > evaluations_.front().index;
    };
    std::vector<Evaluation> complete;
    for (; !evaluations_.empty() && std::ranges::all_of(present(), has_answered); evaluations_.pop_front()) {
        complete.push_back(std::move(evaluations_.front().result));
    }
    return complete;
}

} // namespace fcm
