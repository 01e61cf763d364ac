#pragma once

#include "core/federation/run/party.h"
#include "core/federation/study/privacy_plan.h"
#include "core/learning/calibration.h"
#include "core/learning/knowledge.h"

#include <nlohmann/json_fwd.hpp>

namespace fcm {

struct CurvePoint {
    double step = 0;              ///< Steps taken, as a mean over the sites
    double seconds = 0;           ///< Of work on this computer
    double simulated_seconds = 0; ///< Over the study's links
    double epsilon = 0;           ///< Spent so far; infinite without privacy
    std::int64_t bytes = 0;       ///< So far, in both directions
    double auroc = 0.5;           ///< Macro, on every site's held-out patients

    bool operator==(const CurvePoint&) const = default;
};

enum class CurveKind : std::uint8_t {
    federation,
    no_privacy, ///< The same federation, without clipping or noise
    site_alone, ///< One site training by itself, which needs no noise
    adapted,    ///< The federation's model, blended with one site's own. It has scores, and no points.
};

struct Curve {
    CurveKind kind = CurveKind::federation;
    std::string name; ///< "Federation", "No privacy", or the site's name
    std::vector<CurvePoint> points;
    MultiLabelAuroc scores; ///< Of the final model, in the order of RunResult::labels

    /// "Federation", "No privacy", "North alone" or "North adapted"
    [[nodiscard]] std::string title() const {
        if (kind == CurveKind::adapted) {
            return name + " adapted";
        }
        return kind == CurveKind::site_alone ? name + " alone" : name;
    }

    bool operator==(const Curve&) const = default;
};

/// One update's journey, on the simulated clock.
struct SiteUpdate {
    enum class Outcome : std::uint8_t { applied, stale, refused, abandoned, lost };

    int site = 0;
    int round = 0; ///< The site's own count, from 1
    int staleness = 0;
    double weight = 0; ///< Its share of the average, or its asynchronous mixing weight
    double asked_at = 0;
    double arrived_at = 0;
    std::int64_t bytes = 0;
    Outcome outcome = Outcome::applied;

    bool operator==(const SiteUpdate&) const = default;
};

/// Messages of one kind that left a site.
struct Sent {
    std::string what; ///< In plain words: "Noised model updates"
    std::int64_t messages = 0;
    std::int64_t bytes = 0;

    bool operator==(const Sent&) const = default;
};

struct SiteResult {
    std::string name;
    std::vector<std::string> hospitals; ///< Whose patients it may hold
    std::int64_t patients = 0;          ///< That it trains on
    double weight = 0;                  ///< From noised figures, in a rehearsal too
    double epsilon = 0;
    int steps = 0;
    std::vector<Sent> sent;
    std::int64_t bytes_received = 0;
    std::string country; ///< In a run across computers
    double quality = 0;  ///< From its noised profile, or as the study states it; 0 if there is neither

    bool operator==(const SiteResult&) const = default;
};

/// The final model on some of the held-out patients.
struct GroupScore {
    std::string dimension; ///< "hospital", "site", "sex" or "age"
    std::string group;
    std::int64_t patients = 0;
    std::optional<Auroc> auroc; ///< Macro; none if no label has both positives and negatives there

    bool operator==(const GroupScore&) const = default;
};

/// Whether a result may leave this computer. One result never mixes the two.
enum class Coverage : std::uint8_t {
    /// A rehearsal. Counts and scores are exact and the model's noise is seeded: ε covers none of it.
    exact,
    /// A real run. Every count, score and weight comes from releases that the ledger was charged for. It has no
    /// baselines, and groups by site only. Seconds are the exception: timing is not covered.
    paid_for,
};

/// Who, besides its sites, took part in a run across computers. All of it is empty in a run that release 0.1.0 saved.
struct Parties {
    Party hub; ///< Who received what the sites sent
    Party launched_by;
    std::string offer; ///< Its hash

    bool operator==(const Parties&) const = default;
};

struct RunResult {
    Study study;
    Coverage coverage = Coverage::exact;
    PrivacyPlan plan;
    bool is_finished = true; ///< False if it was stopped, or broke off
    double epsilon = 0;      ///< Charged, or for a rehearsal what would be; infinite without privacy
    double delta = 0;
    double seconds = 0;
    double simulated_seconds = 0;
    std::int64_t bytes = 0; ///< In both directions
    double learning_rate = 0;
    std::string device;

    std::vector<std::string> labels;
    std::vector<Curve> curves; ///< The federation's, and then any baselines
    std::vector<GroupScore> groups;
    std::vector<SiteResult> sites;
    std::vector<SiteUpdate> updates;

    std::string vocabulary; ///< Its concept space, or for images the digest of the backbone's weights
    ModelShape shape;
    std::vector<float> weights;
    /// The digest of its public Knowledge, if it had any. A workspace keeps the model with that folded in.
    std::string knowledge;
    NoisedHistograms histograms;        ///< Of the last evaluation. A rehearsal's are as a real run's would be.
    std::vector<LogitLine> calibration; ///< From those, for each label. Empty if they are not of the final model.

    std::optional<Parties> parties;
    /// False for a run by release 0.1.0, whose noise could be taken off again.
    bool has_sound_noise = true;
    /// Why it broke off. That may owe something to a patient, so it is never shared.
    std::string note;

    /// Whether ε covers its model and its figures.
    [[nodiscard]] bool is_covered() const {
        return coverage == Coverage::paid_for && has_sound_noise && std::isfinite(epsilon);
    }
    [[nodiscard]] const MultiLabelAuroc& scores() const { return curves.front().scores; }
    /// Of a site's baseline, if the run has it.
    [[nodiscard]] std::optional<Auroc> macro_of(CurveKind kind, std::string_view site) const;

    bool operator==(const RunResult&) const = default;
};

/// Leaves one weight for each column and label. Throws Error unless that is the run's knowledge.
void fold_in(const Knowledge& knowledge, RunResult& run);

/// The fields of run_summary that hold AUROCs.
nlohmann::ordered_json auroc_summary(const MultiLabelAuroc& scores, const std::vector<std::string>& labels);

/// What `train --json` prints: the documented fields, with intervals, groups, baselines and curves, but no weights.
/// An infinite ε, and an AUROC that does not exist, are null.
nlohmann::ordered_json run_summary(const RunResult& run);

/// All of it, as JSON text, for load_run.
std::string save_run(const RunResult& run);
/// Throws Error if the text is not a saved run.
RunResult load_run(std::string_view json);

} // namespace fcm
