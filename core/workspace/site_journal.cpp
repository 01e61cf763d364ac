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
PRAGMA secure_delete = FAST;
CREATE TABLE IF NOT EXISTS offers (
    hash TEXT PRIMARY KEY, source TEXT NOT NULL, time TEXT NOT NULL, is_open INTEGER NOT NULL, mask_seed BLOB NOT NULL,
    offer TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS positions (
    hash TEXT PRIMARY KEY, last_import INTEGER NOT NULL, commits INTEGER NOT NULL, steps INTEGER NOT NULL,
    memory BLOB NOT NULL, outgoing BLOB NOT NULL);
)";

constexpr auto* to_version_2 = R"(
ALTER TABLE offers ADD COLUMN self TEXT NOT NULL DEFAULT '';
ALTER TABLE positions ADD COLUMN unsettled_charge INTEGER;
CREATE TABLE replies (
    hash TEXT, task INTEGER, messages INTEGER NOT NULL, bytes INTEGER NOT NULL, PRIMARY KEY (hash, task)) WITHOUT ROWID;
PRAGMA user_version = 2;
)";

std::filesystem::path journal_file(Workspace& workspace) { return state_folder(workspace, "site") / "journal.db"; }

} // namespace

std::filesystem::path state_folder(Workspace& workspace, std::string_view purpose) {
    const auto anchor = Anchor(workspace).path();
    return anchor.parent_path().parent_path() / purpose / anchor.stem();
}

SiteJournal::SiteJournal(Workspace& workspace)
    : database_(touch_private_file(journal_file(workspace)), "site's journal") {
    database_.use_rollback_journal();
    database_.run_script(schema);
    const auto is_older = [this] { return database_.integer("PRAGMA user_version") < 2; };
    if (is_older()) {
        Transaction transaction(database_);
        database_.run_script(is_older() ? to_version_2 : "");
        transaction.commit();
    }
}

bool SiteJournal::exists(Workspace& workspace) { return std::filesystem::exists(journal_file(workspace)); }

bool SiteJournal::remember(std::string_view hash, std::string_view offer, std::string_view source,
                           std::string_view self) {
    database_.run("INSERT OR IGNORE INTO offers VALUES (?, ?, ?, 1, ?, ?, ?)", hash, source, current_time(),
                  Blob{random_bytes(seed_bytes)}, offer, self);
    return database_.integer("SELECT is_open FROM offers WHERE hash = ?", hash) == 1;
}

void SiteJournal::keep_open(std::string_view source, const std::vector<std::string>& hashes) {
    Transaction transaction(database_);
    database_.run("UPDATE offers SET is_open = 0, mask_seed = x'' WHERE source = ? AND is_open"
                  " AND hash NOT IN (SELECT value FROM json_each(?))",
                  source, nlohmann::json(hashes).dump());
    database_.run("DELETE FROM offers WHERE NOT is_open AND hash NOT IN (SELECT hash FROM positions)");
    database_.run("UPDATE positions SET outgoing = x'' WHERE length(outgoing) > 0"
                  " AND hash IN (SELECT hash FROM offers WHERE NOT is_open)");
    transaction.commit();
}

std::vector<SiteJournal::Entry> SiteJournal::entries(std::string_view hash) {
    std::vector<Entry> entries;
    auto rows =
        database_.query("SELECT offer, time, is_open, steps, commits, self FROM offers LEFT JOIN positions USING (hash)"
                        " WHERE substr(hash, 1, length(?1)) = ?1 ORDER BY is_open DESC, offers.rowid DESC LIMIT ?2",
                        hash, most_listed);
    while (rows.next()) {
        entries.push_back(
            {rows.text(0), rows.text(1), rows.integer(2) != 0, rows.integer(3), rows.integer(4), rows.text(5)});
    }
    return entries;
}

std::vector<std::string> SiteJournal::trained_in(std::string_view source) {
    std::vector<std::string> hashes;
    for (auto rows =
             database_.query("SELECT hash FROM offers JOIN positions USING (hash)"
                             " WHERE source = ? AND NOT is_open AND steps > 0 ORDER BY offers.rowid DESC LIMIT ?",
                             source, most_listed);
         rows.next();) {
        hashes.push_back(rows.text(0));
    }
    return hashes;
}

std::string SiteJournal::mask_seed(std::string_view hash) {
    auto row = database_.query("SELECT mask_seed FROM offers WHERE hash = ? AND is_open", hash);
    if (!row.next()) {
        throw Error("The study has ended.");
    }
    return row.text(0);
}

void SiteJournal::begin(std::string_view hash, std::int64_t last_import, ChargeId charge) {
    database_.run("INSERT OR IGNORE INTO positions VALUES (?, ?, 0, 0, x'', x'', ?)", hash, last_import, charge);
}

std::optional<SiteJournal::Position> SiteJournal::position(std::string_view hash) {
    auto row = database_.query("SELECT last_import, commits, memory, outgoing FROM positions WHERE hash = ?", hash);
    return row.next() ? std::optional(Position{row.integer(0), row.integer(1), row.text(2), row.text(3)})
                      : std::nullopt;
}

void SiteJournal::commit(std::string_view hash, std::int64_t commits, Task task, std::int64_t steps,
                         std::string_view memory, std::string_view outgoing) {
    Transaction transaction(database_);
    if (database_.run("UPDATE positions SET commits = commits + 1, steps = ?, memory = ?, outgoing = ?"
                      " WHERE hash = ?4 AND commits = ? AND (SELECT is_open FROM offers WHERE hash = ?4)",
                      steps, Blob{memory}, Blob{outgoing}, hash, commits) == 0) {
        throw Error("Another program has answered in this study, or ended it, meanwhile.");
    }
    database_.run("INSERT INTO replies VALUES (?, ?, 1, ?3) ON CONFLICT DO UPDATE SET messages = messages + 1, bytes = "
                  "bytes + ?3",
                  hash, task, outgoing.size());
    transaction.commit();
}

std::vector<SiteJournal::Replies> SiteJournal::replies(std::string_view hash) {
    std::vector<Replies> replies;
    for (auto rows = database_.query("SELECT task, messages, bytes FROM replies WHERE hash = ? ORDER BY task", hash);
         rows.next();) {
        replies.push_back({static_cast<Task>(rows.integer(0)), rows.integer(1), rows.integer(2)});
    }
    return replies;
}

void SiteJournal::settle_each(const std::function<void(std::string_view, ChargeId, std::string_view)>& settle) {
    for (const ChargeId charge : database_.integers("SELECT unsettled_charge FROM positions JOIN offers USING (hash)"
                                                    " WHERE NOT is_open AND unsettled_charge IS NOT NULL")) {
        if (auto row = database_.query(
                "SELECT offer, memory FROM positions JOIN offers USING (hash) WHERE unsettled_charge = ?", charge);
            row.next()) {
            settle(row.view(0), charge, row.view(1));
        }
        database_.run("UPDATE positions SET unsettled_charge = NULL WHERE unsettled_charge = ?", charge);
    }
}

} // namespace fcm
