#pragma once

#include "core/base/encryption/key_slots.h"

struct sqlite3_vfs;

// The layer between SQLite and the disk that encrypts a database and its rollback journal. Both are rows of blocks,
// each of one page, encrypted with AEGIS-256 under a fresh random nonce. The tag also covers the block's place and the
// kind of its file, so a block that is changed or moved fails to read, with SQLITE_IOERR_DATA. A database's blocks
// follow its KeySlots. Files without those are passed on as they are.

namespace fcm::page_cipher {

/// An encrypted database must have pages of this size.
inline constexpr int block_size = 16384;

sqlite3_vfs* layer();

/// From now on, connections can read the files that have these slots' salt. Any thread may call these three.
void hold_key(const KeySlots& slots, std::shared_ptr<const SecretKey> key);
/// Null unless it is held.
std::shared_ptr<const SecretKey> held_key(const KeySlots& slots);
/// Connections that are open keep theirs.
void drop_keys_but(std::string_view salt);

/// A database's page as it is stored. The first has the index 0.
std::string encrypted_page(const SecretKey& key, std::int64_t index, std::string_view page);

} // namespace fcm::page_cipher
