#include "core/workflows/models/export_model.h"

#include "core/base/digest.h"
#include "core/base/output_file.h"
#include "core/base/private_files.h"
#include "core/base/text.h"
#include "core/workflows/import_notes.h"
#include "core/workflows/models/model_card.h"
#include "core/workflows/models/model_file.h"
#include "core/workflows/train.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

/// The latest that ε covers, or else the latest.
std::int64_t best_run(Workspace& workspace) {
    const auto runs = list_runs(workspace);
    if (runs.empty()) {
        throw Error("This workspace has no saved run, so there is no model to export. Train one first.");
    }
    const auto covered = std::ranges::find_if(runs, [&](const RunRecord& run) {
        return study_from_toml(run.study, workspace.path().string()).real && open_run(workspace, run.key).is_covered();
    });
    return (covered == runs.end() ? runs.front() : *covered).key;
}

/// A run through a hub may be saved in a workspace that holds other notes.
bool is_of_synthetic_notes(Workspace& workspace, const RunResult& run) {
    const auto hospitals = list_hospitals(workspace);
    const auto is_here = [&](const std::string& name) {
        return std::ranges::contains(hospitals, name, &HospitalRecord::name);
    };
    return !run.parties && !run.study.uses_images() && is_synthetic(workspace) &&
           std::ranges::all_of(run.sites, [&](const SiteResult& site) {
               return !site.hospitals.empty() && std::ranges::all_of(site.hospitals, is_here);
           });
}

} // namespace

ExportedModel export_model(Workspace& workspace, std::optional<std::int64_t> key, const std::filesystem::path& file) {
    if (lower_case(file.extension().string()) != ".safetensors") {
        throw SettingError("The model's name must end in .safetensors.");
    }
    ExportedModel exported{.run = key ? *key : best_run(workspace),
                           .card = std::filesystem::path(file).replace_extension(".card.md")};
    require_replaceable(file, {"a model of FedCliMask's", {}, R"("covered_by_epsilon":)"});
    require_replaceable(exported.card, {"a model's card", "# ", "fedclimask predict"});
    const RunResult run = open_run(workspace, exported.run);
    const Model model = model_of(workspace, run);
    const std::string bytes = encode_model(model);
    exported.sha256 = sha256(bytes);
    exported.is_covered = model.is_covered;
    exported.privacy = model.privacy;
    const std::string card = model_card(
        run, {file.filename().string(), exported.sha256, model.privacy, is_of_synthetic_notes(workspace, run)});

    Transaction transaction(workspace);
    record_event(workspace, "model",
                 {{"run", exported.run}, {"covered_by_epsilon", model.is_covered}, {"sha256", exported.sha256}});
    write_private_files({{file, bytes}, {exported.card, card}});
    transaction.commit();
    return exported;
}

} // namespace fcm
