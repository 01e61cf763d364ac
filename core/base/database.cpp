#include "core/base/database.h"

#include "core/base/busy.h"
#include "core/base/page_checksums.h"

#include <sqlite3.h>

namespace fcm {
namespace {

/// Counting its memory takes a lock at each allocation. This must precede any other use of SQLite.
[[maybe_unused]] const int keeps_no_statistics = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

int last_system_error(sqlite3* connection) {
    int of_file = 0;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_LAST_ERRNO, &of_file);
    for (const int error : {sqlite3_system_errno(connection), of_file}) {
        if (error != 0) {
            return error;
        }
    }
    return EIO;
}

} // namespace

Rows::Rows(Database& database, std::string_view sql) : database_(&database) {
    const auto known = database.idle_.find(sql);
    idle_ = known != database.idle_.end() ? &known->second : &database.idle_[std::string(sql)];
    if (idle_->empty()) {
        database.check(sqlite3_prepare_v2(database.connection_.get(), sql.data(), static_cast<int>(sql.size()),
                                          &statement_, nullptr));
    } else {
        statement_ = idle_->back();
        idle_->pop_back();
    }
}

Rows::Rows(Rows&& other) noexcept
    : database_(other.database_), idle_(other.idle_), statement_(std::exchange(other.statement_, nullptr)),
      bound_(other.bound_) {}

Rows::~Rows() {
    if (statement_ != nullptr) {
        sqlite3_reset(statement_);
        sqlite3_clear_bindings(statement_);
        idle_->push_back(statement_);
    }
}

void Rows::bind_integer(std::int64_t value) { database_->check(sqlite3_bind_int64(statement_, ++bound_, value)); }

void Rows::bind_real(double value) { database_->check(sqlite3_bind_double(statement_, ++bound_, value)); }

void Rows::bind_text(std::string_view value) {
    // A null pointer would bind NULL.
    database_->check(sqlite3_bind_text64(statement_, ++bound_, value.empty() ? "" : value.data(), value.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind_blob(std::string_view value) {
    database_->check(
        sqlite3_bind_blob64(statement_, ++bound_, value.empty() ? "" : value.data(), value.size(), SQLITE_TRANSIENT));
}

bool Rows::next() {
    const int status = sqlite3_step(statement_);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        database_->check(status);
    }
    return status == SQLITE_ROW;
}

bool Rows::is_null(int column) const { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }

std::int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_, column); }

double Rows::real(int column) const { return sqlite3_column_double(statement_, column); }

std::string_view Rows::view(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Database::Database(std::filesystem::path path, std::string_view kind)
    : path_(std::move(path)), kind_(kind), connection_(nullptr, sqlite3_close_v2) {
    constexpr int patience_ms = 10'000;
    // An absolute path is never taken for a URI or for ":memory:".
    const int status = sqlite3_open_v2(std::filesystem::absolute(path_).string().c_str(), std::out_ptr(connection_),
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, page_checksums::layer());
    check(status);
    sqlite3_busy_timeout(connection_.get(), patience_ms);
    // Otherwise a statement is planned anew each time that its parameters change.
    sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_ENABLE_QPSG, 1, nullptr);
}

Database::~Database() {
    for (auto* statement : idle_ | std::views::values | std::views::join) {
        sqlite3_finalize(statement);
    }
}

void Database::run_script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Rows Database::keep_read_lock() {
    Rows rows = query("SELECT 1 FROM sqlite_schema");
    rows.next();
    return rows;
}

std::int64_t Database::last_id() const { return sqlite3_last_insert_rowid(connection_.get()); }

bool Database::in_transaction() const { return sqlite3_get_autocommit(connection_.get()) == 0; }

std::int64_t Database::changes() const { return sqlite3_changes64(connection_.get()); }

bool Database::is_sealed() {
    integer("PRAGMA user_version"); // Reads the first page
    return page_checksums::is_sealed(connection_.get());
}

void Database::make_room_for_checksums() { page_checksums::ask_for_room(connection_.get()); }

void Database::seal() {
    if (sqlite3_db_readonly(connection_.get(), "main") == 1) {
        return;
    }
    use_rollback_journal();
    run_script("PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON");
    if (auto verdict = query("PRAGMA integrity_check(1)"); !verdict.next() || verdict.view(0) != "ok") {
        refuse_damaged();
    }
    if (!page_checksums::ask_for_room(connection_.get())) {
        run_script("VACUUM main");
    }
    run("BEGIN EXCLUSIVE");
    if (!is_sealed()) {
        check(page_checksums::seal(connection_.get(), page_size()));
        run_script(fmt::format("PRAGMA user_version = {}", integer("PRAGMA user_version").value_or(0)));
    }
    run("COMMIT");
}

void Database::read_pages(const std::function<void(std::string_view)>& take) {
    check(page_checksums::read_pages(connection_.get(), page_size(), take));
}

int Database::page_size() { return static_cast<int>(integer("PRAGMA page_size").value_or(0)); }

void Database::refuse_damaged() const {
    throw Error(fmt::format("{}: the {} is damaged. Restore a backup of it.", path_.string(), kind_));
}

void Database::check(int status) const {
    if (status == SQLITE_IOERR && sqlite3_extended_errcode(connection_.get()) == SQLITE_IOERR_DATA) {
        refuse_damaged();
    }
    if (status == SQLITE_READONLY && sqlite3_extended_errcode(connection_.get()) == SQLITE_READONLY_DBMOVED) {
        throw Error(fmt::format("{}: the {} has been moved, replaced or encrypted meanwhile. Open it again.",
                                path_.string(), kind_));
    }
    switch (status) {
    case SQLITE_OK:
        return;
    case SQLITE_BUSY:
        throw Busy(fmt::format("{}: another program is using this {}. Try again when it has finished.", path_.string(),
                               kind_));
    case SQLITE_NOTADB:
        throw Error(fmt::format("{}: not a FedCliMask {}, or one that is damaged.", path_.string(), kind_));
    case SQLITE_CORRUPT:
    case SQLITE_IOERR_DATA:
    case SQLITE_IOERR_SHORT_READ:
        refuse_damaged();
    case SQLITE_FULL:
        throw Error(fmt::format("{}: the disk is full, so the {} cannot be changed.", path_.string(), kind_));
    case SQLITE_IOERR:
    case SQLITE_IOERR_READ:
    case SQLITE_IOERR_WRITE:
    case SQLITE_CANTOPEN:
        throw Error(fmt::format("{}: the {} cannot be read or changed: {}.", path_.string(), kind_,
                                qt_error_string(last_system_error(connection_.get())).toStdString()));
    default:
        throw Error(fmt::format("{}: {}.", path_.string(), sqlite3_errmsg(connection_.get())));
    }
}

Transaction::Transaction(Database& database) : database_(database), is_open_(!database.in_transaction()) {
    if (is_open_) {
        database_.run("BEGIN IMMEDIATE");
    }
}

Transaction::~Transaction() {
    if (is_open_) {
        sqlite3_exec(database_.connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    if (is_open_) {
        database_.run("COMMIT");
        is_open_ = false;
    }
}

} // namespace fcm
