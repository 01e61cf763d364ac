#include "core/base/output_file.h"

#include "core/base/byte_stream.h"
#include "core/base/encryption/key_slots.h"
#include "core/base/error.h"

namespace fcm {

void require_replaceable(const std::filesystem::path& path, const OutputKind& kind) {
    constexpr std::size_t head_size = 1U << 20U;
    if (const QFileInfo old(path); !old.isFile() || old.size() == 0) {
        return;
    }
    const auto head = file_stream(path)->read_up_to(head_size);
    if (head.starts_with("SQLite format 3") || head.starts_with(KeySlots::magic) || !head.starts_with(kind.start) ||
        !head.contains(kind.mark)) {
        throw Error(fmt::format("{} exists and is not {}, so it stays as it is. Choose another name.", path.string(),
                                kind.name));
    }
}

OutputFile::OutputFile(const std::filesystem::path& path) : QSaveFile(path) {
    // Unbuffered, so that a full disk shows before anything is logged as written.
    require(open(WriteOnly | Unbuffered) && setPermissions(ReadOwner | WriteOwner));
}

void OutputFile::add(std::string_view bytes) { require(write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes)); }

void OutputFile::finish() { require(first_failure_.isEmpty() && commit()); }

void OutputFile::require(bool succeeded) const {
    if (!succeeded || !first_failure_.isEmpty()) {
        const auto cause = first_failure_.isEmpty() ? errorString() : first_failure_;
        throw Error(QString("%1: cannot be written: %2").arg(fileName(), cause).toStdString());
    }
}

qint64 OutputFile::writeData(const char* data, qint64 size) {
    errno = 0;
    const qint64 written = QSaveFile::writeData(data, size);
    if (written != size && first_failure_.isEmpty()) {
        first_failure_ = qt_error_string(errno);
    }
    return written;
}

} // namespace fcm
