#pragma once

#include "app/cli/passphrase.h"
#include "core/workspace/officer.h"

namespace fcm::cli {

/// The passphrase, and who decides and why.
struct OfficerOptions {
    PassphraseSource passphrase;
    Signature signature;

    void add_to(Command command) {
        passphrase.add_to(command);
        command.option("--by", signature.by, "Who decides, for the record (default: the login name)");
        command.option("--reason", signature.reason, "Why, for the record. It stays in this workspace.");
    }

    [[nodiscard]] Officer officer(Workspace& workspace) const {
        if (auto own = Officer::signed_in(workspace, signature); own && !passphrase.is_given()) {
            return std::move(*own);
        }
        return {workspace, has_passphrase(workspace) ? passphrase.read("Privacy officer's passphrase") : "", signature};
    }
};

} // namespace fcm::cli
