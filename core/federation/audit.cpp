#include "core/federation/audit.h"

#include "core/federation/local/partition.h"
#include "core/learning/engine_loader.h"
#include "core/learning/initial_weights.h"
#include "core/privacy/attack_bound.h"
#include "core/privacy/checks.h"

#include <numeric>

// Each canary is a patient whose notes have one feature, in a column that nobody else has. Only that canary moves that
// column's weights, and their noise is independent, so each canary is an independent trial and one run holds many.

namespace fcm {
namespace {

constexpr int canaries_per_run = 4000;
/// So large that the canary's gradient is always clipped, and lies almost wholly in its own column.
constexpr float canary_value = 1000;
/// More than one, so that clipping each note instead of each patient would show.
constexpr int notes_per_canary = 3;
constexpr int candidate_thresholds = 400;

struct Trial {
    double score = 0;
    bool is_member = false;
};

void add_canary(Examples& examples, std::int64_t column, std::int64_t labels) {
    const std::array features{Feature{static_cast<std::int32_t>(column), canary_value}};
    for (int note = 0; note < notes_per_canary; ++note) {
        examples.add_record(features, std::vector<float>(labels, 1));
    }
    examples.end_patient();
}

/// The hub: it asks for every step from the same model, and watches the canaries' columns.
class Attack {
public:
    Attack(const Cohort& cohort, const Study& study, const AuditOptions& options)
        : cohort_(&cohort.data()), options_(&options), device_(resolve_device(study.device)),
          coins_(study.seed.value_or(0), ~std::uint64_t{0}), labels_(cohort.summary().labels.size()),
          first_column_(cohort.data().columns) {
        std::iota(labels_.begin(), labels_.end(), 0);
        patients_ = deal_patients(cohort.data(), study, labels_);
        terms_ = {study, cohort.summary().labels, cohort.data().vocabulary,
                  model_shape(cohort.data(), study, labels_.size())};
        terms_.shape.inputs += canaries_per_run;
        for (const SitePatients& site : patients_) {
            terms_.sites.push_back(site.name);
        }
        weights_ = initial_weights(terms_.shape);
        for (int canary = 0; canary < canaries_per_run; ++canary) {
            std::ranges::fill(row(std::span(weights_), canary), 0);
        }
        Examples lone;
        add_canary(lone, first_column_, terms_.shape.outputs);
        std::vector<float> gradient(weights_.size());
        engine()
            .learner(terms_.shape, lone, device_)
            ->add_clipped_gradients(weights_, std::array<std::int64_t, 1>{0}, 1, gradient);
        direction_ = row(std::span(gradient), 0) | std::ranges::to<std::vector>();
    }

    /// One whole study, with each of `count` canaries at the first site or not.
    std::vector<Trial> run(int count, const std::function<void(double)>& report) {
        std::vector<double> lots(count);
        coins_.fill_uniform(lots);
        std::vector<Trial> trials(count);
        Examples examples = examples_of(patients_.front().training, labels_);
        for (int canary = 0; canary < count; ++canary) {
            trials[canary].is_member = lots[canary] < 0.5;
            if (trials[canary].is_member) {
                add_canary(examples, first_column_ + canary, terms_.shape.outputs);
            }
        }
        const auto seats = seat_sites(terms_);
        auto sites = make_sites(seats, std::move(examples));
        Request request{.terms = seats.front().terms->digest(), .sequence = 1, .learning_rate = 1, .weights = weights_};
        for (const auto [index, site] : std::views::enumerate(sites)) {
            request.roster.push_back(index);
            site.prepare(encode(request));
        }
        request.task = Task::train;
        for (int round = 0; round < terms_.study.rounds(); ++round) {
            report(static_cast<double>(round) / terms_.study.rounds());
            ++request.sequence;
            const auto gradient = observe(sites, encode(request));
            for (int canary = 0; canary < count; ++canary) {
                trials[canary].score += std::inner_product(direction_.begin(), direction_.end(),
                                                           row(std::span(gradient), canary).begin(), 0.0);
            }
        }
        return trials;
    }

private:
    template <typename Value>
    [[nodiscard]] std::span<Value> row(std::span<Value> all, int canary) const {
        return all.subspan((first_column_ + canary) * terms_.shape.first_width(), terms_.shape.first_width());
    }

    /// The first site, or with secure sum the fewest sites that it will accept.
    std::vector<Site> make_sites(const std::vector<Site::Seat>& seats, Examples first_site) {
        const int needed = std::max(1, plan_privacy(terms_.study, static_cast<int>(seats.size())).honest_sites);
        std::vector<Site> sites;
        for (int site = 0; site < needed; ++site) {
            SiteData data = load_site(*cohort_, patients_[site], labels_, terms_.shape, device_);
            if (site == 0) {
                data.training = engine().learner(terms_.shape, std::exchange(first_site, {}), device_);
            }
            const std::uint64_t stream = streams_++;
            sites.emplace_back(seats[site], std::move(data),
                               options_->make_noise
                                   ? options_->make_noise(stream)
                                   : std::make_unique<SeededNoise>(terms_.study.seed.value_or(0), stream));
        }
        return sites;
    }

    /// What the hub learns in a round: a positive multiple of the noised gradient.
    [[nodiscard]] std::vector<float> observe(std::vector<Site>& sites, const std::string& request) const {
        std::vector<std::uint64_t> total(weights_.size());
        for (Site& site : sites) {
            site.prepare(request);
            Reply reply = decode_reply(site.release());
            if (!terms_.study.secure_sum) {
                std::ranges::transform(reply.update, reply.update.begin(), std::negate());
                return std::move(reply.update);
            }
            add_masked(total, reply.masked);
        }
        return unmasked(total);
    }

    const CohortData* cohort_;
    const AuditOptions* options_;
    std::string device_;
    SeededNoise coins_;
    std::vector<int> labels_;
    std::int64_t first_column_;
    std::vector<SitePatients> patients_;
    Terms terms_;
    std::vector<float> weights_;
    std::vector<float> direction_;
    std::uint64_t streams_ = 0;
};

AuditResult judge(std::span<const Trial> trials, double threshold, double delta, double confidence) {
    AuditResult result{.confidence = confidence};
    for (const Trial& trial : trials) {
        ++(trial.is_member ? result.members : result.outsiders);
        (trial.is_member ? result.hits : result.false_alarms) += trial.score > threshold ? 1 : 0;
    }
    if (result.members > 0 && result.outsiders > 0) {
        result.empirical_epsilon =
            empirical_epsilon(result.hits, result.members, result.false_alarms, result.outsiders, delta, confidence);
    }
    return result;
}

double best_threshold(std::span<const Trial> trials, double delta) {
    // A demanding confidence keeps the choice away from a lucky tail.
    constexpr double confidence = 0.999;
    auto scores = trials | std::views::transform(&Trial::score) | std::ranges::to<std::vector>();
    std::ranges::sort(scores);
    std::vector<double> candidates;
    const std::size_t stride = std::max(1UZ, scores.size() / candidate_thresholds);
    for (std::size_t i = 0; i + stride < scores.size(); i += stride) {
        candidates.push_back(std::midpoint(scores[i], scores[i + stride]));
    }
    const auto bounds = candidates | std::views::transform([&](double threshold) {
                            return judge(trials, threshold, delta, confidence).empirical_epsilon;
                        }) |
                        std::ranges::to<std::vector>();
    return candidates[std::ranges::max_element(bounds) - bounds.begin()];
}

} // namespace

AuditResult audit(const Cohort& cohort, const Study& study, const AuditOptions& options) {
    require_served(cohort, study);
    check_range("canaries", options.canaries, 100, 1'000'000);
    check_below_one("confidence", options.confidence, 0.5);
    Study rehearsal = study;
    rehearsal.real = false;
    const PrivacyPlan plan = plan_privacy(rehearsal, static_cast<int>(cohort.summary().hospitals.size()));

    Attack attack(cohort, rehearsal, options);
    std::vector<Trial> trials;
    while (std::ssize(trials) < options.canaries) {
        const auto done = static_cast<int>(trials.size());
        const int count = std::min(canaries_per_run, options.canaries - done);
        const auto report = [&](double part) {
            options.progress.report("Attacking", (done + (part * count)) / options.canaries);
        };
        std::ranges::copy(attack.run(count, report), std::back_inserter(trials));
    }
    // Alternate canaries, so that both halves come from the same runs.
    const auto half = [&](int first) {
        return trials | std::views::drop(first) | std::views::stride(2) | std::ranges::to<std::vector>();
    };
    AuditResult result = judge(half(1), best_threshold(half(0), study.delta), study.delta, options.confidence);
    result.claimed_epsilon = plan.epsilon;
    return result;
}

} // namespace fcm
