#include "core/base/encryption/raw_file.h"

#include "core/base/error.h"

#include <sqlite3.h>

namespace fcm {

RawFile::RawFile(std::filesystem::path path)
    : path_(std::move(path)),
      name_(
          sqlite3_create_filename(std::filesystem::weakly_canonical(std::filesystem::absolute(path_)).string().c_str(),
                                  "", "", 0, nullptr),
          sqlite3_free_filename) {
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    memory_.resize(system->szOsFile);
    int granted = 0;
    check(system->xOpen(system, name_.get(), file(), unsigned{SQLITE_OPEN_MAIN_DB} | SQLITE_OPEN_READWRITE, &granted));
}

RawFile::~RawFile() { file()->pMethods->xClose(file()); }

void RawFile::check(int status) const {
    if (status == SQLITE_FULL) {
        throw Error(fmt::format("{}: the disk is full, so the {} cannot be changed.", path_.string(), "workspace"));
    }
    if (status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ) {
        throw Error(fmt::format("{}: the {} cannot be read or changed: {}.", path_.string(), "workspace",
                                qt_error_string(errno).toStdString()));
    }
}

std::string RawFile::read_start(int size) {
    std::string bytes(size, '\0');
    check(file()->pMethods->xRead(file(), bytes.data(), size, 0));
    return bytes;
}

void RawFile::write(std::int64_t offset, std::string_view bytes) {
    check(file()->pMethods->xWrite(file(), bytes.data(), static_cast<int>(bytes.size()), offset));
    check(file()->pMethods->xSync(file(), SQLITE_SYNC_FULL));
}

void RawFile::overwrite() {
    constexpr int step = 1 << 16;
    const std::string zeros(step, '\0');
    sqlite3_int64 size = 0;
    check(file()->pMethods->xFileSize(file(), &size));
    for (sqlite3_int64 offset = 0; offset < size; offset += step) {
        check(file()->pMethods->xWrite(file(), zeros.data(),
                                       static_cast<int>(std::min<sqlite3_int64>(step, size - offset)), offset));
    }
    check(file()->pMethods->xSync(file(), SQLITE_SYNC_FULL));
}

} // namespace fcm
