#pragma once

#include "core/base/byte_stream.h"

#include <optional>

namespace fcm {

/// Steps through the regular files of a ustar, GNU or pax archive.
class TarReader {
public:
    struct Entry {
        std::string name;
        std::uint64_t size = 0;
    };

    static bool recognises(std::string_view head);

    /// `name` is for messages.
    TarReader(ByteStreamPtr archive, std::string name) : archive_(std::move(archive)), name_(std::move(name)) {}

    std::optional<Entry> next();
    /// Reads the current file, as ByteStream::read does.
    std::size_t read(std::span<char> buffer);

private:
    [[noreturn]] void fail() const;
    [[nodiscard]] std::uint64_t number(std::string_view field, int base) const;
    std::string read_metadata();
    void apply_pax(std::string_view records, Entry& entry) const;

    ByteStreamPtr archive_;
    std::string name_;
    std::uint64_t left_ = 0;
    std::uint64_t padding_ = 0;
};

} // namespace fcm
