#pragma once

#include "core/network/member/membership.h"
#include "core/workspace/catalogue.h"

// A workspace's place in a federation: as one hospital's site, as an operator's desk, or as both.

namespace fcm {

/// Where the key is kept. It is in the user's state folder, so it never travels with the workspace.
std::filesystem::path member_folder(Workspace& workspace, Role role);

std::optional<Membership> find_membership(Workspace& workspace, Role role);
/// Throws Error, saying how to join, if there is none.
Membership require_membership(Workspace& workspace, Role role);

/// The same, with its certificate renewed first if that is due and the hub can be reached.
Membership current_membership(Workspace& workspace, Role role, const std::stop_token& stop = {});

/// In the invitation's role. `hospital` is whose notes a site serves; it is needed if the workspace has several.
Membership enrol(Workspace& workspace, const Invitation& invitation, std::string_view hospital = {},
                 const Detour& detour = {}, const std::stop_token& stop = {});
void leave(Workspace& workspace, Role role);

/// The one that was chosen, or else the only one. Throws Error if that leaves none.
HospitalRecord site_hospital(Workspace& workspace);
/// Throws Error while a site is enrolled for another.
void choose_site_hospital(Workspace& workspace, std::string_view hospital);

} // namespace fcm
