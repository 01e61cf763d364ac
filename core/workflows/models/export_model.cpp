#include "core/workflows/models/export_model.h"

#include "core/base/digest.h"
#include "core/base/output_file.h"
#include "core/base/private_files.h"
#include "core/base/text.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/models/model_card.h"
#include "core/workflows/models/model_file.h"
#include "core/workflows/training/train.h"
#include "core/workspace/access/duties.h"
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

std::filesystem::path card_of(std::filesystem::path file) { return file.replace_extension(".card.md"); }

} // namespace

void require_model_file(const std::filesystem::path& file) {
    if (lower_case(file.extension().string()) != ".safetensors") {
        throw SettingError("The model's name must end in .safetensors.");
    }
    require_replaceable(file, {"a model of FedCliMask's", {}, R"("covered_by_epsilon":)"});
    require_replaceable(card_of(file), {"a model's card", "# ", "fedclimask predict"});
}

ExportedModel write_model(Workspace& workspace, const Model& model, const std::filesystem::path& file,
                          const std::function<std::string(const CardFacts&)>& card, nlohmann::ordered_json event) {
    if (!model.is_covered) {
        require_officer(workspace, "exporting a model that ε does not cover");
    }
    const std::string bytes = encode_model(model);
    ExportedModel written{
        .card = card_of(file), .sha256 = sha256(bytes), .is_covered = model.is_covered, .privacy = model.privacy};
    event.update({{"covered_by_epsilon", model.is_covered}, {"sha256", written.sha256}});
    const std::string text = card({file.filename().string(), written.sha256});
    Transaction transaction(workspace);
    record_event(workspace, "model", event);
    write_private_files({{file, bytes}, {written.card, text}});
    transaction.commit();
    return written;
}

ExportedModel export_model(Workspace& workspace, std::optional<std::int64_t> key, const std::filesystem::path& file) {
    require_model_file(file);
    const std::int64_t chosen = key ? *key : best_run(workspace);
    const RunResult run = open_run(workspace, chosen);
    const Model model = model_of(workspace, run);
    const auto card = [&](CardFacts facts) {
        facts.is_synthetic = is_of_synthetic_notes(workspace, run);
        return model_card(run, model, facts);
    };
    ExportedModel exported = write_model(workspace, model, file, card, {{"run", chosen}});
    exported.run = chosen;
    return exported;
}

} // namespace fcm
