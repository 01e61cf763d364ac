#include "core/base/zip.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/phrase.h"

#include <QBuffer>

#include <fmt/format.h>
#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace fcm {

struct ZipReader::State {
    std::string name;
    std::shared_ptr<const std::string> bytes;
    std::unique_ptr<QIODevice> device;
    QuaZip zip;
    unz_file_info64 current{};
    bool started = false;

    void open() {
        zip.setIoDevice(device.get());
        if (!zip.open(QuaZip::mdUnzip)) {
            throw damaged();
        }
    }

    [[nodiscard]] Error damaged() const { return Error(name + phrase(": the zip archive is damaged or cut short.")); }
};

ZipReader::ZipReader(const std::filesystem::path& path, const std::string& name) : state_(std::make_shared<State>()) {
    state_->name = name.empty() ? path.string() : name;
    state_->device = std::make_unique<QFile>(path);
    state_->open();
}

ZipReader::ZipReader(std::string name, std::shared_ptr<const std::string> bytes) : state_(std::make_shared<State>()) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(QByteArray::fromRawData(bytes->data(), std::ssize(*bytes)));
    state_->name = std::move(name);
    state_->bytes = std::move(bytes);
    state_->device = std::move(buffer);
    state_->open();
}

std::optional<ZipReader::Entry> ZipReader::next() {
    auto& zip = state_->zip;
    if (zip.getEntriesCount() == 0) {
        return std::nullopt;
    }
    while (std::exchange(state_->started, true) ? zip.goToNextFile() : zip.goToFirstFile()) {
        auto& info = state_->current;
        // QuaZip's own call works out the entry's local time, which takes longer than reading a letter.
        if (unzGetCurrentFileInfo64(zip.getUnzFile(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
            throw state_->damaged();
        }
        const QString name = zip.getCurrentFileName().replace(u'\\', u'/');
        if (zip.getZipError() != UNZ_OK) {
            throw state_->damaged();
        }
        if (!name.endsWith(u'/')) {
            return Entry{name.toStdString(), info.uncompressed_size, info.compressed_size};
        }
    }
    if (zip.getZipError() != UNZ_OK) {
        throw state_->damaged();
    }
    return std::nullopt;
}

ByteStreamPtr ZipReader::open() const {
    const auto& info = state_->current;
    if ((info.flag & 1U) != 0) {
        throw Error(state_->name + ": the zip archive has a password. Unpack it first.");
    }
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
        throw Error(state_->name + ": the zip archive is compressed by a method other than Deflate. Unpack it first.");
    }
    struct OpenEntry {
        std::shared_ptr<State> archive;
        QuaZipFile file{&archive->zip};
    };
    auto entry = std::make_unique<OpenEntry>(state_);
    if (!entry->file.open(QIODevice::ReadOnly)) {
        throw state_->damaged();
    }
    return function_stream([entry = std::move(entry), left = info.uncompressed_size](std::span<char> buffer) mutable {
        if (!entry->file.isOpen()) {
            return std::size_t{0};
        }
        const auto count = entry->file.read(buffer.data(), std::min<qint64>(std::ssize(buffer), 1U << 30U));
        if (count == 0) {
            entry->file.close();
        }
        if (count < 0 || (count == 0 && left > 0) || entry->file.getZipError() != UNZ_OK) {
            throw entry->archive->damaged();
        }
        left -= count;
        return static_cast<std::size_t>(count);
    });
}

struct ZipWriter::State {
    explicit State(const std::filesystem::path& path) : file(path) {}

    OutputFile file;
    QuaZip zip{&file};
    QuaZipFile entry{&zip};

    void require(bool succeeded) const { file.require(succeeded); }

    void end_entry() {
        if (entry.isOpen()) {
            entry.close();
            require(entry.getZipError() == ZIP_OK);
        }
    }
};

ZipWriter::ZipWriter(const std::filesystem::path& path) : state_(std::make_unique<State>(path)) {
    state_->zip.setAutoClose(false);
    state_->zip.setUtf8Enabled(true);
    state_->zip.setZip64Enabled(true);
    state_->require(state_->zip.open(QuaZip::mdCreate));
}

ZipWriter::~ZipWriter() = default;

void ZipWriter::begin(std::string_view name) {
    state_->end_entry();
    QuaZipNewInfo info(QString::fromUtf8(name));
    info.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    state_->require(state_->entry.open(QIODevice::WriteOnly, info));
}

void ZipWriter::write(std::string_view bytes) {
    state_->require(bytes.empty() || state_->entry.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
}

void ZipWriter::commit(const std::function<void()>& once_written) {
    state_->end_entry();
    state_->zip.close();
    state_->require(state_->zip.getZipError() == ZIP_OK);
    if (once_written) {
        once_written();
    }
    state_->file.finish();
}

} // namespace fcm
