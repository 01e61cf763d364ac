#include "core/workspace/workspace.h"

#include "core/base/digest.h"
#include "core/base/encryption/page_cipher.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/base/system.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/opt_outs.h"
#include "core/workspace/people.h"

namespace fcm {
namespace {

constexpr std::int64_t application_id = 0x46434D4B; // "FCMK"

std::filesystem::path existing(const std::filesystem::path& path) {
    if (!std::filesystem::is_regular_file(path)) {
        throw Error(path.string() + ": there is no such workspace. `import` or `demo` creates one.");
    }
    return path;
}

void run_migrations(Database& database) {
    for (auto version = *database.integer("PRAGMA user_version"); version < Workspace::schema_version;) {
        database.run_script(read_file(fmt::format(":/schema/{}.sql", ++version)));
        database.run_script(fmt::format("PRAGMA user_version = {}", version));
    }
}

/// Before version 3 the pages had no checksums, and this is all that can show damage inside a text.
void check_texts(Workspace& workspace) {
    for (auto rows = workspace.query(
             "SELECT note_id, patient_id, date, text, content_hash FROM notes LEFT JOIN texts USING (id)");
         rows.next();) {
        if (content_hash_of(
                {.note_id = rows.text(0), .patient_id = rows.text(1), .date = rows.text(2), .text = rows.text(3)}) !=
            rows.view(4)) {
            workspace.refuse_damaged();
        }
    }
}

void upgrade(Workspace& workspace) {
    constexpr int first_with_people = 3;
    Transaction transaction(workspace);
    const bool lacks_people = workspace.integer("PRAGMA user_version") < first_with_people;
    run_migrations(workspace);
    if (lacks_people) {
        check_texts(workspace);
        give_older_records_subjects(workspace);
        apply_opt_outs(workspace);
        // Its owner never chose to show sensitive terms by category, as a new workspace does.
        workspace.run("INSERT OR IGNORE INTO settings VALUES ('policy', ?)", R"({"k":1,"lowest_levels":{}})");
    }
    transaction.commit();
}

} // namespace

Workspace::Workspace(const std::filesystem::path& path) : Workspace(path, require_signed_in(existing(path))) {}

Workspace::Workspace(const std::filesystem::path& path, std::optional<std::int64_t> member)
    : Database(path), user_{.name = login_name()} {
    if (integer("PRAGMA application_id") != application_id) {
        throw Error(path.string() + ": not a FedCliMask workspace, or one that is damaged.");
    }
    // A rollback journal keeps the workspace one file, and a large import needs no second copy of itself.
    // EXTRA makes a commit outlast a power cut, as the ledger needs. No note text may reach a temporary file.
    run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON;"
               "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -65536");
    const auto version = *integer("PRAGMA user_version");
    if (version > schema_version) {
        throw Error(path.string() + ": this workspace was saved by a later version of FedCliMask.");
    }
    if (member) {
        user_ = staff_member(*this, *member);
    }
    if (!is_sealed()) {
        Database(path).seal();
    }
    if (version < schema_version) {
        upgrade(*this);
    }
}

bool Workspace::create(const std::filesystem::path& path) {
    constexpr auto owner_only = QFile::ReadOwner | QFile::WriteOwner;
    constexpr std::size_t key_bytes = 32;
    QFile file(path);
    if (file.size() > 0) {
        return false;
    }
    if (!file.open(QIODevice::Append, owner_only) || !file.setPermissions(owner_only)) {
        throw Error(fmt::format("{}: cannot be created: {}.", path.string(), file.errorString().toStdString()));
    }
    file.close();
    Database database(path);
    database.run_script(fmt::format("PRAGMA page_size = {}", page_cipher::block_size));
    database.make_room_for_checksums();
    Transaction transaction(database);
    if (database.integer("SELECT count(*) FROM sqlite_schema") > 0) {
        return false;
    }
    database.run_script(fmt::format("PRAGMA application_id = {}", application_id));
    run_migrations(database);
    database.run("INSERT INTO settings VALUES ('pseudonym_key', ?)", to_hex(random_bytes(key_bytes)));
    transaction.commit();
    return true;
}

std::string Workspace::setting(std::string_view key) {
    auto rows = query("SELECT value FROM settings WHERE key = ?", key);
    return rows.next() ? rows.text(0) : "";
}

void Workspace::set_setting(std::string_view key, std::string_view value) {
    run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
}

std::string current_time() { return QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(); }

std::string folded_name(std::string_view name) { return folded(name); }

} // namespace fcm
