#pragma once

#include "core/base/database.h"

namespace fcm {

/// A note's row in one workspace. Never reused.
using NoteKey = std::int64_t;

/// One SQLite file that only its owner can read. Each thread opens its own Workspace.
class Workspace : public Database {
public:
    static constexpr int schema_version = 5;

    /// Opens a workspace that exists, and brings an older one up to date. From then on, whatever it reads is checked
    /// for damage.
    explicit Workspace(const std::filesystem::path& path);
    /// Makes an empty workspace where there is no file, or an empty one. False if there was something else.
    static bool create(const std::filesystem::path& path);

    /// Empty if it was never set.
    std::string setting(std::string_view key);
    void set_setting(std::string_view key, std::string_view value);

    /// The secret behind this workspace's pseudonyms and date shifts.
    std::string pseudonym_key() { return setting("pseudonym_key"); }
};

/// The login name, as recorded beside approvals and events.
std::string current_user();
/// In ISO 8601, UTC.
std::string current_time();
/// Names that differ only in letter case or spacing are one hospital, or one label.
std::string folded_name(std::string_view name);

} // namespace fcm
