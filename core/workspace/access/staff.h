#pragma once

#include "core/base/encryption/key_slots.h"
#include "core/workspace/officer.h"

// The people of an encrypted workspace. Each change is logged, and throws Error if the workspace is not encrypted.

namespace fcm {

/// By name, without the recovery code.
std::vector<StaffMember> list_staff(Workspace& workspace);
bool has_recovery_code(Workspace& workspace);

void add_person(Officer& officer, std::string_view name, StaffRole role, std::string_view passphrase);
/// The last officer can be neither given another role nor removed.
void change_role(Officer& officer, std::string_view name, StaffRole role);
void remove_person(Officer& officer, std::string_view name);
/// For someone who has forgotten theirs.
void reset_passphrase(Officer& officer, std::string_view name, std::string_view passphrase);
/// Of whoever has the `present` one. Returns them.
StaffMember change_passphrase(Workspace& workspace, std::string_view present, std::string_view passphrase);
/// Any earlier one stops working.
std::string renew_recovery_code(Officer& officer);

/// After so long without a key or a click, the window locks.
int idle_minutes(Workspace& workspace);
void set_idle_minutes(Officer& officer, int minutes);

/// The row and the slot of a new person, or of the recovery code if `name` is empty. The caller writes the slots.
void enter_person(Workspace& workspace, KeySlots& slots, const SecretKey& key, const StaffMember& person,
                  std::string_view passphrase);
/// Throws SettingError for one that is empty or too long.
std::string staff_name(std::string_view typed);

} // namespace fcm
