#include "core/base/archives.h"

#include "core/base/error.h"
#include "core/base/phrase.h"

#include <archive.h>
#include <archive_entry.h>

namespace fcm {

/// libarchive, fed from one of our streams.
class ArchiveReader {
public:
    ArchiveReader(ByteStreamPtr bytes, std::string name, std::string_view kind, int format, int filter)
        : bytes_(std::move(bytes)), complaint_(fmt::format(phrase("{}: the {} is damaged or cut short."), name, kind)) {
        check(archive_read_support_format_by_code(handle_.get(), format));
        if (filter != ARCHIVE_FILTER_NONE) {
            check(archive_read_append_filter(handle_.get(), filter));
        }
        check(archive_read_open(handle_.get(), this, nullptr, supply, nullptr));
    }

    /// Null after the last.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        return check(archive_read_next_header(handle_.get(), &entry)) == ARCHIVE_EOF ? nullptr : entry;
    }

    std::size_t read(std::span<char> buffer) {
        const auto count = check(archive_read_data(handle_.get(), buffer.data(), buffer.size()));
        return static_cast<std::size_t>(check(count < 0 ? ARCHIVE_FATAL : count));
    }

    /// libarchive takes a tar that is cut between two files for a whole one, though it lacks its blocks of zeros.
    void finish_tar() {
        if (archive_filter_bytes(handle_.get(), 0) == archive_read_header_position(handle_.get())) {
            check(ARCHIVE_FATAL);
        }
        bytes_->skip(UINT64_MAX); // A stream around the archive has its checksum at the very end.
    }

private:
    static la_ssize_t supply(archive* /*handle*/, void* self, const void** block) noexcept {
        auto& reader = *static_cast<ArchiveReader*>(self);
        try {
            *block = reader.block_.data();
            return static_cast<la_ssize_t>(reader.bytes_->read(reader.block_));
        } catch (...) { // It must not pass through C.
            reader.failure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    la_ssize_t check(la_ssize_t status) const { // NOLINT(*-nodiscard)
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (status < ARCHIVE_OK && status != ARCHIVE_WARN) {
            throw Error(complaint_);
        }
        return status;
    }

    ByteStreamPtr bytes_;
    std::string complaint_;
    std::string block_ = std::string(1U << 16U, '\0');
    std::exception_ptr failure_;
    std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
};

namespace {

int filter_of(std::string_view head) {
    constexpr std::size_t bzip2_block = 4;
    if (head.starts_with("\x1f\x8b")) {
        return ARCHIVE_FILTER_GZIP;
    }
    if (head.starts_with("BZh") && head.size() > bzip2_block && head.substr(bzip2_block).starts_with("1AY&SY")) {
        return ARCHIVE_FILTER_BZIP2;
    }
    if (head.starts_with("\xfd"
                         "7zXZ")) {
        return ARCHIVE_FILTER_XZ;
    }
    return head.starts_with("\x28\xb5\x2f\xfd") ? ARCHIVE_FILTER_ZSTD : ARCHIVE_FILTER_NONE;
}

ByteStreamPtr stream_of(std::shared_ptr<ArchiveReader> reader) {
    return function_stream([reader = std::move(reader)](std::span<char> buffer) { return reader->read(buffer); });
}

} // namespace

bool is_compressed(std::string_view head) { return filter_of(head) != ARCHIVE_FILTER_NONE; }

ByteStreamPtr decompressed(ByteStreamPtr bytes, std::string_view head, std::string name) {
    const int filter = filter_of(head);
    if (filter == ARCHIVE_FILTER_GZIP) { // libarchive does not test gzip's checksum, and would pass damaged text.
        return gzip_stream(std::move(bytes), std::move(name));
    }
    auto reader = std::make_shared<ArchiveReader>(std::move(bytes), std::move(name), "compressed data",
                                                  ARCHIVE_FORMAT_RAW, filter);
    return reader->next() == nullptr ? memory_stream({}) : stream_of(std::move(reader));
}

bool TarReader::recognises(std::string_view head) {
    using namespace std::string_view_literals;
    constexpr std::size_t block = 512;
    constexpr std::size_t magic = 257;
    return head.size() >= block && (head.substr(magic, 6) == "ustar\0"sv || head.substr(magic, 8) == "ustar  \0"sv);
}

TarReader::TarReader(ByteStreamPtr archive, std::string name)
    : reader_(std::make_shared<ArchiveReader>(std::move(archive), std::move(name), "tar archive", ARCHIVE_FORMAT_TAR,
                                              ARCHIVE_FILTER_NONE)) {}

std::optional<TarReader::Entry> TarReader::next() {
    while (archive_entry* entry = reader_->next()) {
        if (archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr) {
            const char* name = archive_entry_pathname(entry);
            return Entry{name == nullptr ? "" : name, static_cast<std::uint64_t>(archive_entry_size(entry))};
        }
    }
    reader_->finish_tar();
    return std::nullopt;
}

ByteStreamPtr TarReader::open() const { return stream_of(reader_); }

} // namespace fcm
