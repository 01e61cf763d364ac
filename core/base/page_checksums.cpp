#include "core/base/page_checksums.h"

#include "core/base/encryption/page_cipher.h"
#include "core/base/encryption/vfs_layer.h"

#include <QtEndian>

#include <zlib.h>

namespace fcm::page_checksums {
namespace {

using Page = std::span<unsigned char>;

constexpr int checksum_bytes = 4;
/// Places in SQLite's header. Every writer raises the counter of changes. Only we copy it to bytes that SQLite leaves
/// unused.
constexpr std::size_t page_size_at = 16;
constexpr std::size_t reserved_bytes_at = 20;
constexpr std::size_t counter_at = 24;
constexpr std::size_t free_list_at = 32;
constexpr std::size_t our_counter_at = 72;
constexpr std::size_t second_counter_at = 92;
constexpr int header_bytes = 100;
/// SQLite locks bytes here, and never writes their page.
constexpr sqlite3_int64 lock_page_at = 1LL << 30U;

struct File : sqlite3_file {
    int page_size = 0;
    bool is_sealed = false;
    bool is_being_sealed = false;
};

using Layer = VfsLayer<File>;
constexpr auto ours = Layer::ours;
constexpr auto inner = Layer::inner;

quint32 number_at(Page page, std::size_t at) { return qFromBigEndian<quint32>(&page[at]); }

/// With the page's place, so that one which is whole but misplaced does not pass.
quint32 checksum_of(Page page, sqlite3_int64 offset) {
    return crc32(offset / std::ssize(page), page.data(), page.size() - checksum_bytes);
}

void put_checksum(Page page, sqlite3_int64 offset) {
    qToBigEndian(checksum_of(page, offset), page.last(checksum_bytes).data());
}

bool says_sealed(Page header) {
    const auto counter = number_at(header, our_counter_at);
    return header[reserved_bytes_at] == checksum_bytes && counter != 0 &&
           (counter == number_at(header, counter_at) || counter == number_at(header, second_counter_at));
}

int read(sqlite3_file* file, void* bytes, int size, sqlite3_int64 offset) {
    const int status = inner(file)->pMethods->xRead(inner(file), bytes, size, offset);
    const Page page(static_cast<unsigned char*>(bytes), size);
    if (status == SQLITE_OK && offset == 0 && size >= header_bytes) {
        ours(file).page_size = qFromBigEndian<quint16>(&page[page_size_at]);
        ours(file).is_sealed = says_sealed(page);
    }
    const bool is_checked =
        status == SQLITE_OK && ours(file).is_sealed && size == ours(file).page_size && offset != lock_page_at;
    return is_checked && number_at(page, page.size() - checksum_bytes) != checksum_of(page, offset) ? SQLITE_IOERR_DATA
                                                                                                    : status;
}

int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
    if ((ours(file).is_sealed || ours(file).is_being_sealed) && size == ours(file).page_size) {
        // In SQLite's own copy of the page, since that is what a journal later keeps for undoing a change.
        const Page page(static_cast<unsigned char*>(const_cast<void*>(bytes)), size); // NOLINT(*-const-cast)
        if (offset == 0) {
            qToBigEndian(number_at(page, counter_at), &page[our_counter_at]);
        }
        put_checksum(page, offset);
    }
    return inner(file)->pMethods->xWrite(inner(file), bytes, size, offset);
}

/// Without this trait, SQLite reads only whole pages.
int traits(sqlite3_file* file) {
    const unsigned all = inner(file)->pMethods->xDeviceCharacteristics(inner(file));
    return static_cast<int>(all & ~unsigned{SQLITE_IOCAP_SUBPAGE_READ});
}

constexpr auto methods = [] {
    auto own = Layer::passing_all_on();
    own.xRead = read;
    own.xWrite = write;
    own.xDeviceCharacteristics = traits;
    return own;
}();

int open(sqlite3_vfs* /*layer*/, sqlite3_filename name, sqlite3_file* file, int flags, int* granted) {
    sqlite3_vfs* below = page_cipher::layer();
    if ((static_cast<unsigned>(flags) & SQLITE_OPEN_MAIN_DB) == 0) {
        return below->xOpen(below, name, file, flags, granted);
    }
    new (file) File();
    const int status = below->xOpen(below, name, inner(file), flags, granted);
    file->pMethods = status == SQLITE_OK ? &methods : nullptr;
    return status;
}

sqlite3_file* file_of(sqlite3* connection) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return file;
}

/// Whether SQLite lists the page as one that holds nothing. Each page of that list has the next one's number, a count,
/// and then so many numbers.
bool is_free(sqlite3_file* file, int page_size, sqlite3_int64 offset) {
    constexpr std::size_t width = sizeof(quint32);
    std::vector<unsigned char> list(page_size);
    if (read(file, list.data(), page_size, 0) != SQLITE_OK) {
        return false;
    }
    quint32 next = number_at(list, free_list_at);
    for (auto left = number_at(list, free_list_at + width); next != 0 && left > 0; --left) {
        if (read(file, list.data(), page_size, sqlite3_int64{next - 1} * page_size) != SQLITE_OK) {
            return false;
        }
        const auto count = std::min<std::size_t>(number_at(list, width), (page_size / width) - 2);
        for (std::size_t entry = 0; entry < count; ++entry) {
            if (number_at(list, (entry + 2) * width) == (offset / page_size) + 1) {
                return true;
            }
        }
        next = number_at(list, 0);
    }
    return false;
}

int for_each_page(sqlite3_file* file, int page_size, const std::function<int(Page, sqlite3_int64)>& visit) {
    std::vector<unsigned char> page(page_size);
    sqlite3_int64 size = 0;
    int status = methods.xFileSize(file, &size);
    for (sqlite3_int64 offset = 0; status == SQLITE_OK && offset < size; offset += page_size) {
        status = read(file, page.data(), page_size, offset);
        // SQLite keeps no journal of a free page that it takes, so undoing a crash leaves one that was half written.
        if (status == SQLITE_IOERR_DATA && is_free(file, page_size, offset)) {
            std::ranges::fill(page, 0);
            status = write(file, page.data(), page_size, offset);
        }
        status = status == SQLITE_OK ? visit(page, offset) : status;
    }
    return status;
}

} // namespace

const char* layer() {
    static sqlite3_vfs vfs = Layer::above(*page_cipher::layer(), "fedclimask", open);
    [[maybe_unused]] static const int status = sqlite3_vfs_register(&vfs, 0);
    return vfs.zName;
}

bool ask_for_room(sqlite3* connection) {
    int bytes = checksum_bytes;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_RESERVE_BYTES, &bytes);
    std::array<unsigned char, header_bytes> header{};
    read(file_of(connection), header.data(), header_bytes, 0);
    return header[reserved_bytes_at] == checksum_bytes;
}

bool is_sealed(sqlite3* connection) { return ours(file_of(connection)).is_sealed; }

int seal(sqlite3* connection, int page_size) {
    sqlite3_file* file = file_of(connection);
    if (!ask_for_room(connection)) {
        return SQLITE_MISUSE;
    }
    const int status = for_each_page(file, page_size, [&](Page page, sqlite3_int64 offset) {
        put_checksum(page, offset);
        return inner(file)->pMethods->xWrite(inner(file), page.data(), page_size, offset);
    });
    ours(file).is_being_sealed = status == SQLITE_OK;
    return status == SQLITE_OK ? methods.xSync(file, SQLITE_SYNC_FULL) : status;
}

int read_pages(sqlite3* connection, int page_size, const std::function<void(std::string_view)>& take) {
    return for_each_page(file_of(connection), page_size, [&](Page page, sqlite3_int64) {
        take({reinterpret_cast<const char*>(page.data()), page.size()});
        return SQLITE_OK;
    });
}

} // namespace fcm::page_checksums
