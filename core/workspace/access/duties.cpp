#include "core/workspace/access/duties.h"

#include "core/base/error.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/officer.h"

namespace fcm {
namespace {

/// An officer may have changed it, or removed them, since the workspace was opened.
void require_same_role(Workspace& workspace) {
    if (workspace.is_encrypted() && staff_member(workspace, workspace.user().key).role != workspace.user().role) {
        throw Error("Your role has changed. Open the workspace again.");
    }
}

} // namespace

bool has_duty(const StaffMember& member, Duty duty) {
    return member.role != (duty == Duty::read_notes ? StaffRole::researcher : StaffRole::reviewer);
}

void require_duty(const Workspace& workspace, Duty duty) {
    if (has_duty(workspace.user(), duty)) {
        return;
    }
    if (duty == Duty::read_notes) {
        throw Error(
            fmt::format("{} is a researcher here. Only a reviewer or an officer may read or review patients' records.",
                        workspace.user().name));
    }
    throw Error(
        fmt::format("{} is a reviewer here. Only a researcher or an officer may run a study.", workspace.user().name));
}

void require_officer(Workspace& workspace, std::string_view act) {
    require_same_role(workspace);
    if (workspace.user().role == StaffRole::officer) {
        return;
    }
    const auto passphrase = prompts().of_officer ? prompts().of_officer() : std::nullopt;
    if (!passphrase) {
        throw Error(fmt::format(
            "This needs the privacy officer: {}. They can give their passphrase in `FEDCLIMASK_PASSPHRASE`.", act));
    }
    Officer(workspace, *passphrase).record("countersigned", {{"act", act}});
}

void record_reading(Workspace& workspace, std::string_view what, nlohmann::json details) {
    require_same_role(workspace);
    require_duty(workspace, Duty::read_notes);
    if (workspace.is_encrypted()) {
        details["what"] = what;
        record_event(workspace, "read", details);
    }
}

} // namespace fcm
