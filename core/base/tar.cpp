#include "core/base/tar.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <charconv>

namespace fcm {
namespace {

constexpr std::size_t block = 512;

std::string until_nul(std::string_view field) { return std::string(field.substr(0, field.find('\0'))); }

} // namespace

bool TarReader::recognises(std::string_view head) {
    using namespace std::string_view_literals;
    return head.size() >= block && (head.substr(257, 6) == "ustar\0"sv || head.substr(257, 8) == "ustar  \0"sv);
}

void TarReader::fail() const { throw Error(name_ + ": the tar archive is damaged or cut short."); }

std::uint64_t TarReader::number(std::string_view field, int base) const {
    std::uint64_t value = 0;
    if (field.starts_with('\x80')) { // GNU's binary form, for 8 GB and more
        for (const char byte : field.substr(1)) {
            value = (value << 8U) | static_cast<unsigned char>(byte);
        }
        return value;
    }
    field = trim(field);
    if (std::from_chars(field.data(), field.data() + field.size(), value, base).ec != std::errc()) {
        fail();
    }
    return value;
}

std::string TarReader::read_metadata() {
    if (left_ > 1U << 20U) {
        fail();
    }
    auto bytes = archive_->read_up_to(left_);
    left_ -= bytes.size();
    return bytes;
}

void TarReader::apply_pax(std::string_view records, Entry& entry) const {
    for (auto record : split(records, '\n')) { // Each is "LENGTH KEY=VALUE".
        record.remove_prefix(record.find(' ') + 1);
        if (record.starts_with("path=")) {
            entry.name = record.substr(5);
        } else if (record.starts_with("size=")) {
            entry.size = number(record.substr(5), 10);
        }
    }
}

std::optional<TarReader::Entry> TarReader::next() {
    Entry entry; // Long names and sizes come in entries of their own, before the file's.
    while (true) {
        if (!archive_->skip(std::exchange(left_, 0)) || !archive_->skip(std::exchange(padding_, 0))) {
            fail();
        }
        const auto bytes = archive_->read_up_to(block);
        const std::string_view header = bytes;
        if (header.size() == block && header.find_first_not_of('\0') == std::string_view::npos) {
            archive_->skip(UINT64_MAX); // A gzip stream around the archive has its checksum at the very end.
            return std::nullopt;
        }
        if (!recognises(header)) {
            fail();
        }
        const char type = header[156];
        const bool is_file = type == '0' || type == '\0';
        left_ = is_file && entry.size > 0 ? entry.size : number(header.substr(124, 12), 8);
        padding_ = (block - left_ % block) % block;
        if (type == 'L') {
            entry.name = until_nul(read_metadata());
        } else if (type == 'x') {
            apply_pax(read_metadata(), entry);
        } else if (is_file) {
            if (entry.name.empty()) {
                const auto folder = header[262] == '\0' ? until_nul(header.substr(345, 155)) : std::string();
                entry.name = (folder.empty() ? "" : folder + "/") + until_nul(header.substr(0, 100));
            }
            entry.size = left_;
            return entry;
        } else if (type != 'K') {
            entry = {};
        }
    }
}

std::size_t TarReader::read(std::span<char> buffer) {
    if (left_ == 0) {
        return 0;
    }
    const auto count = archive_->read(buffer.first(std::min<std::uint64_t>(buffer.size(), left_)));
    if (count == 0) {
        fail();
    }
    left_ -= count;
    return count;
}

} // namespace fcm
