#pragma once

#include "core/base/byte_stream.h"

#include <optional>
#include <string_view>

namespace fcm {

/// Steps through the files of a zip archive, in the archive's order.
class ZipReader {
public:
    struct Entry {
        std::string name;
        std::uint64_t size = 0;
        std::uint64_t compressed_size = 0;
    };

    /// `name` is for messages, in place of the path.
    explicit ZipReader(const std::filesystem::path& path, const std::string& name = {});
    /// An archive in memory. `name` is for messages.
    ZipReader(std::string name, std::shared_ptr<const std::string> bytes);

    /// Moves to the first file, then to each later one. Streams of the one before must be gone.
    std::optional<Entry> next();
    /// The current file. The stream checks its CRC at the end, and may outlive the reader.
    [[nodiscard]] ByteStreamPtr open() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// Writes a zip archive that only its owner can read. Nothing appears at `path` before `commit`.
class ZipWriter {
public:
    explicit ZipWriter(const std::filesystem::path& path);
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;
    ~ZipWriter();

    /// Ends the file before, and starts one called `name`.
    void begin(std::string_view name);
    void write(std::string_view bytes);
    /// `once_written` runs when the disk has taken every byte, and before the file appears.
    void commit(const std::function<void()>& once_written = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace fcm
