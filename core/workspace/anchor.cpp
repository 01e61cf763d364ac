#include "core/workspace/anchor.h"

#include "core/base/digest.h"
#include "core/base/phrase.h"
#include "core/base/system.h"

#include <QStandardPaths>

namespace fcm {
namespace {

constexpr std::array mirrored_tables{"budgets", "charges", "charged_hospitals", "charge_costs", "patient_marks"};

void add_table(Workspace& workspace, const char* table) {
    auto definition = workspace.query("SELECT replace(sql, 'CREATE TABLE ', 'CREATE TABLE IF NOT EXISTS anchor.')"
                                      " FROM main.sqlite_schema WHERE name = ?",
                                      table);
    workspace.run_script(definition.next() ? definition.text(0) : "");
}

/// Costs that were written into the workspace alone, for charges that the anchor knows. They would lower those.
constexpr std::string_view forged_costs =
    "(SELECT * FROM main.charge_costs WHERE charge IN (SELECT id FROM anchor.charges)"
    " EXCEPT SELECT * FROM anchor.charge_costs)";

std::string place_of(const Workspace& workspace) {
    return std::filesystem::weakly_canonical(workspace.path()).string();
}

} // namespace

std::string_view describe(Standing standing) {
    static constexpr auto sentences = std::to_array<std::string_view>(
        {"", phrase("This workspace comes from another computer or account, where more may have been spent."),
         phrase("This workspace is a copy, and more may have been spent from the original."),
         phrase("This workspace lacks part of its history: an older file was put back, or its rows were edited.")});
    return sentences.at(std::to_underlying(standing));
}

Anchor::Anchor(Workspace& workspace) : workspace_(&workspace) {
    exists_ = attach() && workspace.integer("SELECT 1 FROM anchor.sqlite_schema WHERE name = 'home'");
    // An anchor of version 1 lacks it.
    if (exists_ && !workspace.integer("SELECT 1 FROM anchor.sqlite_schema WHERE name = 'charge_costs'")) {
        add_table(workspace, "charge_costs");
    }
}

std::filesystem::path Anchor::path() const {
    const std::filesystem::path state =
        QStandardPaths::writableLocation(QStandardPaths::GenericStateLocation).toStdString();
    return state / "fedclimask" / "anchors" / (to_hex(short_digest({"anchor", workspace_->pseudonym_key()})) + ".db");
}

bool Anchor::attach() {
    if (workspace_->integer("SELECT 1 FROM pragma_database_list WHERE name = 'anchor'")) {
        return true;
    }
    if (!QFileInfo(path()).isWritable()) {
        return false;
    }
    workspace_->run("ATTACH ? AS anchor", path().string());
    return true;
}

bool Anchor::create() {
    QFile file(path());
    // Closing a descriptor would drop the locks that SQLite holds on the file, so only a new one is opened here.
    if (!file.exists() && QDir().mkpath(QFileInfo(file).path()) &&
        file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        file.close();
    }
    if (exists_ || !attach()) {
        return exists_;
    }
    workspace_->run_script(
        "CREATE TABLE anchor.home (place TEXT, inode TEXT, event INTEGER, hash TEXT, passphrase TEXT);"
        "INSERT INTO anchor.home VALUES ('', '', 0, '', '');");
    for (const auto* table : mirrored_tables) {
        add_table(*workspace_, table);
    }
    exists_ = true;
    set_passphrase_hash(workspace_->setting("passphrase"));
    return true;
}

bool Anchor::is_covered() const {
    const auto lacks_rows = [&](const char* table) {
        return workspace_
            ->integer(fmt::format("SELECT 1 FROM (SELECT * FROM anchor.{0} EXCEPT SELECT * FROM main.{0})", table))
            .has_value();
    };
    return !exists_ ||
           (workspace_->integer("SELECT 1 FROM anchor.home h JOIN audit_log l ON l.id = h.event AND l.hash = h.hash") &&
            std::ranges::none_of(std::array{"budgets", "charges", "charged_hospitals", "charge_costs"}, lacks_rows) &&
            !workspace_->integer(fmt::format("SELECT 1 FROM {}", forged_costs)));
}

Standing Anchor::standing() const {
    if (!exists_) {
        // With an empty log there has been no import, so nothing can have been spent anywhere.
        return workspace_->integer("SELECT 1 FROM audit_log") ? Standing::unanchored : Standing::current;
    }
    if (!workspace_->integer("SELECT 1 FROM anchor.home WHERE place = ? OR inode = ?", place_of(*workspace_),
                             file_identity(workspace_->path()))) {
        return Standing::copy;
    }
    return is_covered() ? Standing::current : Standing::behind;
}

std::int64_t Anchor::last_event() const {
    return exists_ ? workspace_->integer("SELECT event FROM anchor.home").value_or(0) : 0;
}

std::string Anchor::passphrase_hash() const {
    if (exists_) {
        if (auto row = workspace_->query("SELECT passphrase FROM anchor.home WHERE passphrase != ''"); row.next()) {
            return row.text(0);
        }
    }
    return workspace_->setting("passphrase");
}

void Anchor::set_passphrase_hash(std::string_view hash) {
    workspace_->set_setting("passphrase", hash);
    if (exists_) {
        workspace_->run("UPDATE anchor.home SET passphrase = ?", hash);
    }
}

void Anchor::follow_log() {
    workspace_->run("UPDATE anchor.home SET place = ?, inode = ?,"
                    " (event, hash) = (SELECT id, hash FROM audit_log ORDER BY id DESC LIMIT 1)",
                    place_of(*workspace_), file_identity(workspace_->path()));
}

void Anchor::save_ledger() {
    for (const auto* table : mirrored_tables) {
        workspace_->run(fmt::format("INSERT OR IGNORE INTO anchor.{0} SELECT * FROM main.{0}", table));
    }
    workspace_->run("INSERT OR REPLACE INTO anchor.budgets SELECT * FROM main.budgets");
}

void Anchor::restore_ledger() {
    workspace_->run(
        fmt::format("DELETE FROM main.charge_costs WHERE (charge, is_settled) IN (SELECT charge, is_settled FROM {})",
                    forged_costs));
    for (const auto* table : mirrored_tables) {
        workspace_->run(fmt::format("INSERT OR REPLACE INTO main.{0} SELECT * FROM anchor.{0}", table));
    }
    set_passphrase_hash(passphrase_hash());
}

} // namespace fcm
