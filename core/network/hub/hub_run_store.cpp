#include "core/network/hub/hub_run.h"
#include "core/network/wire.h"

// Writing a run to the hub's store.

namespace fcm {
namespace {

void keep_awaited_requests(Database& database, std::int64_t run, const Coordinator& coordinator,
                           const std::vector<Coordinator::Outgoing>& new_requests) {
    std::set<std::int64_t> awaited;
    for (int site = 0; site < std::ssize(coordinator.members()); ++site) {
        if (const auto request = coordinator.awaited(site)) {
            awaited.insert(request->sequence);
        }
    }
    std::set<std::int64_t> stored;
    for (const auto sequence : database.integers("SELECT sequence FROM requests WHERE run = ?", run)) {
        if (awaited.contains(sequence)) {
            stored.insert(sequence);
        } else {
            database.run("DELETE FROM requests WHERE run = ? AND sequence = ?", run, sequence);
        }
    }
    for (const auto& request : new_requests) {
        if (stored.insert(request.sequence).second) {
            database.run("INSERT INTO requests VALUES (?, ?, ?)", run, request.sequence, Blob{*request.bytes});
        }
    }
}

} // namespace

void HubRun::store(double now, const std::vector<Coordinator::Outgoing>& requests) {
    const auto updates = run_ ? run_->take_updates(now - status_.started_at) : std::vector<SiteUpdate>();
    // A reply that only waits for the rest of its round is not stored: its site can give it again.
    if (!std::exchange(is_changed_, false) && requests.empty() && updates.empty()) {
        return;
    }
    Database& database = registry_->database();
    const std::int64_t id = status_.id;
    Transaction transaction(database);
    database.run("UPDATE runs SET is_open = ?, status = ? WHERE id = ?", is_open(),
                 nlohmann::json(is_open() ? status_ : status()).dump(), id);
    for (const SiteUpdate& update : updates) {
        database.run("INSERT INTO updates VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, update.site, update.round,
                     update.staleness, update.weight, update.asked_at, update.arrived_at, update.bytes, update.outcome);
    }
    if (run_ && is_open()) {
        database.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?)", id, Blob{run_->save()});
        keep_awaited_requests(database, id, run_->coordinator(), requests);
    } else if (run_) {
        database.run("INSERT INTO results VALUES (?, ?)", id, save_run(result(now)));
        database.run("DELETE FROM snapshots WHERE run = ?", id);
        database.run("DELETE FROM requests WHERE run = ?", id);
    }
    transaction.commit();
}

std::vector<SiteUpdate> stored_updates(Database& database, std::int64_t run, std::int64_t skipped) {
    std::vector<SiteUpdate> updates;
    auto rows = database.query("SELECT site, round, staleness, weight, asked_at, arrived_at, bytes, outcome"
                               " FROM updates WHERE run = ? ORDER BY id LIMIT -1 OFFSET ?",
                               run, skipped);
    while (rows.next()) {
        updates.push_back({.site = static_cast<int>(rows.integer(0)),
                           .round = static_cast<int>(rows.integer(1)),
                           .staleness = static_cast<int>(rows.integer(2)),
                           .weight = rows.real(3),
                           .asked_at = rows.real(4),
                           .arrived_at = rows.real(5),
                           .bytes = rows.integer(6),
                           .outcome = static_cast<SiteUpdate::Outcome>(rows.integer(7))});
    }
    return updates;
}

} // namespace fcm
