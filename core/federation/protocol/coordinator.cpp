#include "core/federation/protocol/coordinator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/context/private_context.h"
#include "core/learning/initial_weights.h"
#include "core/learning/score_histogram.h"

#include <fmt/format.h>

#include <cmath>

// Who is asked for what, and when. aggregation.cpp has what becomes of the answers.

namespace fcm {

Coordinator::Coordinator(std::shared_ptr<const Terms> terms, bool evaluates)
    : terms_(std::move(terms)), digest_(terms_->digest()),
      plan_(plan_privacy(terms_->study, static_cast<int>(terms_->sites.size()))),
      scheduled_evaluations_(evaluates ? static_cast<int>(plan_.score_noise.size()) : 0),
      members_(terms_->sites.size()), lines_(terms_->sites.size()), weights_(initial_weights(terms_->shape)) {}

std::vector<int> Coordinator::present() const {
    return std::views::iota(0, static_cast<int>(members_.size())) |
           std::views::filter([this](int site) { return !members_[site].is_lost; }) | std::ranges::to<std::vector>();
}

bool Coordinator::awaits(Task task) const { return std::ranges::contains(lines_, task, &Line::awaited); }

bool Coordinator::may_train(int site) const {
    return !is_stopped_ && !members_[site].is_lost &&
           members_[site].rounds + members_[site].missed < terms_->study.rounds();
}

bool Coordinator::is_training_over() const {
    return learning_rate_ > 0 && !awaits(Task::train) &&
           std::ranges::none_of(present(), [this](int site) { return may_train(site); });
}

bool Coordinator::is_done() const {
    return is_training_over() && std::ranges::all_of(present(), [this](int site) {
               return members_[site].evaluations == scheduled_evaluations_ && !lines_[site].awaited;
           });
}

double Coordinator::step() const {
    const auto sites = present();
    double rounds = 0;
    for (const int site : sites) {
        const bool is_open = lines_[site].awaited == Task::train || round_.contains(site);
        rounds += members_[site].rounds + members_[site].missed - (is_open ? 1 : 0);
    }
    return rounds * terms_->study.local_steps / static_cast<double>(sites.size());
}

std::optional<Coordinator::Outgoing> Coordinator::awaited(int site) const {
    const Line& line = lines_.at(site);
    return line.awaited.transform([&](Task task) { return Outgoing{site, task, line.request, line.sequence}; });
}

std::vector<Coordinator::Outgoing> Coordinator::take_requests() {
    std::vector<Outgoing> outgoing;
    std::vector<int> newcomers;
    for (const auto [site, line] : std::views::enumerate(lines_)) {
        if (std::exchange(line.is_joining, false) || (sequence_ == 0 && !members_[site].is_lost)) {
            newcomers.push_back(static_cast<int>(site));
        }
    }
    if (!newcomers.empty()) {
        ask(newcomers, {.task = Task::describe}, outgoing);
    }
    if (learning_rate_ > 0) {
        schedule_evaluation();
        ask_for_scores(outgoing);
        ask_for_updates(outgoing);
    }
    return outgoing;
}

void Coordinator::ask(const std::vector<int>& sites, Request request, std::vector<Outgoing>& outgoing) {
    request.terms = digest_;
    // A site describes itself once, so one that was lost meanwhile must be asked in the very same words.
    ++sequence_;
    request.sequence = request.task == Task::describe ? 1 : sequence_;
    const auto bytes = std::make_shared<const std::string>(encode(request));
    for (const int site : sites) {
        lines_[site].awaited = request.task;
        lines_[site].sequence = request.sequence;
        lines_[site].request = bytes;
        outgoing.push_back({site, request.task, bytes, request.sequence});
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
                            weights_,
                            {.step = step(),
                             .deviation = plan_.score_noise[next_evaluation_],
                             .by_site = std::vector<std::vector<double>>(members_.size())}});
    ++next_evaluation_;
}

void Coordinator::ask_for_scores(std::vector<Outgoing>& outgoing) {
    for (const OpenEvaluation& evaluation : evaluations_) {
        auto sites = present();
        std::erase_if(sites,
                      [&](int site) { return lines_[site].awaited || members_[site].evaluations > evaluation.index; });
        if (sites.empty()) {
            continue;
        }
        for (const int site : sites) {
            members_[site].evaluations = evaluation.index + 1;
        }
        ask(sites,
            {.task = Task::evaluate,
             .evaluation = static_cast<std::uint32_t>(evaluation.index),
             .weights = evaluation.weights},
            outgoing);
    }
}

void Coordinator::ask_for_updates(std::vector<Outgoing>& outgoing) {
    if (!is_async() && (awaits(Task::train) || awaits(Task::evaluate))) {
        return;
    }
    auto sites = present();
    std::erase_if(sites, [this](int site) { return lines_[site].awaited || !may_train(site); });
    if (sites.empty()) {
        return;
    }
    Request request{.task = Task::train, .learning_rate = learning_rate_, .weights = weights_};
    for (const int site : sites) {
        ++members_[site].rounds;
        if (is_async()) {
            lines_[site].base_version = version_;
        } else if (terms_->study.secure_sum) {
            request.roster.push_back(site);
        }
    }
    ask(sites, std::move(request), outgoing);
}

bool Coordinator::is_acceptable(const Reply& reply) const {
    const Study& study = terms_->study;
    const auto parameters = reply.task == Task::train ? terms_->shape.learned_size() : 0;
    std::int64_t statistics = 0;
    if (reply.task == Task::describe) {
        statistics = 1 + terms_->shape.frame +
                     (study.effective_strategy() == Strategy::context_aware ? patient_context_size : 0);
    } else if (reply.task == Task::evaluate) {
        statistics = 2 * score_bins * terms_->shape.outputs;
    }
    constexpr double largest_statistic = 1e12;
    return reply.terms == digest_ && std::ssize(reply.statistics) == statistics &&
           std::ssize(reply.update) == (study.secure_sum ? 0 : parameters) &&
           std::ssize(reply.masked) == (study.secure_sum ? parameters : 0) && are_sound(reply.update) &&
           std::ranges::all_of(reply.statistics, [](double value) { return std::abs(value) <= largest_statistic; });
}

void Coordinator::receive(int site, std::string_view bytes) {
    const Line& line = lines_.at(site);
    if (!line.awaited) {
        return;
    }
    std::optional<Reply> reply;
    try {
        reply = decode_reply(bytes);
    } catch (const Error&) {
        reply.reset();
    }
    if (reply && reply->sequence < line.sequence) {
        return;
    }
    const bool is_good =
        reply && reply->sequence == line.sequence && reply->task == line.awaited && is_acceptable(*reply);
    if (!is_good && line.awaited == Task::describe) {
        lose(site);
    } else {
        settle(site, is_good ? std::move(reply) : std::nullopt);
    }
}

void Coordinator::lose(int site) {
    members_.at(site).is_lost = true;
    lines_[site].is_joining = false;
    if (const int needed = least_sites(); std::ssize(present()) < needed) {
        std::vector<std::string> lost;
        for (const auto [member, name] : std::views::zip(members_, terms_->sites)) {
            if (member.is_lost) {
                lost.push_back(name);
            }
        }
        throw Error(fmt::format("The run cannot go on without {}: it needs at least {} of its sites.", join(lost, ", "),
                                needed));
    }
    if (lines_[site].awaited) {
        settle(site, std::nullopt);
    }
}

void Coordinator::admit(int site) {
    Line& line = lines_.at(site);
    if (!members_[site].is_lost || line.awaited) {
        return;
    }
    if (line.description.empty()) {
        line.is_joining = true;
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

void Coordinator::settle(int site, std::optional<Reply> reply) {
    const Task task = *std::exchange(lines_[site].awaited, std::nullopt);
    const auto request = std::move(lines_[site].request);
    if (task == Task::describe) {
        lines_[site].description = reply ? std::move(reply->statistics) : std::vector<double>();
        if (reply && members_[site].is_lost) {
            catch_up(site);
        }
        if (learning_rate_ > 0 || !awaits(Task::describe)) {
            weigh_sites();
        }
    } else if (task == Task::evaluate) {
        if (reply) {
            const auto open = std::ranges::find(evaluations_, members_[site].evaluations - 1, &OpenEvaluation::index);
            open->result.by_site[site] = std::move(reply->statistics);
        }
    } else if (is_async()) {
        mix(site, *request, reply);
    } else {
        round_[site] = std::move(reply);
        if (!awaits(Task::train)) {
            terms_->study.secure_sum ? close_secure_round() : close_round();
            round_.clear();
        }
    }
}

std::vector<Evaluation> Coordinator::take_evaluations() {
    const auto has_answered = [this](int site) {
        const int answered = members_[site].evaluations - (lines_[site].awaited == Task::evaluate ? 1 : 0);
        return answered > evaluations_.front().index;
    };
    std::vector<Evaluation> complete;
    for (; !evaluations_.empty() && std::ranges::all_of(present(), has_answered); evaluations_.pop_front()) {
        complete.push_back(std::move(evaluations_.front().result));
    }
    return complete;
}

} // namespace fcm
