#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace fcm {

/// Bytes that are read once, from start to end. Failures throw an Error that names the file.
class ByteStream {
public:
    ByteStream() = default;
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    virtual ~ByteStream() = default;

    /// Fills some of `buffer`, which must not be empty, and returns how much: 0 only at the end.
    virtual std::size_t read(std::span<char> buffer) = 0;

    /// The next `count` bytes, or fewer at the end.
    std::string read_up_to(std::size_t count);
    /// Passes over `count` bytes. False if the end came first.
    bool skip(std::uint64_t count);
};

using ByteStreamPtr = std::unique_ptr<ByteStream>;

ByteStreamPtr file_stream(const std::filesystem::path& path);
ByteStreamPtr memory_stream(std::string bytes);
/// Inflates gzip data, also of several members. `name` is for messages.
ByteStreamPtr gzip_stream(ByteStreamPtr compressed, std::string name);
/// Any function that behaves as ByteStream::read does.
ByteStreamPtr function_stream(std::move_only_function<std::size_t(std::span<char>)> read);

/// A file, on disk or in an archive, whose start can be inspected and which can be read repeatedly.
class ByteSource {
public:
    using Opener = std::function<ByteStreamPtr()>;

    /// Reads `head_size` bytes of `stream`. The first `open` goes on with it; later ones call `reopen`.
    ByteSource(std::string name, ByteStreamPtr stream, Opener reopen, std::size_t head_size);
    /// A file that is already in memory.
    ByteSource(std::string name, std::string bytes);

    /// As the user gave it, then the path inside each archive: "export.zip/2024/notes.csv.gz".
    [[nodiscard]] const std::string& name() const { return name_; }
    /// In lower case, without the dot and without ".gz" or the like: "csv".
    [[nodiscard]] std::string extension() const;
    [[nodiscard]] std::string_view head() const { return *head_; }
    /// The bytes from the start. Several streams may be open at once.
    [[nodiscard]] ByteStreamPtr open() const;

    std::filesystem::path place; ///< Empty unless these very bytes are a file on disk

private:
    std::string name_;
    std::shared_ptr<const std::string> head_;
    mutable ByteStreamPtr after_head_;
    Opener reopen_; ///< Empty when the head is the whole file
};

} // namespace fcm
