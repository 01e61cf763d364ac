#include "core/workflows/remote/enrolment.h"

#include "core/base/text.h"
#include "core/network/wire.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/images.h"
#include "core/workspace/ledger.h"
#include "core/workspace/site_journal.h"

namespace fcm {
namespace {

constexpr std::string_view hospital_key = "site_hospital";

void log_enrolment(Workspace& workspace, std::string_view act, Role role, const Membership& membership) {
    record_event(workspace, "federation",
                 {{"act", act},
                  {"role", role},
                  {"name", membership.self().name},
                  {"federation", membership.federation()},
                  {"hub", with_country(membership.hub())},
                  {"hub_fingerprint", read_certificate(membership.authority).fingerprint}});
}

} // namespace

std::filesystem::path member_folder(Workspace& workspace, Role role) { return state_folder(workspace, name_of(role)); }

std::optional<Membership> find_membership(Workspace& workspace, Role role) {
    return load_membership(member_folder(workspace, role));
}

Membership require_membership(Workspace& workspace, Role role) {
    auto membership = find_membership(workspace, role);
    if (!membership) {
        throw Error(fmt::format(
            "{0}: this workspace has not joined a federation in the role of {1}, or did so as another user. "
            "`{1} join` does that, with an invitation.",
            workspace.path().string(), name_of(role)));
    }
    return std::move(*membership);
}

Membership current_membership(Workspace& workspace, Role role, const std::stop_token& stop) {
    Membership membership = require_membership(workspace, role);
    try {
        return membership.is_due_for_renewal() ? renew_membership(member_folder(workspace, role), membership, stop)
                                               : membership;
    } catch (const Unreachable&) {
        // The next call reports that.
        return membership;
    }
}

HospitalRecord site_hospital(Workspace& workspace) {
    auto hospitals = list_screened_hospitals(workspace);
    for (const HospitalRecord& hospital : list_image_hospitals(workspace)) {
        if (!std::ranges::contains(hospitals, hospital.key, &HospitalRecord::key)) {
            hospitals.push_back(hospital);
        }
    }
    const std::string uid = workspace.setting(hospital_key);
    if (uid.empty() && hospitals.size() > 1) {
        throw SettingError("A site serves one hospital. Give hospital as one of: " +
                           join(hospitals | std::views::transform(&HospitalRecord::name), ", ") + ".");
    }
    const auto chosen = uid.empty() ? hospitals.begin() : std::ranges::find(hospitals, uid, &HospitalRecord::uid);
    if (chosen == hospitals.end()) {
        throw Error("The site's hospital has no records. Import some first.");
    }
    return *chosen;
}

void choose_site_hospital(Workspace& workspace, std::string_view hospital) {
    const auto accounts = list_accounts(workspace);
    const std::string uid = std::ranges::find(accounts, find_hospital(workspace, hospital), &Account::key)->uid;
    if (uid != workspace.setting(hospital_key) && find_membership(workspace, Role::site)) {
        throw Error("This workspace is the site of another hospital. Leave its federation first.");
    }
    workspace.set_setting(hospital_key, uid);
}

Membership enrol(Workspace& workspace, const Invitation& invitation, std::string_view hospital, const Detour& detour,
                 const std::stop_token& stop) {
    const auto present = find_membership(workspace, invitation.role);
    if (present && present->authority != invitation.authority) {
        throw Error(fmt::format("This workspace belongs to {}. Leave that federation first.", present->federation()));
    }
    if (invitation.role == Role::site) {
        choose_site_hospital(workspace, hospital.empty() ? site_hospital(workspace).name : hospital);
    }
    Membership joined = join_federation(member_folder(workspace, invitation.role), invitation, detour, stop);
    log_enrolment(workspace, "joined", invitation.role, joined);
    return joined;
}

void leave(Workspace& workspace, Role role) {
    log_enrolment(workspace, "left", role, require_membership(workspace, role));
    if (role == Role::site) {
        SiteJournal(workspace).keep_open(hub_source, {});
    }
    leave_federation(member_folder(workspace, role));
}

} // namespace fcm
