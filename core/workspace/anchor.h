#pragma once

#include "core/workspace/workspace.h"

namespace fcm {

/// How a workspace compares with its anchor.
enum class Standing : std::uint8_t {
    current,
    unanchored, ///< This user has no anchor for it: it came from another computer or account
    copy,       ///< The anchor belongs to another file
    behind,     ///< It lacks what the anchor has: an older file was put back, or rows were edited
};
inline constexpr auto standing_names = std::to_array<std::string_view>({"current", "unanchored", "copy", "behind"});

/// In a sentence; empty for `current`.
std::string_view describe(Standing standing);

/// A small database in the user's state folder that repeats a workspace's ledger and the end of its audit log. It is
/// attached to the workspace's connection, so one transaction changes both files or neither. It holds no note text.
class Anchor {
public:
    explicit Anchor(Workspace& workspace);

    [[nodiscard]] Standing standing() const;
    /// Whether the workspace has everything that the anchor has seen. True without an anchor.
    [[nodiscard]] bool is_covered() const;
    /// The number of the last event that the anchor has seen, or 0.
    [[nodiscard]] std::int64_t last_event() const;
    /// The officer's, hashed, or empty. The anchor's counts first, so an older file brings back no older passphrase.
    [[nodiscard]] std::string passphrase_hash() const;

    // The rest need a transaction.

    void set_passphrase_hash(std::string_view hash);
    /// Makes an anchor if there is none. False if the state folder cannot be written.
    bool create();
    /// Ties the anchor to this file, and to the last event of its log.
    void follow_log();
    void save_ledger();
    /// Adds to the workspace the charges that only the anchor has, and takes the anchor's budgets.
    void restore_ledger();

    [[nodiscard]] std::filesystem::path path() const;

private:
    bool attach();

    Workspace* workspace_;
    bool exists_ = false;
};

} // namespace fcm
