#pragma once

#include "core/base/phrase.h"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace fcm {

/// Marks a string as bytes rather than text.
struct Blob {
    std::string_view bytes;
};

class Database;

/// The rows of one statement. Text that it returns lasts until the next row.
class Rows {
public:
    Rows(Database& database, std::string_view sql);
    Rows(Rows&& other) noexcept;
    Rows& operator=(Rows&&) = delete;
    ~Rows();

    template <typename Value>
    void bind(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            bind_integer(static_cast<std::int64_t>(value));
        } else if constexpr (std::is_floating_point_v<Value>) {
            bind_real(value);
        } else if constexpr (std::is_same_v<Value, Blob>) {
            bind_blob(value.bytes);
        } else if constexpr (requires { value.has_value(); }) {
            if (value) {
                bind(*value);
            } else {
                ++bound_;
            }
        } else {
            bind_text(value);
        }
    }

    bool next();
    [[nodiscard]] bool is_null(int column) const;
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] double real(int column) const;
    [[nodiscard]] std::string_view view(int column) const;
    [[nodiscard]] std::string text(int column) const { return std::string(view(column)); }

private:
    void bind_integer(std::int64_t value);
    void bind_real(double value);
    void bind_text(std::string_view value);
    void bind_blob(std::string_view value);

    Database* database_;
    std::vector<sqlite3_stmt*>* idle_;
    sqlite3_stmt* statement_ = nullptr;
    int bound_ = 0;
};

/// One connection to an SQLite file, for one thread at a time. Failures throw Error, naming the file.
class Database {
public:
    /// The file must exist. `kind` is what messages call it.
    explicit Database(std::filesystem::path path, std::string_view kind = phrase("workspace"));
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    void run_script(const std::string& sql);
    /// Also for a file that had a write-ahead log, whose shared memory is unsafe on a network drive. Each commit then
    /// outlasts a power cut.
    void use_rollback_journal() { run_script("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA"); }

    template <typename... Values>
    Rows query(std::string_view sql, const Values&... values) {
        Rows rows(*this, sql);
        (rows.bind(values), ...);
        return rows;
    }

    /// Returns the number of rows that changed.
    template <typename... Values>
    std::int64_t run(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
        return changes();
    }

    /// The first column of the first row, unless there is none or it is null.
    template <typename... Values>
    std::optional<std::int64_t> integer(std::string_view sql, const Values&... values) {
        auto rows = query(sql, values...);
        return rows.next() && !rows.is_null(0) ? std::optional(rows.integer(0)) : std::nullopt;
    }

    /// The first column of every row.
    template <typename... Values>
    std::vector<std::int64_t> integers(std::string_view sql, const Values&... values) {
        std::vector<std::int64_t> column;
        for (auto rows = query(sql, values...); rows.next();) {
            column.push_back(rows.integer(0));
        }
        return column;
    }

    /// While the result lasts, queries share one lock on the file, which costs more than a small query does. Writers
    /// wait meanwhile, so keep it for a fraction of a second.
    [[nodiscard]] Rows keep_read_lock();

    [[nodiscard]] std::int64_t last_id() const;
    [[nodiscard]] bool in_transaction() const;

    /// Whether damage to any page is noticed when it is read. See page_checksums.h.
    [[nodiscard]] bool is_sealed();
    /// In a file that is still empty, which spares `seal` the rewriting.
    void make_room_for_checksums();
    /// Checks the file's structure, and makes it so. The first time, it rewrites the file. Close the connection
    /// afterwards.
    void seal();
    /// The whole file, inside a transaction that has changed nothing yet.
    void read_pages(const std::function<void(std::string_view)>& take);
    [[noreturn]] void refuse_damaged() const;

private:
    friend class Rows;
    friend class Transaction;
    [[nodiscard]] std::int64_t changes() const;
    [[nodiscard]] int page_size();
    void check(int status) const;

    std::filesystem::path path_;
    std::string kind_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    /// Prepared statements that no Rows is using, by their SQL.
    std::map<std::string, std::vector<sqlite3_stmt*>, std::less<>> idle_;
};

/// Takes the write lock at once, and rolls back unless committed. One inside another joins the outer one.
class Transaction {
public:
    explicit Transaction(Database& database);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database& database_;
    bool is_open_;
};

} // namespace fcm
