#pragma once

#include "core/privacy/ledger.h"
#include "core/workspace/workspace.h"

namespace fcm {

/// The source of the offers that come through a hub.
inline constexpr std::string_view hub_source = "hub";

/// Beside the workspace's anchor, so that neither a backup nor a copy of the workspace takes its contents along.
std::filesystem::path state_folder(Workspace& workspace, std::string_view purpose);

/// The studies that other computers have offered to a hospital, and how far it has gone in each. It is not in the
/// workspace, so putting an older workspace back takes no step back. It holds only what has left or is about to.
class SiteJournal {
public:
    explicit SiteJournal(Workspace& workspace);
    static bool exists(Workspace& workspace);

    struct Entry {
        std::string offer;
        std::string time; ///< When it first came
        bool is_open = true;
        std::int64_t steps = 0;
        std::int64_t replies = 0;
        std::string self; ///< The site's name in it. Empty in an entry from release 0.1.0.
    };

    /// `source` is the way that it came. False if it was begun and has since been closed, which is for good.
    bool remember(std::string_view hash, std::string_view offer, std::string_view source, std::string_view self);
    /// Closes the source's other offers. It forgets those that were never begun, and the secrets of the rest.
    void keep_open(std::string_view source, const std::vector<std::string>& hashes);
    /// The open ones and then the latest others, each the newest first. With the start of a `hash`, those that have it.
    std::vector<Entry> entries(std::string_view hash = {});
    /// The hashes of the source's latest closed offers in which it took a step.
    std::vector<std::string> trained_in(std::string_view source);
    /// Random, and the same for as long as the offer is open.
    std::string mask_seed(std::string_view hash);

    struct Position {
        std::int64_t last_import = 0; ///< The newest import that the study may read
        std::int64_t commits = 0;
        std::string memory;
        std::string outgoing;
    };

    /// Call it before the charge. It does nothing the second time.
    void begin(std::string_view hash, std::int64_t last_import, ChargeId charge);
    /// None unless it has begun on this computer.
    std::optional<Position> position(std::string_view hash);
    /// Durable when it returns. Throws Error if the offer is closed, or unless there have been exactly `commits`
    /// before, as when a second process serves the same study.
    void commit(std::string_view hash, std::int64_t commits, Task task, std::int64_t steps, std::string_view memory,
                std::string_view outgoing);

    struct Replies {
        Task task = Task::describe;
        std::int64_t messages = 0;
        std::int64_t bytes = 0;
    };
    /// Release 0.1.0 did not record these.
    std::vector<Replies> replies(std::string_view hash);

    /// Calls `settle` for each closed offer that was begun, until it has once returned.
    void
    settle_each(const std::function<void(std::string_view offer, ChargeId charge, std::string_view memory)>& settle);

private:
    Database database_;
};

} // namespace fcm
