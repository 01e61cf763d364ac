#include "core/workspace/access/staff.h"

#include "core/base/encryption/page_cipher.h"
#include "core/federation/run/party.h"
#include "core/privacy/checks.h"
#include "core/workspace/access/recovery_code.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/audit_log.h"

namespace fcm {
namespace {

constexpr std::string_view recovery_name = "Recovery code";
constexpr std::string_view idle_key = "idle_minutes";

void require_encrypted(const Workspace& workspace) {
    if (!workspace.is_encrypted()) {
        throw Error(
            workspace.path().string() +
            ": this workspace is not encrypted, so it has no people and no passphrases. `encrypt` changes that.");
    }
}

std::string_view name_of(StaffRole role) { return staff_role_names.at(std::to_underlying(role)); }

StaffMember find_person(Workspace& workspace, std::string_view name) {
    const auto key =
        workspace.integer("SELECT id FROM staff WHERE folded_name = ? AND folded_name != ''", folded_name(name));
    if (!key) {
        throw Error(fmt::format("Nobody in this workspace is called \"{}\".", printable(name)));
    }
    return staff_member(workspace, *key);
}

std::int64_t add_slot(KeySlots& slots, const SecretKey& key, std::string_view passphrase) {
    check_passphrase(passphrase);
    const auto slot = slots.add(passphrase, key);
    if (!slot) {
        throw SettingError("That passphrase cannot be used here. Choose another.");
    }
    return *slot;
}

KeySlots slots_in_use(Workspace& workspace) {
    KeySlots slots = KeySlots::of(workspace.path()).value();
    slots.keep_only(workspace.integers("SELECT slot FROM staff"));
    return slots;
}

/// A slot is on the disk before any row names it, and stays until none does. So a crash locks nobody out.
void change_staff(Workspace& workspace, const std::function<void(KeySlots&, const SecretKey&)>& change) {
    require_encrypted(workspace);
    Transaction transaction(workspace);
    KeySlots slots = slots_in_use(workspace);
    change(slots, *page_cipher::held_key(slots));
    if (!std::ranges::contains(list_staff(workspace), StaffRole::officer, &StaffMember::role)) {
        throw Error("A workspace needs an officer. Make someone else one first.");
    }
    slots.write_to(workspace.path());
    transaction.commit();
    const Transaction keeps_others_out(workspace);
    slots_in_use(workspace).write_to(workspace.path());
}

void give_passphrase(Workspace& workspace, KeySlots& slots, const SecretKey& key, const StaffMember& person,
                     std::string_view passphrase) {
    workspace.run("UPDATE staff SET slot = ? WHERE id = ?", add_slot(slots, key, passphrase), person.key);
}

} // namespace

std::string staff_name(std::string_view typed) {
    std::string name = checked_name(phrase("The name"), typed);
    require_setting(folded_name(name) != folded_name(recovery_name), "That name is kept for the recovery code.");
    return name;
}

void enter_person(Workspace& workspace, KeySlots& slots, const SecretKey& key, const StaffMember& person,
                  std::string_view passphrase) {
    if (workspace.integer("SELECT 1 FROM staff WHERE folded_name = ?", folded_name(person.name))) {
        throw SettingError(fmt::format("Someone in this workspace is called {} already.", person.name));
    }
    workspace.run("INSERT INTO staff VALUES (NULL, ?, ?, ?, ?)", person.name.empty() ? recovery_name : person.name,
                  folded_name(person.name), person.role, add_slot(slots, key, passphrase));
}

std::vector<StaffMember> list_staff(Workspace& workspace) {
    require_encrypted(workspace);
    return workspace.integers("SELECT id FROM staff WHERE folded_name != '' ORDER BY folded_name") |
           std::views::transform([&](std::int64_t key) { return staff_member(workspace, key); }) |
           std::ranges::to<std::vector>();
}

bool has_recovery_code(Workspace& workspace) {
    return workspace.integer("SELECT 1 FROM staff WHERE folded_name = ''").has_value();
}

void add_person(Officer& officer, std::string_view name, StaffRole role, std::string_view passphrase) {
    const StaffMember person{.name = staff_name(name), .role = role};
    change_staff(officer.workspace(), [&](KeySlots& slots, const SecretKey& key) {
        enter_person(officer.workspace(), slots, key, person, passphrase);
        officer.record("people", {{"act", "added"}, {"name", person.name}, {"role", name_of(role)}});
    });
}

void change_role(Officer& officer, std::string_view name, StaffRole role) {
    change_staff(officer.workspace(), [&](KeySlots&, const SecretKey&) {
        const StaffMember person = find_person(officer.workspace(), name);
        officer.workspace().run("UPDATE staff SET role = ? WHERE id = ?", role, person.key);
        officer.record("people", {{"act", "role changed"}, {"name", person.name}, {"role", name_of(role)}});
    });
}

void remove_person(Officer& officer, std::string_view name) {
    change_staff(officer.workspace(), [&](KeySlots&, const SecretKey&) {
        const StaffMember person = find_person(officer.workspace(), name);
        if (person.key == officer.workspace().user().key) {
            throw Error("Nobody can remove themselves. Let another officer open the workspace.");
        }
        officer.workspace().run("DELETE FROM staff WHERE id = ?", person.key);
        officer.record("people", {{"act", "removed"}, {"name", person.name}});
    });
}

void reset_passphrase(Officer& officer, std::string_view name, std::string_view passphrase) {
    change_staff(officer.workspace(), [&](KeySlots& slots, const SecretKey& key) {
        const StaffMember person = find_person(officer.workspace(), name);
        give_passphrase(officer.workspace(), slots, key, person, passphrase);
        officer.record("people", {{"act", "passphrase reset"}, {"name", person.name}});
    });
}

StaffMember change_passphrase(Workspace& workspace, std::string_view present, std::string_view passphrase) {
    const auto person = owner_of(workspace.path(), present);
    if (!person || person->name == recovery_name) {
        throw Error("That is not the present passphrase of anyone here.");
    }
    change_staff(workspace, [&](KeySlots& slots, const SecretKey& key) {
        give_passphrase(workspace, slots, key, *person, passphrase);
        record_event(workspace, "people", {{"act", "passphrase changed"}, {"name", person->name}});
    });
    return *person;
}

std::string renew_recovery_code(Officer& officer) {
    Workspace& workspace = officer.workspace();
    std::string code = make_recovery_code();
    change_staff(workspace, [&](KeySlots& slots, const SecretKey& key) {
        if (const auto row = workspace.integer("SELECT id FROM staff WHERE folded_name = ''")) {
            give_passphrase(workspace, slots, key, {.key = *row}, code);
        } else {
            enter_person(workspace, slots, key, {}, code);
        }
        officer.record("people", {{"act", "recovery code renewed"}});
    });
    return code;
}

int idle_minutes(Workspace& workspace) {
    constexpr int usual = 10;
    const std::string stored = workspace.setting(idle_key);
    return stored.empty() ? usual : std::stoi(stored);
}

void set_idle_minutes(Officer& officer, int minutes) {
    constexpr int working_day = 8 * 60;
    require_encrypted(officer.workspace());
    check_range(phrase("The minutes until the window locks"), minutes, 1, working_day);
    Transaction transaction(officer.workspace());
    officer.workspace().set_setting(idle_key, std::to_string(minutes));
    officer.record("people", {{"act", "idle time changed"}, {"minutes", minutes}});
    transaction.commit();
}

} // namespace fcm
