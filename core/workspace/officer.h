#pragma once

#include "core/workspace/ledger.h"
#include <nlohmann/json_fwd.hpp>

namespace fcm {

inline constexpr int shortest_passphrase = 8;

/// Throws SettingError if it is too short.
void check_passphrase(std::string_view passphrase);

/// An encrypted workspace always has: that of each of its officers.
bool has_passphrase(Workspace& workspace);
/// Throws Error if there is one already.
void set_first_passphrase(Workspace& workspace, std::string_view passphrase);

/// Who decides, and why. It stays in the workspace's log.
struct Signature {
    std::string by; ///< By default the login name, or in an encrypted workspace the officer's
    std::string reason;
};

/// What only the privacy officer may do. Each act is logged. An empty `hospital` stands for all of them.
class Officer {
public:
    /// Throws Error unless this is the passphrase. A wrong one is logged.
    Officer(Workspace& workspace, std::string_view passphrase, const Signature& signature = {});

    /// Whoever has opened an encrypted workspace, if they are an officer. Otherwise none.
    static std::optional<Officer> signed_in(Workspace& workspace, const Signature& signature = {});

    void change_passphrase(std::string_view passphrase);
    /// What is left unset stays. An infinite ε lifts the cap.
    void set_budget(std::string_view hospital, std::optional<double> epsilon, std::optional<double> delta);
    /// Approval::none withdraws it. A run without privacy is only ever approved once.
    void approve(std::string_view hospital, Exception exception, Approval approval);

    /// States that the hospitals so far number their patients separately, so that a shared id carries no spending from
    /// one to another. A shared note, image or national id still does.
    void separate_patients();

    /// Makes this file the one that may spend. It takes over every charge that this computer knows of, and books what
    /// the officer says was spent elsewhere. Approvals lapse. Returns the number of charges that came back.
    std::int64_t reconcile(double epsilon_elsewhere = 0, double delta_elsewhere = 0);

    /// Logs an act, with the signature.
    void record(std::string_view event, nlohmann::json details);

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }
    [[nodiscard]] const Signature& signature() const { return signature_; }

private:
    Officer(Workspace& workspace, const StaffMember& officer, const Signature& signature);

    Workspace* workspace_;
    std::string name_;
    Signature signature_;
};

} // namespace fcm
