#include "core/workflows/side_lists.h"

#include "core/records/side_tables.h"
#include "core/workflows/masking_policy.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/images.h"
#include "core/workspace/imports.h"
#include "core/workspace/opt_outs.h"

namespace fcm {

std::int64_t attach_labels(Workspace& workspace, const std::filesystem::path& file, const ReadOptions& reading,
                           std::string_view hospital) {
    const LabelTable table = read_label_table(file, reading);
    Transaction transaction(workspace);
    const auto only = hospital.empty() ? std::nullopt : std::optional(find_hospital(workspace, hospital));
    std::int64_t matched = 0;
    for (const auto& [id, labels] : table.labels) {
        const auto notes = notes_with_id(workspace, table.key == Field::note_id ? IdKind::note : IdKind::patient, id);
        for (const auto& [key, at] : notes) {
            if (!only && at != notes.front().second) {
                throw Error(file.string() +
                            ": one of its ids is in use at two hospitals. Say which hospital it is for.");
            }
            if (only.value_or(at) == at) {
                add_labels(workspace, key, labels);
                ++matched;
            }
        }
    }
    if (matched == 0) {
        throw Error(file.string() + ": none of its ids is that of a note or a patient in the workspace.");
    }
    recount(workspace);
    record_event(workspace, "labels", {{"notes", matched}});
    transaction.commit();
    return matched;
}

OptOutReport change_opt_outs(Project& project, const std::vector<std::string>& patient_ids, Consent consent,
                             const Progress& progress) {
    Workspace& workspace = project.workspace();
    Transaction transaction(workspace);
    const bool adds = consent == Consent::opted_out;
    OptOutReport report{.changed =
                            adds ? add_opt_outs(workspace, patient_ids) : remove_opt_outs(workspace, patient_ids)};
    if (report.changed > 0) {
        update_mask_rules(project, progress, Recheck::always);
        record_event(workspace, adds ? "opt-out" : "opt-in", {{"patients", report.changed}});
    }
    report.patients = static_cast<std::int64_t>(OptOuts(workspace).size());
    report.notes = count_by_status(workspace).at(std::to_underlying(NoteStatus::opted_out));
    report.images = apply_opt_outs_to_images(workspace);
    transaction.commit();
    return report;
}

} // namespace fcm
