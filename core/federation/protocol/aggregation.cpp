#include "core/context/private_context.h"
#include "core/federation/methods/releases.h"
#include "core/federation/protocol/coordinator.h"
#include "core/federation/study/step_size.h"

#include <cmath>

// What the coordinator makes of the sites' releases, by the study's method.

namespace fcm {

std::span<const double> Coordinator::description(int site, std::string_view name) const {
    std::span rest(dealings_[site].description);
    for (const Release* release : plan().in_reply(Task::describe)) {
        if (rest.empty()) {
            break;
        }
        if (release->name == name) {
            return rest.first(release->size);
        }
        rest = rest.subspan(release->size);
    }
    return {};
}

std::vector<int> Coordinator::described() const {
    return std::views::iota(0, static_cast<int>(dealings_.size())) |
           std::views::filter([this](int site) { return !dealings_[site].description.empty(); }) |
           std::ranges::to<std::vector>();
}

std::vector<double> Coordinator::qualities(std::span<const int> sites) const {
    if (std::ranges::contains(plan().releases, release_name::context, &Release::name)) {
        std::vector<QualityInputs> profiles;
        for (const int site : sites) {
            PatientContext total{};
            std::ranges::copy(description(site, release_name::context), total.begin());
            profiles.push_back(estimate_quality_inputs(total, plan().deviation(release_name::context)));
        }
        return quality_scores(profiles) | std::views::transform(&QualityScores::quality) |
               std::ranges::to<std::vector>();
    }
    std::vector<std::optional<double>> stated;
    double total = 0;
    for (const int site : sites) {
        total += stated.emplace_back(quality_of(terms_->study, terms_->sites[site])).value_or(0);
    }
    const double mean =
        total / std::max<double>(1, std::ssize(stated) - std::ranges::count(stated, std::optional<double>()));
    return stated | std::views::transform([&](auto quality) { return quality.value_or(mean); }) |
           std::ranges::to<std::vector>();
}

void Coordinator::weigh_sites() {
    const Study& study = terms_->study;
    // Those that are away keep their weight, for when they return.
    const auto sites = described();
    std::vector<SiteFacts> facts;
    for (const auto [site, quality] : std::views::zip(sites, qualities(sites))) {
        members_[site].size = description(site, release_name::size).front();
        const double size = usable_size(members_[site].size, plan());
        facts.push_back({size, quality, reliability(study, plan(), size)});
    }
    const auto weights = method_->weigh(study, facts);
    for (const auto [site, weight] : std::views::zip(sites, weights)) {
        members_[site].weight = weight;
    }

    if (model_.learning_rate == 0 && terms_->shape.frame > 0) {
        fix_frame(sites);
    }
    const auto sizes = facts | std::views::transform(&SiteFacts::size) | std::ranges::to<std::vector>();
    model_.learning_rate = fcm::learning_rate(study, gradient_noise(study, plan(), sizes, weights));
    if (!study.learning_rate) {
        model_.learning_rate /= method_->pace(static_cast<double>(sites.size()));
    }
}

/// Once only: to move it for a site that joins late would undo what the head has learnt.
void Coordinator::fix_frame(std::span<const int> sites) {
    std::vector<double> frame(terms_->shape.frame);
    std::vector<double> names(2 * terms_->shape.hints);
    double patients = 0;
    for (const int site : sites) {
        std::ranges::transform(frame, description(site, release_name::frame), frame.begin(), std::plus());
        std::ranges::transform(names, description(site, release_name::names), names.begin(), std::plus());
        patients += usable_size(members_[site].size, plan());
    }
    const auto noise = [&](const char* name) { return plan().deviation(name) * std::sqrt(sites.size()); };
    std::ranges::copy(
        frame_from(terms_->shape, {frame, noise(release_name::frame)}, {names, noise(release_name::names)}, patients),
        model_.weights.begin() + terms_->shape.learned_size());
}

void Coordinator::close_round(std::string_view request) {
    std::vector<Contribution> round;
    round.reserve(round_.size());
    for (const auto& [site, values] : round_) {
        round.push_back({.values = values ? &*values : nullptr,
                         .size = usable_size(members_[site].size, plan()),
                         .weight = members_[site].weight,
                         .staleness = model_.version - dealings_[site].base_version,
                         .base = method_->is_synchronous() ? std::vector<float>() : decode_request(request).weights});
    }
    const auto effects = method_->apply(terms_->study, static_cast<int>(members_.size()), round, model_);
    for (const auto [site, contribution, effect] : std::views::zip(round_ | std::views::keys, round, effects)) {
        updates_.push_back({.site = site,
                            .round = members_[site].rounds,
                            .staleness = contribution.staleness,
                            .weight = effect.weight,
                            .outcome = effect.outcome});
    }
    round_.clear();
}

} // namespace fcm
