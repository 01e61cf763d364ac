#include "core/workspace/site_journal.h"

#include "core/base/digest.h"
#include "core/base/error.h"
#include "core/base/private_files.h"
#include "core/workspace/anchor.h"

namespace fcm {
namespace {

constexpr std::size_t seed_bytes = 32;
constexpr int most_listed = 100;

constexpr auto* schema = R"(
PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST;
CREATE TABLE IF NOT EXISTS offers (
    hash TEXT PRIMARY KEY, source TEXT NOT NULL, time TEXT NOT NULL, is_open INTEGER NOT NULL, mask_seed BLOB NOT NULL,
    offer TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS positions (
    hash TEXT PRIMARY KEY, last_import INTEGER NOT NULL, commits INTEGER NOT NULL, steps INTEGER NOT NULL,
    memory BLOB NOT NULL, outgoing BLOB NOT NULL);
)";

} // namespace

std::filesystem::path state_folder(Workspace& workspace, std::string_view purpose) {
    const auto anchor = Anchor(workspace).path();
    return anchor.parent_path().parent_path() / purpose / anchor.stem();
}

SiteJournal::SiteJournal(Workspace& workspace)
    : database_(touch_private_file(state_folder(workspace, "site") / "journal.db"), "site's journal") {
    database_.run_script(schema);
}

void SiteJournal::remember(std::string_view hash, std::string_view offer, std::string_view source) {
    database_.run("INSERT INTO offers VALUES (?1, ?2, ?3, 1, ?4, ?5) ON CONFLICT DO UPDATE"
                  " SET is_open = 1, mask_seed = ?4 WHERE NOT is_open",
                  hash, source, current_time(), Blob{random_bytes(seed_bytes)}, offer);
}

void SiteJournal::keep_open(std::string_view source, const std::vector<std::string>& hashes) {
    Transaction transaction(database_);
    database_.run("UPDATE offers SET is_open = 0, mask_seed = x'' WHERE source = ? AND is_open"
                  " AND hash NOT IN (SELECT value FROM json_each(?))",
                  source, nlohmann::json(hashes).dump());
    database_.run("DELETE FROM offers WHERE NOT is_open AND hash NOT IN (SELECT hash FROM positions)");
    // The answer to a question is kept, so that to ask it again gets no second one.
    database_.run("UPDATE positions SET outgoing = x'' WHERE length(memory) > 0 AND length(outgoing) > 0"
                  " AND hash IN (SELECT hash FROM offers WHERE NOT is_open)");
    transaction.commit();
}

std::vector<SiteJournal::Entry> SiteJournal::entries() {
    std::vector<Entry> entries;
    auto rows = database_.query("SELECT offer, time, is_open, steps FROM offers LEFT JOIN positions USING (hash)"
                                " ORDER BY is_open DESC, offers.rowid DESC LIMIT ?",
                                most_listed);
    while (rows.next()) {
        entries.push_back({rows.text(0), rows.text(1), rows.integer(2) != 0, rows.integer(3)});
    }
    return entries;
}

std::string SiteJournal::mask_seed(std::string_view hash) {
    auto row = database_.query("SELECT mask_seed FROM offers WHERE hash = ? AND is_open", hash);
    if (!row.next()) {
        throw Error("The study has ended.");
    }
    return row.text(0);
}

void SiteJournal::begin(std::string_view hash, std::int64_t last_import) {
    database_.run("INSERT OR IGNORE INTO positions VALUES (?, ?, 0, 0, x'', x'')", hash, last_import);
}

std::optional<SiteJournal::Position> SiteJournal::position(std::string_view hash) {
    auto row = database_.query("SELECT last_import, commits, memory, outgoing FROM positions WHERE hash = ?", hash);
    return row.next() ? std::optional(Position{row.integer(0), row.integer(1), row.text(2), row.text(3)})
                      : std::nullopt;
}

void SiteJournal::commit(std::string_view hash, std::int64_t commits, std::int64_t steps, std::string_view memory,
                         std::string_view outgoing) {
    if (database_.run("UPDATE positions SET commits = commits + 1, steps = ?, memory = ?, outgoing = ?"
                      " WHERE hash = ? AND commits = ?",
                      steps, Blob{memory}, Blob{outgoing}, hash, commits) == 0) {
        throw Error("Another program has answered in this study meanwhile.");
    }
}

} // namespace fcm
