#include "core/federation/protocol/site.h"

#include "core/federation/protocol/packing.h"
#include "core/federation/step_size.h"
#include "core/learning/score_histogram.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace fcm {
namespace {

constexpr double no_clipping = std::numeric_limits<double>::infinity();

} // namespace

Site::Site(Seat seat, SiteData data, std::unique_ptr<NoiseSource> noise)
    : Site(std::move(seat), std::move(data), std::move(noise), {}) {}

Site::Site(Seat seat, SiteData data, Receipt receipt)
    : Site(std::move(seat), std::move(data), std::make_unique<SecureNoise>(), receipt) {}

Site::Site(Seat seat, SiteData data, std::unique_ptr<NoiseSource> noise, Receipt receipt)
    : seat_(std::move(seat)), data_(std::move(data)), noise_(std::move(noise)), receipt_(receipt),
      plan_(plan_privacy(seat_.terms->study, static_cast<int>(seat_.terms->sites.size()))),
      terms_digest_(seat_.terms->digest()) {
    const Terms& terms = *seat_.terms;
    if (terms.study.real && receipt_.ledger == nullptr) {
        throw Error("A real run must be charged to a ledger before it starts.");
    }
    if (terms.study.secure_sum && (!seat_.key || terms.keys.size() != terms.sites.size() ||
                                   terms.keys.at(seat_.index) != seat_.key->public_key())) {
        throw Error("The terms of the secure sum do not hold this site's key.");
    }
}

void Site::check(const Request& request) const {
    const Terms& terms = *seat_.terms;
    const auto require = [&](bool holds, std::string_view fault) {
        if (!holds) {
            throw Error(fmt::format("{} refuses a request: {}.", terms.sites.at(seat_.index), fault));
        }
    };
    require(request.terms == terms_digest_, "it is for another study");
    require(request.sequence > last_sequence_, "its round is over");
    require(noised_size_.has_value() == (request.task != Task::describe), "a site describes itself once, and first");
    if (request.task == Task::describe) {
        return;
    }
    require(std::ssize(request.weights) == terms.shape.size() && are_sound(request.weights),
            "the model is misshapen or out of range");
    if (request.task == Task::evaluate) {
        require(request.evaluation >= next_evaluation_ && request.evaluation < plan_.score_noise.size(),
                "that evaluation is not on the schedule");
        return;
    }
    require(steps_ + terms.study.local_steps <= terms.study.steps, "the study's steps are used up");
    require(request.learning_rate > 0 && request.learning_rate <= largest_weight, "the learning rate is out of range");
    if (terms.study.secure_sum) {
        const auto& roster = request.roster;
        require(std::ranges::contains(roster, seat_.index) &&
                    std::ranges::adjacent_find(roster, std::greater_equal()) == roster.end() &&
                    roster.back() < terms.sites.size(),
                "the roster is not valid");
        require(std::ssize(roster) >= plan_.honest_sites, "the roster is too small for the shared noise");
    }
}

void Site::prepare(std::string_view request_bytes) {
    const Digest request_digest = digest_of(request_bytes);
    if (!answer_.empty() && request_digest == last_request_) {
        return;
    }
    const Request request = decode_request(request_bytes);
    check(request);
    last_sequence_ = request.sequence;
    last_request_ = request_digest;
    answer_.clear();
    is_committed_ = false;

    const Study& study = seat_.terms->study;
    Reply reply{.terms = terms_digest_, .task = request.task, .sequence = request.sequence};
    if (request.task == Task::describe) {
        reply.statistics = describe();
    } else if (request.task == Task::evaluate) {
        reply.statistics = evaluate(request);
    } else {
        steps_ += study.local_steps;
        if (study.secure_sum) {
            // The request holds the study, the round, the roster and the model, so the masks are bound to them all.
            reply.masked = train_masked(request, request_digest);
        } else {
            reply.update = train(request);
        }
    }
    answer_ = encode(reply);
}

const std::string& Site::release() {
    if (receipt_.ledger != nullptr && !is_committed_ && !answer_.empty()) {
        receipt_.ledger->commit(receipt_.charge, seat_.terms->sites[seat_.index], steps_, answer_);
        is_committed_ = true;
    }
    return answer_;
}

std::string Site::memory() const {
    Packer pack;
    pack(terms_digest_, noised_size_.value(), steps_, next_evaluation_, last_sequence_, last_request_);
    return std::move(pack.bytes);
}

void Site::resume(std::string_view memory, std::string last_answer) {
    Unpacker unpack(memory);
    Digest terms{};
    unpack(terms, noised_size_.emplace(), steps_, next_evaluation_, last_sequence_, last_request_);
    if (terms != terms_digest_) {
        throw Error("The terms of the run have changed since this site began it.");
    }
    answer_ = std::move(last_answer);
    is_committed_ = true;
}

std::vector<double> Site::describe() {
    std::vector statistics{static_cast<double>(data_.training->patients())};
    add_noise(statistics, plan_.size_noise);
    noised_size_ = statistics.front();
    if (seat_.terms->study.effective_strategy() == Strategy::context_aware) {
        PatientContext context = data_.context;
        add_noise(context, plan_.context_noise * patient_context_norm);
        statistics.insert(statistics.end(), context.begin(), context.end());
    }
    std::vector<double> frame_sum = data_.frame_sum;
    frame_sum.resize(seat_.terms->shape.frame);
    add_noise(frame_sum, plan_.frame_noise);
    statistics.insert(statistics.end(), frame_sum.begin(), frame_sum.end());
    return statistics;
}

std::vector<double> Site::evaluate(const Request& request) {
    next_evaluation_ = request.evaluation + 1;
    const HeldOut& held_out = data_.held_out;
    auto histograms = score_histograms({held_out.learner->logits(request.weights), held_out.targets,
                                        held_out.patient_starts, seat_.terms->shape.outputs});
    add_noise(histograms, plan_.score_noise[request.evaluation]);
    return histograms;
}

std::vector<float> Site::train(const Request& request) {
    const Study& study = seat_.terms->study;
    const bool is_per_patient = study.privacy == Mechanism::patient;
    const auto step =
        static_cast<float>(request.learning_rate / (study.sampling_rate * usable_size(*noised_size_, plan_)));
    std::vector<float> weights = request.weights;
    for (int taken = 0; taken < study.local_steps; ++taken) {
        const auto sum = is_per_patient ? gradient_sum(weights, study.clip_norm, plan_.noise)
                                        : gradient_sum(weights, no_clipping, 0);
        std::ranges::transform(weights, sum, weights.begin(), [step](float weight, float gradient) {
            return std::clamp(weight - (step * gradient), -largest_weight, largest_weight);
        });
    }
    weights.resize(seat_.terms->shape.learned_size());
    std::ranges::transform(weights, request.weights, weights.begin(), std::minus());
    if (study.privacy == Mechanism::update) {
        clip_and_noise(weights);
    }
    return weights;
}

std::vector<std::uint64_t> Site::train_masked(const Request& request, const Digest& round) {
    const Terms& terms = *seat_.terms;
    auto sum = gradient_sum(request.weights, terms.study.clip_norm, plan_.noise / std::sqrt(plan_.honest_sites));
    // In units of the clipping norm, so that the fixed point is equally fine for every study.
    for (float& value : sum) {
        value /= static_cast<float>(terms.study.clip_norm);
    }
    std::vector<PublicKey> others;
    for (const auto site : request.roster) {
        if (site != seat_.index) {
            others.push_back(terms.keys[site]);
        }
    }
    return seat_.key->mask(sum, others, round);
}

std::vector<float> Site::gradient_sum(std::span<const float> weights, double clip, double noise) {
    std::vector<std::int64_t> sample(data_.training->patients());
    std::iota(sample.begin(), sample.end(), 0);
    if (const double rate = seat_.terms->study.sampling_rate; rate < 1) {
        std::vector<double> lots(sample.size());
        noise_->fill_uniform(lots);
        std::erase_if(sample, [&](std::int64_t patient) { return lots[patient] >= rate; });
    }
    std::vector<float> sum(seat_.terms->shape.learned_size());
    if (noise > 0) {
        noise_->fill_gaussian(sum);
        for (const auto deviation = static_cast<float>(noise * clip); float& value : sum) {
            value *= deviation;
        }
    }
    data_.training->add_clipped_gradients(weights, sample, static_cast<float>(clip), sum);
    return sum;
}

void Site::clip_and_noise(std::vector<float>& update) {
    const double clip = seat_.terms->study.clip_norm;
    std::vector<double> values(update.begin(), update.end());
    const double norm = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
    for (double& value : values) {
        // An overflow must not show through the noise.
        value = std::isfinite(norm) ? value * clip / std::max(clip, norm) : 0;
    }
    // One patient can turn a clipped update into its opposite.
    add_noise(values, plan_.noise * 2 * clip);
    std::ranges::copy(values, update.begin());
}

void Site::add_noise(std::span<double> values, double deviation) {
    if (deviation > 0) {
        std::vector<float> normal(values.size());
        noise_->fill_gaussian(normal);
        std::ranges::transform(values, normal, values.begin(),
                               [deviation](double value, float noise) { return value + (deviation * noise); });
    }
}

} // namespace fcm
