#pragma once

#include <functional>
#include <string_view>

struct sqlite3;

// SQLite notices damage only where it breaks a page's structure. This layer between it and the disk ends each page of a
// sealed file with a checksum, and fails a read that does not match with SQLITE_IOERR_DATA. Other programs can still
// read and change the file. A change of theirs leaves it unsealed, and so unchecked, until it is sealed again.
//
// The functions take a connection that was opened through the layer, and return SQLite's status.

namespace fcm::page_checksums {

/// The layer's name as a VFS.
const char* layer();

/// Whether the pages keep their last bytes free. If not, it asks that they do from the next VACUUM, or in a new file.
bool ask_for_room(sqlite3* connection);

/// As of the last time that the connection read the file's first page.
bool is_sealed(sqlite3* connection);
/// Writes every page's checksum, inside an exclusive transaction that has changed nothing yet. The file is sealed once
/// that commits a change.
int seal(sqlite3* connection, int page_size);

/// Passes on the whole file, checked, inside a transaction that has changed nothing yet. A damaged page that holds
/// nothing is mended.
int read_pages(sqlite3* connection, int page_size, const std::function<void(std::string_view)>& take);

} // namespace fcm::page_checksums
