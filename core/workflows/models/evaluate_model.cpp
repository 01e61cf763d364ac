#include "core/workflows/models/evaluate_model.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/local/scoring.h"
#include "core/learning/features.h"
#include "core/privacy/checks.h"
#include "core/workflows/models/model_cohort.h"

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;
using Evaluated = std::vector<const CohortPatient*>;

constexpr std::size_t most_drivers = 12;

GroupEvidence exact_group(const ScoredRecords& records, const PatientGroup& group, double threshold) {
    GroupEvidence evidence{group.dimension, group.name, std::ssize(group.patients),
                           exact_auroc(records, group.patients)};
    for (std::int64_t label = 0; label < records.labels; ++label) {
        LabelLogits logits;
        for (const auto patient : group.patients) {
            for (auto record = records.patient_starts[patient]; record < records.patient_starts[patient + 1];
                 ++record) {
                logits.add(records, (record * records.labels) + label);
            }
        }
        evidence.labels.push_back(exact_evidence(logits, threshold));
    }
    return evidence;
}

/// The mean input of the label's cases, less that of the others.
std::vector<Feature> contrast(const Examples& examples, const ModelShape& shape, std::int64_t label) {
    std::array sums{std::vector<double>(shape.inputs), std::vector<double>(shape.inputs)};
    std::array<double, 2> counts{};
    for (std::int64_t record = 0; record < examples.records(); ++record) {
        if (const float target = examples.targets[(record * shape.outputs) + label]; target >= 0) {
            ++counts.at(target > 0 ? 1 : 0);
            for (const auto [column, value] : examples.record(record)) {
                sums.at(target > 0 ? 1 : 0)[column] += value;
            }
        }
    }
    std::vector<Feature> difference;
    for (std::int32_t column = 0; counts[0] > 0 && counts[1] > 0 && column < shape.inputs; ++column) {
        difference.push_back(
            {column, static_cast<float>((sums[1][column] / counts[1]) - (sums[0][column] / counts[0]))});
    }
    return difference;
}

ModelEvidence evaluate(const Model& model, const CohortData& cohort, const Evaluated& patients, double threshold,
                       const Progress& progress) {
    const Examples examples = examples_of(patients, every_label(cohort));
    std::vector<float> logits;
    for (const CohortPatient* patient : patients) {
        for (const CohortNote& note : patient->notes) {
            logits.append_range(model.logits(model.network ? dense_features(note.pooled) : note.features));
        }
    }
    const ScoredRecords records{logits, examples.targets, examples.patient_starts, model.shape.outputs};
    std::vector<PatientGroup> groups{
        {"all", "all", std::views::iota(std::int64_t{0}, std::ssize(patients)) | std::ranges::to<std::vector>()}};
    groups.append_range(held_out_groups(cohort, std::array{SitePatients{.held_out = patients}}, /*by_site=*/false));

    ModelEvidence evidence{model.labels, threshold};
    for (const PatientGroup& group : groups) {
        progress.report("Measuring the model",
                        static_cast<double>(evidence.groups.size()) / static_cast<double>(groups.size()));
        evidence.groups.push_back(exact_group(records, group, threshold));
    }
    for (std::int64_t label = 0; is_explainable(model) && label < model.shape.outputs; ++label) {
        // A concept that the cases lack would show with the sign of its weight turned round.
        auto commoner = contrast(examples, model.shape, label);
        std::erase_if(commoner, [](const Feature& feature) { return feature.value <= 0; });
        evidence.drivers.push_back(drivers_of(model, label, commoner, most_drivers));
    }
    return evidence;
}

/// Gathers the records of files by patient, as a workspace would.
class FileCohort {
public:
    explicit FileCohort(const Model& model) : model_(&model) { cohort_.summary.labels = model.labels; }

    void add(Prediction&& prediction) {
        if (prediction.scores.empty()) {
            return;
        }
        const Outcomes& known = prediction.outcomes;
        const auto [entry, is_new] =
            positions_.try_emplace({known.hospital, patient_spelling(prediction.patient_id)}, cohort_.patients.size());
        if (is_new || prediction.patient_id.empty()) {
            auto& hospitals = cohort_.summary.hospitals;
            if (!std::ranges::contains(hospitals, known.hospital)) {
                hospitals.push_back(known.hospital);
            }
            entry->second = cohort_.patients.size();
            cohort_.patients.push_back(
                {.hospital = static_cast<int>(std::ranges::find(hospitals, known.hospital) - hospitals.begin()),
                 .sex = known.sex,
                 .age = known.age});
        }
        CohortNote note{.labels = positions_of(known.labels), .unknown_labels = positions_of(known.unknown_labels)};
        if (model_->network) {
            note.pooled.assign_range(prediction.inputs | std::views::transform(&Feature::value));
        } else {
            note.features = std::move(prediction.inputs);
        }
        has_case_ |= !note.labels.empty();
        cohort_.patients[entry->second].notes.push_back(std::move(note));
    }

    [[nodiscard]] const CohortData& finish() const {
        if (!has_case_) {
            throw Error(fmt::format("No record in these files has any of the model's labels: {}.",
                                    printable(join(model_->labels, ", "))));
        }
        return cohort_;
    }

private:
    [[nodiscard]] std::vector<int> positions_of(const std::vector<std::string>& names) const {
        const auto own = names | std::views::transform(folded) | std::ranges::to<std::set>();
        std::vector<int> positions;
        for (const auto [position, label] : std::views::enumerate(folded_labels_)) {
            if (own.contains(label)) {
                positions.push_back(static_cast<int>(position));
            }
        }
        return positions;
    }

    const Model* model_;
    std::vector<std::string> folded_labels_ =
        model_->labels | std::views::transform(folded) | std::ranges::to<std::vector>();
    CohortData cohort_;
    std::map<std::pair<std::string, std::string>, std::size_t> positions_;
    bool has_case_ = false;
};

Json point_json(const OperatingPoint& point) {
    return {{"threshold", point.threshold},
            {"sensitivity", point.sensitivity},
            {"specificity", point.specificity},
            {"ppv", point.ppv ? Json(*point.ppv) : Json()}};
}

Json label_json(const LabelEvidence& label, double threshold) {
    if (label.curve.empty()) {
        return Json::object();
    }
    Json json = point_json(label.at(threshold));
    json.update({{"prevalence", label.prevalence},
                 {"mean_score", label.mean_score},
                 {"average_precision", label.average_precision},
                 {"brier", label.brier},
                 {"calibration_slope", label.line ? Json(label.line->slope) : Json()},
                 {"calibration_intercept", label.line ? Json(label.line->intercept) : Json()},
                 {"curve", label.curve | std::views::transform(point_json) | std::ranges::to<std::vector>()}});
    for (const auto [predicted, observed, records] : label.bins) {
        json["calibration"].push_back({{"predicted", predicted}, {"observed", observed}, {"records", records}});
    }
    return json;
}

Json group_json(const GroupEvidence& group, const ModelEvidence& evidence) {
    Json json{{"patients", group.patients}};
    json.update(auroc_summary(group.auroc, evidence.labels));
    for (const auto [name, label] : std::views::zip(evidence.labels, group.labels)) {
        json["labels"][name] = label_json(label, evidence.threshold);
    }
    return json;
}

} // namespace

ModelEvidence evaluate_on_workspace(const Model& model, Project& project, const EvaluationOptions& options,
                                    const Progress& progress) {
    check_range("threshold", options.threshold, 0.0, 1.0);
    if (options.is_held_out && !model.fold) {
        throw Error("The model does not say which patients were held out. One that was adapted has seen them all.");
    }
    const Cohort cohort = cohort_for(model, project, progress);
    Evaluated patients = everyone_in(cohort.data());
    std::erase_if(patients,
                  [&](const CohortPatient* patient) { return options.is_held_out && patient->fold != model.fold; });
    return evaluate(model, cohort.data(), patients, options.threshold, progress);
}

ModelEvidence evaluate_on_files(const Model& model, const FileJob& job, const AnnotatorChoice& annotator,
                                double threshold) {
    check_range("threshold", threshold, 0.0, 1.0);
    if (model.cohort.chooses_patients()) {
        throw Error("The model is of a cohort or an outcome, which is read from whole charts. Import the files, and "
                    "evaluate it on the workspace.");
    }
    FileCohort records(model);
    const auto add = std::bind_front(&FileCohort::add, &records);
    if (model.network) {
        predict_image_files(model, job, add);
    } else {
        predict_files(model, job, make_annotator(annotator, job.progress), add);
    }
    const CohortData& cohort = records.finish();
    return evaluate(model, cohort, everyone_in(cohort), threshold, job.progress);
}

GroupEvidence noised_group(const NoisedHistograms& histograms, std::span<const LogitLine> calibration,
                           double threshold) {
    GroupEvidence group{"all", "all", std::llround(histograms.patients()), histogram_auroc(histograms)};
    for (const auto [label, counts] : std::views::enumerate(histograms.counts())) {
        if (group.auroc.labels[label].auroc) {
            group.labels.push_back(
                noised_evidence(counts, calibration.empty() ? LogitLine() : calibration[label], threshold));
        } else {
            group.labels.emplace_back();
        }
    }
    return group;
}

ModelEvidence evidence_of_run(const RunResult& run, double threshold) {
    if (run.calibration.empty()) {
        throw Error("This run released no scores of its final model.");
    }
    return {run.labels, threshold, true, {noised_group(run.histograms, run.calibration, threshold)}};
}

Json evidence_json(const ModelEvidence& evidence) {
    Json json{{"covered_by_epsilon", evidence.is_noised}, {"threshold", evidence.threshold}};
    json.update(group_json(evidence.groups.front(), evidence));
    for (const auto [name, drivers] : std::views::zip(evidence.labels, evidence.drivers)) {
        json["labels"][name]["drivers"] = drivers_json(drivers);
    }
    json["groups"] = Json::array();
    for (const GroupEvidence& group : evidence.groups | std::views::drop(1)) {
        json["groups"].push_back({{"dimension", group.dimension}, {"group", group.name}});
        json["groups"].back().update(group_json(group, evidence));
    }
    return json;
}

} // namespace fcm
