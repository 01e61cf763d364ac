#include "core/federation/audit/attacks.h"
#include "core/federation/local/partition.h"
#include "core/learning/engine_loader.h"
#include "core/learning/initial_weights.h"

#include <numeric>

// Each canary is a patient whose notes have one feature, in a column that nobody else has. The hub asks for every step
// from the same model, and watches those columns.

namespace fcm::auditing {
namespace {

constexpr int canaries_per_run = 4000;
/// So large that the canary's gradient is always clipped, and lies almost wholly in its own column.
constexpr float canary_value = 1000;
/// More than one, so that clipping each note instead of each patient would show.
constexpr int notes_per_canary = 3;

class UpdateAttack {
public:
    explicit UpdateAttack(Arena& arena)
        : arena_(&arena), device_(resolve_device(arena.study.device)), labels_(arena.cohort.summary.labels.size()) {
        const CohortData& cohort = arena.cohort;
        std::iota(labels_.begin(), labels_.end(), 0);
        patients_ = deal_patients(cohort, arena.study, labels_);
        // Canaries need columns of their own, so the engine is attacked with plain inputs.
        Study plain = arena.study;
        plain.knowledge = KnowledgeUse::none;
        terms_ = {arena.study, cohort.summary.labels, cohort.vocabulary, model_shape(cohort, plain, labels_.size()),
                  patients_ | std::views::transform(&SitePatients::name) | std::ranges::to<std::vector>()};
        terms_.shape.inputs += canaries_per_run;
        weights_ = initial_weights(terms_.shape);
        for (int canary = 0; canary < canaries_per_run; ++canary) {
            std::ranges::fill(row(std::span(weights_), canary), 0);
        }
        Examples lone;
        add_canary(lone, 0);
        ExactSum gradient(std::ssize(weights_), 1);
        engine()
            .learner(terms_.shape, lone, device_)
            ->add_clipped_gradients(weights_, std::array<std::int64_t, 1>{0}, gradient.clip(), gradient.values());
        direction_ = row(gradient.values(), 0) | std::ranges::to<std::vector>();
    }

    /// One whole study, with each of `count` canaries at the first site or not.
    std::vector<Guess> run(int count) {
        auto guesses = arena_->toss(count);
        Examples examples = examples_of(patients_.front().training, labels_);
        for (int canary = 0; canary < count; ++canary) {
            if (guesses[canary].is_member) {
                add_canary(examples, canary);
            }
        }
        const auto assignments = assign_sites(terms_);
        auto sites = make_sites(assignments, std::move(examples));
        Request request{{assignments.front().terms->digest(), Task::describe, 1}, 0, 1, {}, weights_};
        for (const auto [index, site] : std::views::enumerate(sites)) {
            request.roster.push_back(index);
            site.answer(encode(request));
        }
        request.heading.task = Task::train;
        // A whole update goes against the gradient.
        const double sign = terms_.study.privacy == Mechanism::update ? -1 : 1;
        for (int round = 0; round < terms_.study.rounds(); ++round) {
            arena_->options.progress.check();
            ++request.heading.sequence;
            const auto seen = observe(sites, encode(request));
            for (int canary = 0; canary < count; ++canary) {
                guesses[canary].score += sign * std::inner_product(direction_.begin(), direction_.end(),
                                                                   row(std::span(seen), canary).begin(), 0.0);
            }
        }
        return guesses;
    }

private:
    template <typename Value>
    [[nodiscard]] std::span<Value> row(std::span<Value> all, int canary) const {
        return all.subspan((arena_->cohort.columns + canary) * terms_.shape.first_width(), terms_.shape.first_width());
    }

    void add_canary(Examples& examples, int canary) const {
        const std::array features{Feature{static_cast<std::int32_t>(arena_->cohort.columns + canary), canary_value}};
        for (int note = 0; note < notes_per_canary; ++note) {
            examples.add_record(features, std::vector<float>(labels_.size(), 1));
        }
        examples.end_patient();
    }

    /// The first site, or with secure sum the fewest sites that it will accept.
    std::vector<Site> make_sites(const std::vector<Site::Assignment>& assignments, Examples first_site) {
        const PrivacyPlan& plan = assignments.front().terms->plan;
        std::vector<Site> sites;
        for (int site = 0; site < std::max(1, plan.honest_sites); ++site) {
            SiteData data = load_site(arena_->cohort, patients_[site], labels_, terms_.shape, device_);
            if (site == 0) {
                data.training.shares.resize(first_site.patients(), 1);
                data.training.learner = engine().learner(terms_.shape, std::exchange(first_site, {}), device_);
            }
            sites.emplace_back(assignments[site], std::move(data), arena_->outlet(plan.releases));
        }
        return sites;
    }

    /// What the hub learns in a round.
    static std::vector<double> observe(std::vector<Site>& sites, const std::string& request) {
        std::vector<GridValues> parts;
        parts.reserve(sites.size());
        for (Site& site : sites) {
            parts.push_back(std::move(decode_reply(site.answer(request).bytes()).releases.front()));
        }
        if (parts.front().masked.empty()) {
            return parts.front().values();
        }
        const auto address = [](const GridValues& part) { return &part; };
        return unmasked_total(parts | std::views::transform(address) | std::ranges::to<std::vector>()).value();
    }

    Arena* arena_;
    std::string device_;
    std::vector<int> labels_;
    std::vector<SitePatients> patients_;
    Terms terms_;
    std::vector<float> weights_;
    std::vector<double> direction_;
};

} // namespace

std::vector<Guess> attack_updates(Arena& arena) {
    UpdateAttack attack(arena);
    return arena.in_runs(canaries_per_run, [&](int count) { return attack.run(count); });
}

} // namespace fcm::auditing
