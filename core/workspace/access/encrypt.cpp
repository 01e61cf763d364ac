#include "core/workspace/access/encrypt.h"

#include "core/base/encryption/page_cipher.h"
#include "core/base/encryption/raw_file.h"
#include "core/base/output_file.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/access/staff.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/backup.h"
#include "core/workspace/imports.h"

namespace fcm {
namespace {

/// They mean nothing until the file is encrypted. Returns their slots' numbers.
std::vector<std::int64_t> enter_people(const std::filesystem::path& path, const FirstPeople& people, KeySlots& slots,
                                       const SecretKey& key) {
    Workspace workspace(path);
    const bool had_officer = has_passphrase(workspace);
    if (had_officer) {
        std::ignore = Officer(workspace, people.officer_passphrase);
    }
    Transaction transaction(workspace);
    workspace.run("DELETE FROM staff");
    enter_person(workspace, slots, key, {.name = staff_name(people.officer)}, people.officer_passphrase);
    if (!people.researcher.empty()) {
        enter_person(workspace, slots, key, {.name = staff_name(people.researcher), .role = StaffRole::researcher},
                     people.researcher_passphrase);
    }
    if (!people.recovery_code.empty()) {
        enter_person(workspace, slots, key, {}, people.recovery_code);
    }
    // Otherwise anyone with an older, plain copy could make themselves its officer, and take the ledger over.
    if (!had_officer && last_import(workspace) > 0) {
        set_first_passphrase(workspace, people.officer_passphrase);
    }
    auto numbers = workspace.integers("SELECT slot FROM staff ORDER BY id");
    transaction.commit();
    return numbers;
}

} // namespace

void encrypt_workspace(const std::filesystem::path& path, const FirstPeople& people, const Progress& progress) {
    if (is_encrypted(path)) {
        throw Error(path.string() + ": this workspace is encrypted already.");
    }
    KeySlots slots;
    const auto key = SecretKey::random();
    const auto numbers = enter_people(path, people, slots, *key);
    page_cipher::hold_key(slots, key);

    RawFile old_bytes(path);
    Database old(path);
    old.run("BEGIN EXCLUSIVE");
    if (old.integers("SELECT slot FROM staff ORDER BY id") != numbers) {
        throw Error(path.string() + ": another program is encrypting this workspace.");
    }
    // Under another name, the old file is someone's backup.
    const bool is_only_name = std::filesystem::hard_link_count(path) == 1;
    OutputFile copy(path);
    copy_pages(old, slots, copy, phrase("Encrypting the workspace"), progress);
    copy.finish();

    sign_in(path, people.researcher.empty() ? people.officer_passphrase : people.researcher_passphrase);
    Workspace encrypted(path);
    // Its commit also takes the new file's name to the disk, which must come before the old one is overwritten.
    record_event(encrypted, "encrypted", {{"officer", staff_name(people.officer)}});
    if (is_only_name) {
        old_bytes.overwrite();
    }
}

bool awaits_first_records(const std::filesystem::path& path) {
    if (QFileInfo(path).size() == 0) {
        return true;
    }
    if (is_encrypted(path)) {
        return false;
    }
    Workspace workspace(path);
    return last_import(workspace) == 0;
}

} // namespace fcm
