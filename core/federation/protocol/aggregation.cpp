#include "core/context/private_context.h"
#include "core/federation/protocol/coordinator.h"
#include "core/federation/protocol/secure_sum.h"
#include "core/federation/step_size.h"
#include "core/learning/feature_frame.h"

#include <cmath>
#include <numeric>

// The coordinator's strategies: how the sites are weighted, and how their updates become the next model.

namespace fcm {
namespace {

using Outcome = SiteUpdate::Outcome;

constexpr int default_staleness_per_site = 10;

/// to += factor · from, as far as `from` goes, and within the range that sites accept.
void add_scaled(std::vector<float>& to, double factor, std::span<const float> from) {
    std::ranges::transform(to, from, to.begin(), [scale = static_cast<float>(factor)](float sum, float value) {
        return std::clamp(sum + (scale * value), -largest_weight, largest_weight);
    });
}

double mixing_weight(double alpha, double staleness) { return alpha / std::sqrt(1 + staleness); }

/// How much of one synchronous step the model moves while each of `sites` equally fast sites sends one update.
double async_pace(double alpha, double sites) {
    const double weight = mixing_weight(alpha, sites - 1);
    return sites * weight / (1 + (weight * (sites - 1)));
}

} // namespace

void Coordinator::weigh_sites() {
    const Study& study = terms_->study;
    const bool uses_context = study.effective_strategy() == Strategy::context_aware;
    // Those that are away keep their weight, for when they return.
    const auto sites = std::views::iota(0, static_cast<int>(lines_.size())) |
                       std::views::filter([this](int site) { return !lines_[site].description.empty(); }) |
                       std::ranges::to<std::vector>();
    std::vector<double> sizes;
    std::vector<QualityInputs> contexts(sites.size());
    for (const auto [site, context] : std::views::zip(sites, contexts)) {
        const auto& description = lines_[site].description;
        members_[site].size = description.front();
        sizes.push_back(usable_size(description.front(), plan_));
        if (uses_context) {
            PatientContext total{};
            std::ranges::copy(std::span(description).subspan(1, total.size()), total.begin());
            context = estimate_quality_inputs(total, plan_.context_noise * patient_context_norm);
        }
    }
    const auto count = static_cast<double>(sites.size());
    const auto weights = is_async()
                             ? std::vector(sites.size(), 1 / count)
                             : context_weights(quality_scores(contexts), sizes, uses_context ? study.context_alpha : 0);
    for (const auto [site, weight] : std::views::zip(sites, weights)) {
        members_[site].weight = weight;
    }
    if (learning_rate_ == 0 && terms_->shape.frame > 0) {
        fix_frame(sites);
    }
    learning_rate_ = fcm::learning_rate(study, gradient_noise(study, plan_, sizes, weights));
    if (is_async() && !study.learning_rate) {
        // At the default mixing α, so that another still changes the pace.
        learning_rate_ /= async_pace(Study().mixing_alpha, count);
    }
}

/// Once only: to move it for a site that joins late would undo what the head has learnt.
void Coordinator::fix_frame(std::span<const int> sites) {
    std::vector<double> total(terms_->shape.frame);
    double patients = 0;
    for (const int site : sites) {
        std::ranges::transform(total, std::span(lines_[site].description).last(total.size()), total.begin(),
                               std::plus());
        patients += usable_size(members_[site].size, plan_);
    }
    std::ranges::copy(estimate_frame(total, patients, plan_.frame_noise * std::sqrt(sites.size())),
                      weights_.begin() + terms_->shape.learned_size());
}

void Coordinator::mix(int site, std::string_view request, const std::optional<Reply>& reply) {
    const Study& study = terms_->study;
    const Line& line = lines_[site];
    SiteUpdate update{.site = site, .round = members_[site].rounds, .staleness = version_ - line.base_version};
    if (!reply) {
        update.outcome = Outcome::refused;
    } else if (update.staleness > study.staleness_limit.value_or(default_staleness_per_site * members_.size())) {
        update.outcome = Outcome::stale;
    } else {
        // w ← (1 − a) · w + a · (base + Δ)
        update.weight = mixing_weight(study.mixing_alpha, update.staleness);
        std::vector<float> base = decode_request(request).weights;
        base.resize(reply->update.size());
        add_scaled(base, 1, reply->update);
        add_scaled(weights_, -update.weight, std::span(weights_).first(base.size()));
        add_scaled(weights_, update.weight, base);
        ++version_;
    }
    updates_.push_back(update);
}

void Coordinator::close_round() {
    double total_weight = 0;
    for (const auto& [site, reply] : round_) {
        total_weight += reply ? members_[site].weight : 0;
    }
    std::vector<float> change(terms_->shape.learned_size());
    for (const auto& [site, reply] : round_) {
        const double weight = reply && total_weight > 0 ? members_[site].weight / total_weight : 0;
        if (reply) {
            add_scaled(change, weight, reply->update);
        }
        updates_.push_back({.site = site,
                            .round = members_[site].rounds,
                            .weight = weight,
                            .outcome = reply ? Outcome::applied : Outcome::refused});
    }
    add_scaled(weights_, 1, change);
    if (const double kept = momentum(terms_->study); kept > 0 && total_weight > 0) {
        velocity_.resize(change.size());
        add_scaled(change, kept, velocity_);
        add_scaled(weights_, kept, change);
        velocity_ = std::move(change);
    }
}

void Coordinator::close_secure_round() {
    const Study& study = terms_->study;
    std::vector<std::uint64_t> total(terms_->shape.learned_size());
    double patients = 0;
    bool is_whole = true;
    for (const auto& [site, reply] : round_) {
        patients += usable_size(members_[site].size, plan_);
        is_whole = is_whole && reply;
        if (reply) {
            add_masked(total, reply->masked);
        }
    }
    std::vector<float> change = unmasked(total);
    for (const auto step = static_cast<float>(-learning_rate_ * study.clip_norm / (study.sampling_rate * patients));
         float& value : change) {
        value *= step;
    }
    // Masks that did not cancel leave values all over the range of the fixed point.
    constexpr std::int64_t plausible_total = std::int64_t{1} << 56;
    is_whole = is_whole && std::ranges::all_of(
                               total, [](std::uint64_t word) { return word + plausible_total < 2 * plausible_total; });
    if (is_whole) {
        add_scaled(weights_, 1, change);
    }
    for (const auto& [site, reply] : round_) {
        const Outcome failure = reply ? Outcome::abandoned : Outcome::refused;
        updates_.push_back({.site = site,
                            .round = members_[site].rounds,
                            .weight = is_whole ? usable_size(members_[site].size, plan_) / patients : 0,
                            .outcome = is_whole ? Outcome::applied : failure});
    }
}

} // namespace fcm
