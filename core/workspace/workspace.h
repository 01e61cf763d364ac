#pragma once

#include "core/base/database.h"

#include <array>

namespace fcm {

/// A note's row in one workspace. Never reused.
using NoteKey = std::int64_t;

enum class StaffRole : std::uint8_t { reviewer, researcher, officer };
inline constexpr auto staff_role_names =
    std::to_array<std::string_view>({phrase("reviewer"), phrase("researcher"), phrase("officer")});

/// One of the people who can open an encrypted workspace.
struct StaffMember {
    std::int64_t key = 0; ///< 0 for whoever opens one that is not encrypted, which has no roles to keep them to
    std::string name;
    StaffRole role = StaffRole::officer;
};

/// One SQLite file that only its owner can read. Each thread opens its own Workspace.
class Workspace : public Database {
public:
    static constexpr int schema_version = 6;

    /// Opens a workspace that exists, and brings an older one up to date. From then on, whatever it reads is checked
    /// for damage. For an encrypted one, see sign_in.h.
    explicit Workspace(const std::filesystem::path& path);
    /// Makes an empty workspace where there is no file, or an empty one. False if there was something else.
    static bool create(const std::filesystem::path& path);

    /// Who has opened it, as recorded beside approvals and events. Unless it is encrypted, that is the login name.
    [[nodiscard]] const StaffMember& user() const { return user_; }
    [[nodiscard]] bool is_encrypted() const { return user_.key != 0; }

    /// Empty if it was never set.
    std::string setting(std::string_view key);
    void set_setting(std::string_view key, std::string_view value);

    /// The secret behind this workspace's pseudonyms and date shifts.
    std::string pseudonym_key() { return setting("pseudonym_key"); }

private:
    Workspace(const std::filesystem::path& path, std::optional<std::int64_t> member);

    StaffMember user_;
};

/// In ISO 8601, UTC.
std::string current_time();
/// Names that differ only in letter case or spacing are one hospital, or one label.
std::string folded_name(std::string_view name);

} // namespace fcm
