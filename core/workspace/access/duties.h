#pragma once

#include "core/workspace/workspace.h"

#include <nlohmann/json.hpp>

// What each role may do in an encrypted workspace. These are the programs' own rules: everyone's passphrase opens the
// same key, so they do not stop someone who brings another program. A workspace that is not encrypted has no roles.

namespace fcm {

enum class Duty : std::uint8_t {
    read_notes,  ///< As written, with names and ids, and review them: a reviewer's
    run_studies, ///< Train, count, describe and ask other sites: a researcher's
};

/// An officer has every duty.
bool has_duty(const StaffMember& member, Duty duty);
void require_duty(const Workspace& workspace, Duty duty);

/// Before an `act` that loosens privacy, such as "export notes that nobody has approved". Anyone else needs an officer
/// to give their passphrase, which is logged. Call it outside a transaction, since it may wait for that.
void require_officer(Workspace& workspace, std::string_view act);

/// Requires the duty to read, and logs that the user has read `what`: "note", "timeline", "candidates"... `details`
/// may have the numbers of notes, but never a patient's id.
void record_reading(Workspace& workspace, std::string_view what, nlohmann::json details = nlohmann::json::object());

} // namespace fcm
