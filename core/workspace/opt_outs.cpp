#include "core/workspace/opt_outs.h"

#include "core/base/spelling.h"

namespace fcm {
namespace {

std::int64_t run_for_each(Workspace& workspace, std::string_view sql, const std::vector<std::string>& patient_ids) {
    std::int64_t changed = 0;
    for (const auto& id : patient_ids) {
        const auto key = patient_key(id);
        changed += key.empty() ? 0 : workspace.run(sql, key);
    }
    return changed;
}

} // namespace

OptOuts::OptOuts(Workspace& workspace) {
    for (auto rows = workspace.query("SELECT patient FROM opt_outs"); rows.next();) {
        patients_.insert(rows.text(0));
    }
}

bool OptOuts::covers(const Note& note) const {
    const auto is_listed = [&](const KnownIdentifier& known) {
        return known.kind == KnownIdentifier::Kind::id && patients_.contains(patient_key(known.value));
    };
    return !patients_.empty() &&
           (patients_.contains(patient_key(note.patient_id)) || std::ranges::any_of(note.identifiers, is_listed));
}

std::int64_t add_opt_outs(Workspace& workspace, const std::vector<std::string>& patient_ids) {
    return run_for_each(workspace, "INSERT OR IGNORE INTO opt_outs VALUES (?)", patient_ids);
}

std::int64_t remove_opt_outs(Workspace& workspace, const std::vector<std::string>& patient_ids) {
    return run_for_each(workspace, "DELETE FROM opt_outs WHERE patient = ?", patient_ids);
}

} // namespace fcm
