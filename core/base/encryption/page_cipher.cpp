#include "core/base/encryption/page_cipher.h"

#include "core/base/encryption/vfs_layer.h"
#include "core/base/error.h"

#include <sodium.h>

namespace fcm::page_cipher {
namespace {

using Key = std::shared_ptr<const SecretKey>;
using Plain = std::array<unsigned char, block_size>;

struct Block {
    std::array<unsigned char, block_size + crypto_aead_aegis256_ABYTES> sealed;
    std::array<unsigned char, crypto_aead_aegis256_NPUBBYTES> nonce;
    std::int32_t length; ///< Of what has been written, which matters in a journal's last block. Zeros fill the rest.
};
constexpr sqlite3_int64 stride = sizeof(Block);

/// What a block's tag covers besides its content.
struct Place {
    std::int64_t index;
    std::int32_t length;
    std::int32_t is_journal;
};

void seal(const SecretKey& key, const Place& place, const void* plain, Block& block) {
    randombytes_buf(block.nonce.data(), block.nonce.size());
    block.length = place.length;
    crypto_aead_aegis256_encrypt(block.sealed.data(), nullptr, static_cast<const unsigned char*>(plain), block_size,
                                 reinterpret_cast<const unsigned char*>(&place), sizeof place, nullptr,
                                 block.nonce.data(), key.bytes.data());
}

struct Keys {
    std::mutex mutex;
    std::map<std::string, Key, std::less<>> by_salt;
    std::multimap<std::string, Key, std::less<>> by_journal; ///< By its path, once for each connection to its database
};

Keys& keys() {
    static Keys& all = *new Keys; // A connection may be closed as the program ends.
    return all;
}

struct File : sqlite3_file {
    Key key; ///< Null for a database that is not encrypted
    bool is_journal = false;
    std::optional<decltype(Keys::by_journal)::iterator> entry;

    [[nodiscard]] sqlite3_int64 offset_of(std::int64_t index) const {
        return (is_journal ? 0 : KeySlots::stored_size) + (index * stride);
    }
};

using Layer = VfsLayer<File>;
constexpr auto ours = Layer::ours;
constexpr auto inner = Layer::inner;

/// Without one that a crash has cut short.
int count_blocks(sqlite3_file* file, std::int64_t& count) {
    sqlite3_int64 size = 0;
    const int status = inner(file)->pMethods->xFileSize(inner(file), &size);
    count = std::max<sqlite3_int64>(0, size - ours(file).offset_of(0)) / stride;
    return status;
}

/// After a failure, `plain` is all zeros.
int read_block(sqlite3_file* file, std::int64_t index, unsigned char* plain, int& length) {
    Block block;
    int status = inner(file)->pMethods->xRead(inner(file), &block, stride, ours(file).offset_of(index));
    const Place place{index, block.length, ours(file).is_journal ? 1 : 0};
    if (status == SQLITE_OK &&
        crypto_aead_aegis256_decrypt(plain, nullptr, nullptr, block.sealed.data(), block.sealed.size(),
                                     reinterpret_cast<const unsigned char*>(&place), sizeof place, block.nonce.data(),
                                     ours(file).key->bytes.data()) != 0) {
        status = SQLITE_IOERR_DATA;
    }
    length = status == SQLITE_OK ? block.length : 0;
    if (status != SQLITE_OK) {
        std::fill_n(plain, block_size, 0);
    }
    return status;
}

int write_block(sqlite3_file* file, std::int64_t index, const void* plain, int length) {
    Block block;
    seal(*ours(file).key, {index, length, ours(file).is_journal ? 1 : 0}, plain, block);
    return inner(file)->pMethods->xWrite(inner(file), &block, stride, ours(file).offset_of(index));
}

/// What SQLite must hear of a block that is not authentic. A crash may have torn it, and SQLite can mend that only if
/// it looks as a torn plain file would.
int verdict_on_torn(const File& file, int size_asked) {
    constexpr int database_header_size = 100;
    if (file.is_journal) { // It ends there: nothing that it records from there on had reached the database.
        return size_asked >= block_size ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
    }
    // The header is glanced at before any journal is played back. The whole page is read after that.
    return size_asked <= database_header_size ? SQLITE_OK : SQLITE_IOERR_DATA;
}

int read(sqlite3_file* file, void* bytes, int size, sqlite3_int64 offset) {
    int verdict = SQLITE_OK;
    Plain part;
    for (int done = 0, count = 0; done < size; done += count) {
        const auto start = static_cast<int>((offset + done) % block_size);
        count = std::min(size - done, block_size - start);
        unsigned char* wanted = static_cast<unsigned char*>(bytes) + done;
        int length = 0;
        const int status =
            read_block(file, (offset + done) / block_size, count == block_size ? wanted : part.data(), length);
        if (count < block_size) {
            std::copy_n(&part[start], count, wanted);
        }
        if (status != SQLITE_OK && verdict == SQLITE_OK) {
            verdict = status == SQLITE_IOERR_DATA ? verdict_on_torn(ours(file), size) : status;
        }
    }
    return verdict;
}

int write_part(sqlite3_file* file, std::int64_t index, int start, std::span<const unsigned char> bytes) {
    Plain plain;
    int length = 0;
    const int status = read_block(file, index, plain.data(), length);
    if (status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ) {
        return status;
    }
    std::ranges::copy(bytes, &plain[start]);
    return write_block(file, index, plain.data(), std::max(length, start + static_cast<int>(bytes.size())));
}

int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
    static constexpr Plain zeros{};
    std::int64_t blocks = 0;
    int status = count_blocks(file, blocks);
    // SQLite may leave a gap, which must still read as authentic.
    for (; status == SQLITE_OK && blocks < offset / block_size; ++blocks) {
        status = write_block(file, blocks, zeros.data(), block_size);
    }
    for (std::span rest(static_cast<const unsigned char*>(bytes), size); status == SQLITE_OK && !rest.empty();) {
        const auto start = static_cast<int>(offset % block_size);
        const auto part = rest.first(std::min<std::size_t>(rest.size(), block_size - start));
        status = part.size() == block_size ? write_block(file, offset / block_size, part.data(), block_size)
                                           : write_part(file, offset / block_size, start, part);
        offset += std::ssize(part);
        rest = rest.subspan(part.size());
    }
    return status;
}

int truncate(sqlite3_file* file, sqlite3_int64 size) {
    return inner(file)->pMethods->xTruncate(inner(file), ours(file).offset_of((size + block_size - 1) / block_size));
}

int measure(sqlite3_file* file, sqlite3_int64* size) {
    std::int64_t blocks = 0;
    const int status = count_blocks(file, blocks);
    *size = blocks * block_size;
    Plain last;
    if (int length = 0;
        ours(file).is_journal && blocks > 0 && read_block(file, blocks - 1, last.data(), length) == SQLITE_OK) {
        *size -= block_size - length;
    }
    return status;
}

/// A file that another has replaced, as encrypting does, must not take that one's journal for its own.
int lock(sqlite3_file* file, int level) {
    int has_moved = 0;
    if (level == SQLITE_LOCK_SHARED) {
        inner(file)->pMethods->xFileControl(inner(file), SQLITE_FCNTL_HAS_MOVED, &has_moved);
    }
    return has_moved != 0 ? SQLITE_READONLY_DBMOVED : inner(file)->pMethods->xLock(inner(file), level);
}

int close(sqlite3_file* file) {
    if (ours(file).entry) {
        const std::scoped_lock guard(keys().mutex);
        keys().by_journal.erase(*ours(file).entry);
    }
    ours(file).key.reset();
    return inner(file)->pMethods->xClose(inner(file));
}

constexpr auto plain_methods = [] {
    auto own = Layer::passing_all_on();
    own.xLock = lock;
    return own;
}();

constexpr auto cipher_methods = [] {
    auto own = plain_methods;
    own.xClose = close;
    own.xRead = read;
    own.xWrite = write;
    own.xTruncate = truncate;
    own.xFileSize = measure;
    // A block is written whole, so SQLite must not add to one that it has synced. It then starts a new sector.
    own.xSectorSize = [](sqlite3_file*) { return block_size; };
    own.xDeviceCharacteristics = [](sqlite3_file*) { return 0; };
    return own;
}();

int find_database_key(sqlite3_file* file, sqlite3_filename name) try {
    std::string start(KeySlots::stored_size, '\0');
    inner(file)->pMethods->xRead(inner(file), start.data(), KeySlots::stored_size, 0);
    const auto slots = KeySlots::from_bytes(start);
    ours(file).key = slots ? held_key(*slots) : nullptr;
    if (slots && !ours(file).key) {
        return SQLITE_AUTH;
    }
    if (slots) {
        const std::scoped_lock guard(keys().mutex);
        ours(file).entry = keys().by_journal.emplace(sqlite3_filename_journal(name), ours(file).key);
    }
    return SQLITE_OK;
} catch (const std::exception&) {
    return SQLITE_CORRUPT;
}

/// By its name, since SQLite also opens a journal for the sake of another database in the same transaction.
Key journal_key(const char* name) {
    const std::scoped_lock guard(keys().mutex);
    const auto [first, end] = keys().by_journal.equal_range(name != nullptr ? name : "");
    return first == end ? nullptr : std::prev(end)->second;
}

int open(sqlite3_vfs* /*layer*/, sqlite3_filename name, sqlite3_file* file, int flags, int* granted) {
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    const bool is_database = (static_cast<unsigned>(flags) & SQLITE_OPEN_MAIN_DB) != 0;
    Key key = is_database ? nullptr : journal_key(name);
    if (!is_database && !key) {
        return system->xOpen(system, name, file, flags, granted);
    }
    new (file) File();
    int status = system->xOpen(system, name, inner(file), flags, granted);
    if (status != SQLITE_OK) {
        return status;
    }
    ours(file).key = std::move(key);
    ours(file).is_journal = !is_database;
    if (is_database) {
        status = find_database_key(file, name);
    } else if ((static_cast<unsigned>(flags) & SQLITE_OPEN_CREATE) != 0) {
        // SQLite writes over a journal that a crash has left unfinished, and a torn block there cannot be added to.
        status = inner(file)->pMethods->xTruncate(inner(file), 0);
    }
    if (status != SQLITE_OK) {
        close(file);
        return status;
    }
    file->pMethods = ours(file).key ? &cipher_methods : &plain_methods;
    return SQLITE_OK;
}

} // namespace

sqlite3_vfs* layer() {
    static sqlite3_vfs vfs = Layer::above(*sqlite3_vfs_find(nullptr), "fedclimask cipher", open);
    return &vfs;
}

void hold_key(const KeySlots& slots, Key key) {
    const std::scoped_lock guard(keys().mutex);
    keys().by_salt[slots.salt()] = std::move(key);
}

Key held_key(const KeySlots& slots) {
    const std::scoped_lock guard(keys().mutex);
    const auto found = keys().by_salt.find(slots.salt());
    return found == keys().by_salt.end() ? nullptr : found->second;
}

void drop_keys_but(std::string_view salt) {
    const std::scoped_lock guard(keys().mutex);
    std::erase_if(keys().by_salt, [&](const auto& entry) { return entry.first != salt; });
}

std::string encrypted_page(const SecretKey& key, std::int64_t index, std::string_view page) {
    if (page.size() != block_size) {
        throw Error("Another program has changed the size of this workspace's pages, so it cannot be encrypted.");
    }
    Block block;
    seal(key, {index, block_size, 0}, page.data(), block);
    return {reinterpret_cast<const char*>(&block), sizeof block};
}

} // namespace fcm::page_cipher
