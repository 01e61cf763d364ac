#include "core/workspace/access/sign_in.h"

#include "core/base/digest.h"
#include "core/base/encryption/keychain.h"
#include "core/base/encryption/page_cipher.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/workspace/access/recovery_code.h"

namespace fcm {
namespace {

/// Who has signed in, by the salt of the workspace.
class SignedIn {
public:
    static SignedIn& here() {
        static SignedIn people;
        return people;
    }

    std::optional<std::int64_t> at(const KeySlots& slots) {
        const std::scoped_lock lock(mutex_);
        const auto found = members_.find(slots.salt());
        return found == members_.end() ? std::nullopt : std::optional(found->second);
    }

    void set(const KeySlots& slots, std::int64_t member) {
        const std::scoped_lock lock(mutex_);
        members_[slots.salt()] = member;
    }

    void keep_only(std::string_view salt) {
        const std::scoped_lock lock(mutex_);
        std::erase_if(members_, [&](const auto& entry) { return entry.first != salt; });
    }

private:
    std::mutex mutex_;
    std::map<std::string, std::int64_t> members_;
};

KeySlots slots_of(const std::filesystem::path& workspace) {
    auto slots = KeySlots::of(workspace);
    if (!slots) {
        throw Error(
            workspace.string() +
            ": this workspace is not encrypted, so it has no people and no passphrases. `encrypt` changes that.");
    }
    return std::move(*slots);
}

std::string keychain_id(const std::filesystem::path& workspace) { return to_hex(slots_of(workspace).salt()); }

} // namespace

bool is_encrypted(const std::filesystem::path& workspace) { return KeySlots::of(workspace).has_value(); }

std::optional<StaffMember> owner_of(const std::filesystem::path& workspace, std::string_view passphrase) {
    const KeySlots slots = slots_of(workspace);
    auto opened = slots.open(passphrase);
    if (const auto code = as_recovery_code(passphrase); !opened && code) {
        opened = slots.open(*code);
    }
    if (!opened) {
        return std::nullopt;
    }
    page_cipher::hold_key(slots, opened->key);
    Database database(workspace);
    return database.integer("SELECT id FROM staff WHERE slot = ?", opened->slot).transform([&](std::int64_t key) {
        return staff_member(database, key);
    });
}

StaffMember sign_in(const std::filesystem::path& workspace, std::string_view passphrase) {
    auto member = owner_of(workspace, passphrase);
    if (!member) {
        throw Error(workspace.string() +
                    ": that is neither the passphrase of one of its people, nor its recovery code.");
    }
    SignedIn::here().set(slots_of(workspace), member->key);
    return std::move(*member);
}

bool sign_in_unasked(const std::filesystem::path& workspace) {
    const auto slots = KeySlots::of(workspace);
    if (!slots || SignedIn::here().at(*slots)) {
        return true;
    }
    if (const auto given = given_passphrase()) {
        sign_in(workspace, *given);
        return true;
    }
    const auto member = keychain::find(keychain_id(workspace)).and_then(std::bind_front(owner_of, workspace));
    if (member) {
        SignedIn::here().set(*slots, member->key);
    }
    return member.has_value();
}

void sign_out_of_others(const std::filesystem::path& workspace) {
    const auto slots = KeySlots::of(workspace);
    const std::string salt = slots ? slots->salt() : "";
    SignedIn::here().keep_only(salt);
    page_cipher::drop_keys_but(salt);
}

std::string passphrase_in(const std::filesystem::path& file) {
    const auto text = QString::fromStdString(read_file(file)).remove(QChar::ByteOrderMark).toStdString();
    return text.substr(0, text.find_first_of("\r\n"));
}

std::optional<std::string> given_passphrase() {
    if (!qEnvironmentVariableIsEmpty(passphrase_file_variable)) {
        return passphrase_in(qEnvironmentVariable(passphrase_file_variable).toStdString());
    }
    // An empty one counts, so that a script which failed to fetch it gets an error and no plain workspace.
    return qEnvironmentVariableIsSet(passphrase_variable) ? std::optional(qgetenv(passphrase_variable).toStdString())
                                                          : std::nullopt;
}

void remember_passphrase(const std::filesystem::path& workspace, std::string_view passphrase) {
    keychain::store(keychain_id(workspace), "FedCliMask: " + workspace.filename().string(), std::string(passphrase));
}

bool forget_passphrase(const std::filesystem::path& workspace) { return keychain::remove(keychain_id(workspace)); }

Prompts& prompts() {
    static Prompts set;
    return set;
}

std::optional<std::int64_t> require_signed_in(const std::filesystem::path& workspace) {
    const auto slots = KeySlots::of(workspace);
    if (!slots) {
        return std::nullopt;
    }
    if (!sign_in_unasked(workspace)) {
        const auto typed = prompts().to_open ? prompts().to_open(workspace) : std::nullopt;
        if (!typed) {
            throw Error(workspace.string() + ": this workspace is encrypted, and needs a passphrase. Set "
                                             "FEDCLIMASK_WORKSPACE_PASSPHRASE, or give --workspace-passphrase-file.");
        }
        sign_in(workspace, *typed);
    }
    return SignedIn::here().at(*slots);
}

StaffMember staff_member(Database& workspace, std::int64_t key) {
    auto row = workspace.query("SELECT name, role FROM staff WHERE id = ?", key);
    if (!row.next()) {
        throw Error(workspace.path().string() + ": you are no longer one of this workspace's people.");
    }
    return {key, row.text(0), static_cast<StaffRole>(row.integer(1))};
}

} // namespace fcm
