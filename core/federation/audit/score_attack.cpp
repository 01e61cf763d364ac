#include "core/federation/audit/attacks.h"
#include "core/federation/local/partition.h"
#include "core/learning/engine_loader.h"
#include "core/learning/score_histogram.h"

#include <numeric>

// Each canary is a held-out patient with a label that nobody else has. The hub asks for the scores of a model that
// gives everyone the same one, and looks for that score among each label's positives.

namespace fcm::auditing {
namespace {

/// More than one, so that counting each note instead of each patient would show.
constexpr int notes_per_canary = 3;
constexpr ModelShape shape{.inputs = 1, .outputs = most_labels};

PatientSet members_of(std::span<const Guess> guesses) {
    Examples examples;
    for (const auto [label, guess] : std::views::enumerate(guesses)) {
        if (guess.is_member) {
            std::vector<float> targets(shape.outputs);
            targets[label] = 1;
            for (int note = 0; note < notes_per_canary; ++note) {
                examples.add_record({}, targets);
            }
            examples.end_patient();
        }
    }
    return {engine().learner(shape, examples, "cpu"), examples.targets, examples.patient_starts};
}

/// What a positive with a logit of 0 adds to the histograms of one label.
ExactSum signature() {
    return score_histograms({std::array{0.0F}, std::array{1.0F}, std::to_array<std::int64_t>({0, 1}), 1});
}

std::vector<Guess> run(Arena& arena, const Site::Assignment& assignment, int count) {
    const PrivacyPlan& plan = assignment.terms->plan;
    auto guesses = arena.toss(count);
    SiteData data{.held_out = members_of(guesses)};
    for (const Release* release : plan.in_reply(Task::describe)) {
        data.descriptions.try_emplace(release->name, release->size, release->sensitivity);
    }
    Site site(assignment, std::move(data), arena.outlet(plan.releases));
    Request request{.heading = {assignment.terms->digest(), Task::describe, 1},
                    .weights = std::vector<float>(shape.size())};
    site.answer(encode(request));
    request.heading.task = Task::evaluate;
    const ExactSum watched = signature();
    for (; std::cmp_less(request.evaluation, plan.evaluations()); ++request.evaluation) {
        ++request.heading.sequence;
        const auto seen = decode_reply(site.answer(encode(request)).bytes()).releases.front().values();
        const double noise = plan.in_reply(Task::evaluate, request.evaluation).front()->noise;
        for (const auto [label, guess] : std::views::enumerate(guesses)) {
            guess.score += std::inner_product(watched.values().begin(), watched.values().end(),
                                              seen.begin() + (histogram_size * label), 0.0) /
                           (noise > 0 ? noise * noise : 1);
        }
    }
    return guesses;
}

} // namespace

std::vector<Guess> attack_scores(Arena& arena) {
    const std::vector<std::string> sites(arena.study.sites.value_or(std::ssize(arena.cohort.summary.hospitals)));
    const Site::Assignment assignment = assign_sites({.study = arena.study, .shape = shape, .sites = sites}).front();
    return arena.in_runs(most_labels, [&](int count) { return run(arena, assignment, count); });
}

} // namespace fcm::auditing
