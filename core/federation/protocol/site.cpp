#include "core/federation/protocol/site.h"

#include "core/federation/methods/method.h"
#include "core/federation/methods/releases.h"
#include "core/federation/protocol/packing.h"
#include "core/federation/study/step_size.h"
#include "core/learning/score_histogram.h"

namespace fcm {

std::string SiteMemory::bytes() const {
    Packer pack;
    pack(terms, noised_size, steps, next_evaluation, last_sequence, last_request, made);
    return std::move(pack.bytes);
}

SiteMemory SiteMemory::from_bytes(std::string_view bytes) {
    SiteMemory memory;
    Unpacker unpack(bytes);
    unpack(memory.terms, memory.noised_size, memory.steps, memory.next_evaluation, memory.last_sequence,
           memory.last_request, memory.made);
    return memory;
}

Site::Site(Assignment assignment, SiteData data, Outlet outlet, Outbox* outbox)
    : assignment_(std::move(assignment)), data_(std::move(data)), outlet_(std::move(outlet)), outbox_(outbox),
      memory_{.terms = assignment_.terms->digest()}, reply_(outbox != nullptr ? outbox->last_reply() : std::nullopt) {
    const Terms& terms = *assignment_.terms;
    if (terms.study.real && !outlet_.is_real()) {
        throw Error("A real run must be charged to a ledger, and draw secret noise.");
    }
    if (method_of(terms.study).needs_keys() && (!assignment_.key || terms.keys.size() != terms.sites.size() ||
                                                terms.keys.at(assignment_.index) != assignment_.key->public_key())) {
        throw Error("The terms of the secure sum do not hold this site's key.");
    }
    if (const std::string stored = outbox != nullptr ? outbox->last_memory() : ""; !stored.empty()) {
        if (std::exchange(memory_, SiteMemory::from_bytes(stored)).terms != memory_.terms) {
            throw Error("The terms of the run have changed since this site began it.");
        }
        outlet_.resume(memory_.made);
    }
}

void Site::check(const Request& request) const {
    const Terms& terms = *assignment_.terms;
    const auto require = [&](bool holds, std::string_view fault) {
        if (!holds) {
            throw Error(fmt::format("{} refuses a request: {}.", terms.sites.at(assignment_.index), fault));
        }
    };
    const auto [digest, task, sequence] = request.heading;
    require(digest == memory_.terms, "it is for another study");
    require(sequence > memory_.last_sequence, "its round is over");
    require((memory_.last_sequence == 0) == (task == Task::describe), "a site describes itself once, and first");
    if (task == Task::describe) {
        return;
    }
    require(std::ssize(request.weights) == terms.shape.size() && are_sound(request.weights),
            "the model is misshapen or out of range");
    if (task == Task::evaluate) {
        require(request.evaluation >= memory_.next_evaluation &&
                    std::cmp_less(request.evaluation, terms.plan.evaluations()),
                "that evaluation is not on the schedule");
        return;
    }
    require(memory_.steps + terms.study.local_steps <= terms.study.steps, "the study's steps are used up");
    require(request.learning_rate > 0 && request.learning_rate <= largest_weight, "the learning rate is out of range");
    if (method_of(terms.study).needs_keys()) {
        const auto& roster = request.roster;
        require(std::ranges::contains(roster, assignment_.index) &&
                    std::ranges::adjacent_find(roster, std::greater_equal()) == roster.end() &&
                    roster.back() < terms.sites.size(),
                "the roster is not valid");
        require(std::ssize(roster) >= terms.plan.honest_sites, "the roster is too small for the shared noise");
    }
}

const Reply& Site::answer(std::string_view request_bytes) {
    if (const Digest digest = digest_of(request_bytes); !reply_ || digest != memory_.last_request) {
        const Request request = decode_request(request_bytes);
        check(request);
        memory_.last_sequence = request.heading.sequence;
        memory_.last_request = digest;
        reply_.reset();

        std::vector<Released> releases;
        if (request.heading.task == Task::describe) {
            releases = describe();
        } else if (request.heading.task == Task::evaluate) {
            releases.push_back(evaluate(request));
        } else {
            const Study& study = assignment_.terms->study;
            memory_.steps += study.local_steps;
            releases.push_back(study.privacy == Mechanism::patient ? take_private_steps(request)
                                                                   : take_exact_steps(request));
        }
        memory_.made = outlet_.tally();
        reply_.emplace(request.heading, releases);
        uncommitted_ = request.heading.task;
    }
    if (uncommitted_ && outbox_ != nullptr) {
        outbox_->commit(*uncommitted_, memory_.steps, memory_.bytes(), *reply_);
        uncommitted_.reset();
    }
    return *reply_;
}

std::vector<Released> Site::describe() {
    std::vector<Released> releases;
    for (const Release* release : assignment_.terms->plan.in_reply(Task::describe)) {
        releases.push_back(outlet_.release(release->name, data_.descriptions.at(release->name)));
        if (release->name == release_name::size) {
            memory_.noised_size = releases.back()->values().front();
        }
    }
    return releases;
}

Released Site::evaluate(const Request& request) {
    memory_.next_evaluation = request.evaluation + 1;
    const auto& [learner, targets, patient_starts, shares] = data_.held_out;
    const auto logits = learner->logits(request.weights);
    return outlet_.release(
        assignment_.terms->plan.in_reply(Task::evaluate, request.evaluation).front()->name,
        score_histograms({logits, targets, patient_starts, assignment_.terms->shape.outputs}, shares));
}

double Site::step_size(const Request& request) const {
    const Terms& terms = *assignment_.terms;
    return gradient_scale(terms.study, request.learning_rate, usable_size(memory_.noised_size, terms.plan));
}

void Site::add_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, ExactSum& sum) const {
    const PatientSet& patients = data_.training;
    std::map<double, std::vector<std::int64_t>> by_share;
    for (const auto patient : sample) {
        by_share[patients.shares.empty() ? 1 : patients.shares[patient]].push_back(patient);
    }
    for (const auto& [share, alike] : by_share) {
        patients.learner->add_clipped_gradients(weights, alike, sum.clip().times(share), sum.values());
    }
}

Outlet::Mask Site::mask_for(const Request& request) const {
    if (!method_of(assignment_.terms->study).needs_keys()) {
        return {};
    }
    std::vector<PublicKey> others;
    for (const auto site : request.roster) {
        if (site != assignment_.index) {
            others.push_back(assignment_.terms->keys[site]);
        }
    }
    // The request holds the study, the round, the roster and the model, so the masks are bound to them all.
    return [this, others](std::span<std::uint64_t> words) {
        assignment_.key->add_masks(words, others, memory_.last_request);
    };
}

/// Each step is a release, and the next starts from what was released. Their sum leaves.
Released Site::take_private_steps(const Request& request) {
    const Terms& terms = *assignment_.terms;
    std::vector<float> weights = request.weights;
    const auto step = [&] {
        return outlet_.release(
            release_name::gradients, terms.shape.learned_size(), data_.training.learner->patients(),
            [&](std::span<const std::int64_t> sample, ExactSum& sum) { add_gradients(weights, sample, sum); },
            mask_for(request));
    };
    Released total = step();
    for (int taken = 1; taken < terms.study.local_steps; ++taken) {
        weights = request.weights;
        add_scaled(weights, step_size(request) * total->grid, total->cells);
        total += step();
    }
    return total;
}

/// The steps are neither clipped nor noised, and only what they come to is a release.
Released Site::take_exact_steps(const Request& request) {
    const Terms& terms = *assignment_.terms;
    const auto size = terms.shape.learned_size();
    ExactSum gradients(size, std::numeric_limits<double>::infinity());
    std::vector<double> update(size);
    for (int taken = 0; taken < terms.study.local_steps; ++taken) {
        std::vector<float> weights = request.weights;
        add_scaled(weights, 1, update);
        add_gradients(weights, outlet_.sample(data_.training.learner->patients(), terms.study.sampling_rate),
                      gradients);
        std::ranges::transform(gradients.values(), update.begin(),
                               [step = step_size(request)](double sum) { return std::isfinite(sum) ? step * sum : 0; });
    }
    if (terms.study.privacy == Mechanism::none) {
        return outlet_.release(release_name::gradients, gradients);
    }
    ExactSum clipped(size, terms.study.clip_norm);
    clipped.add(update);
    return outlet_.release(release_name::updates, clipped);
}

} // namespace fcm
