#include "core/workflows/trials/model_ranking.h"

#include "core/base/spelling.h"
#include "core/workflows/models/predict.h"
#include "core/workflows/training/train.h"
#include "core/workflows/trials/eligibility_labels.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

std::optional<std::size_t> find_label(const std::vector<std::string>& labels, std::string_view trial_name) {
    const auto found = std::ranges::find(labels, folded(eligibility_label(trial_name)), folded);
    return found == labels.end() ? std::nullopt : std::optional<std::size_t>(found - labels.begin());
}

} // namespace

std::optional<std::int64_t> latest_eligibility_run(Workspace& workspace, std::string_view trial_name) {
    for (const RunRecord& run : list_runs(workspace)) {
        if (find_label(study_from_toml(run.study, "A saved run").labels, trial_name)) {
            return run.key;
        }
    }
    return std::nullopt;
}

void score_with_model(Project& project, std::int64_t run, std::string_view trial_name, Screening& screening,
                      const Progress& progress) {
    const Model model = model_of(project.workspace(), open_run(project.workspace(), run));
    const auto label = find_label(model.labels, trial_name);
    if (!label) {
        throw Error(fmt::format("Run {} does not predict \"{}\".", run, eligibility_label(trial_name)));
    }
    std::unordered_map<NoteKey, double> scores;
    const auto keep = [&](Prediction&& prediction) {
        if (!prediction.scores.empty()) {
            scores[prediction.key] = prediction.scores[*label];
        }
    };
    predict_workspace(model, project, keep, progress);
    for (ScreenedPatient& patient : screening.patients) {
        double sum = 0;
        int scored = 0;
        for (const NoteKey note : patient.records.notes) {
            if (const auto found = scores.find(note); found != scores.end()) {
                sum += found->second;
                ++scored;
            }
        }
        patient.model_score = scored > 0 ? std::optional(sum / scored) : std::nullopt;
    }
}

} // namespace fcm
