#pragma once

#include "core/base/byte_stream.h"

#include <optional>

// Tar and compressed streams. Each `name` is for messages.

namespace fcm {

/// Whether a file starts as gzip, bzip2, xz or Zstandard does.
bool is_compressed(std::string_view head);
/// One layer of whichever compression `head` shows.
ByteStreamPtr decompressed(ByteStreamPtr bytes, std::string_view head, std::string name);

class ArchiveReader;

/// Steps through the regular files of a ustar, GNU or pax archive.
class TarReader {
public:
    struct Entry {
        std::string name;
        std::uint64_t size = 0;
    };

    static bool recognises(std::string_view head);

    TarReader(ByteStreamPtr archive, std::string name);

    std::optional<Entry> next();
    /// The current file. The stream may outlive the reader.
    [[nodiscard]] ByteStreamPtr open() const;

private:
    std::shared_ptr<ArchiveReader> reader_;
};

} // namespace fcm
