#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

struct sqlite3_file;

namespace fcm {

/// A database's bytes as they lie on the disk. It goes through SQLite, since closing the file in any other way would
/// drop the locks that this program's connections hold on it. Failures throw Error.
class RawFile {
public:
    explicit RawFile(std::filesystem::path path);
    RawFile(const RawFile&) = delete;
    RawFile& operator=(const RawFile&) = delete;
    ~RawFile();

    /// Zeros stand for what the file lacks.
    std::string read_start(int size);
    /// It is on the disk when this returns.
    void write(std::int64_t offset, std::string_view bytes);
    /// With zeros.
    void overwrite();

private:
    sqlite3_file* file() { return reinterpret_cast<sqlite3_file*>(memory_.data()); }
    void check(int status) const;

    std::filesystem::path path_;
    std::unique_ptr<const char, void (*)(const char*)> name_;
    std::vector<std::byte> memory_;
};

} // namespace fcm
