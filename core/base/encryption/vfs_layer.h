#pragma once

#include <sqlite3.h>

namespace fcm {

/// What the layers between SQLite and the disk share. `File` is a layer's sqlite3_file, and the file of the layer
/// below follows it in memory.
template <typename File>
struct VfsLayer {
    using Io = sqlite3_io_methods;

    static File& ours(sqlite3_file* file) { return *static_cast<File*>(file); }
    static sqlite3_file* inner(sqlite3_file* file) { return reinterpret_cast<sqlite3_file*>(&ours(file) + 1); }

    template <auto Method, typename Result, typename... Arguments>
    static Result passed_on(sqlite3_file* file, Arguments... arguments) {
        return (inner(file)->pMethods->*Method)(inner(file), arguments...);
    }

    /// Version 2 has no mapped memory, whose reads would go unseen.
    static constexpr Io passing_all_on() {
        return {.iVersion = 2,
                .xClose = passed_on<&Io::xClose>,
                .xRead = passed_on<&Io::xRead>,
                .xWrite = passed_on<&Io::xWrite>,
                .xTruncate = passed_on<&Io::xTruncate>,
                .xSync = passed_on<&Io::xSync>,
                .xFileSize = passed_on<&Io::xFileSize>,
                .xLock = passed_on<&Io::xLock>,
                .xUnlock = passed_on<&Io::xUnlock>,
                .xCheckReservedLock = passed_on<&Io::xCheckReservedLock>,
                .xFileControl = passed_on<&Io::xFileControl>,
                .xSectorSize = passed_on<&Io::xSectorSize>,
                .xDeviceCharacteristics = passed_on<&Io::xDeviceCharacteristics>,
                .xShmMap = passed_on<&Io::xShmMap>,
                .xShmLock = passed_on<&Io::xShmLock>,
                .xShmBarrier = passed_on<&Io::xShmBarrier>,
                .xShmUnmap = passed_on<&Io::xShmUnmap>};
    }

    static sqlite3_vfs above(const sqlite3_vfs& below, const char* name, decltype(sqlite3_vfs::xOpen) open) {
        sqlite3_vfs layer = below;
        layer.zName = name;
        layer.szOsFile += sizeof(File);
        layer.xOpen = open;
        return layer;
    }
};

} // namespace fcm
