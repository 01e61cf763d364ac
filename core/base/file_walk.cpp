#include "core/base/file_walk.h"

#include "core/base/archives.h"
#include "core/base/text.h"
#include "core/base/zip.h"

#include <QString>

#include <fmt/format.h>

namespace fcm {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t file_head = 1U << 20U;
/// Reopening an entry means going through its archive again, so small ones are kept whole.
constexpr std::size_t entry_head = 4U << 20U;

/// What operating systems and editors leave beside the user's files.
bool is_clutter(std::string_view path) {
    return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
        return (part.starts_with('.') && part != "." && part != "..") || part.starts_with("~$") || part == "__MACOSX" ||
               part == "Thumbs.db" || part == "desktop.ini";
    });
}

bool is_zip(const ByteSource& source) {
    static const auto documents =
        std::ranges::to<std::set>(split("xlsx xlsm xlsb xls ods docx docm dotx doc odt ott pptx odp", ' '));
    const auto head = source.head();
    const auto first_name = head.substr(std::min<std::size_t>(head.size(), 30));
    const bool is_office = first_name.starts_with("[Content_Types].xml") || first_name.starts_with("_rels/") ||
                           first_name.starts_with("mimetypeapplication/vnd.oasis");
    return (head.starts_with("PK\3\4") || head.starts_with("PK\5\6")) && !is_office &&
           !documents.contains(source.extension());
}

std::string valid_utf8(std::string_view name) { return QString::fromUtf8(name).toStdString(); }

struct DiskFile {
    fs::path path;
    bool is_listed = false;
    std::uint64_t size = 0; ///< 0 for a pipe
};

void list_folder(const fs::path& folder, std::vector<DiskFile>& files, const Progress& progress) {
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder), {});
    std::sort(entries.begin(), entries.end()); // NOLINT(modernize-use-ranges)
    for (const auto& entry : entries) {
        progress.check();
        if (is_clutter(entry.path().filename().string())) {
            continue;
        }
        if (entry.is_directory() && !entry.is_symlink()) {
            list_folder(entry.path(), files, progress);
        } else if (entry.is_regular_file()) {
            files.push_back({entry.path(), false, entry.file_size()});
        }
    }
}

std::vector<DiskFile> list_files(const std::vector<fs::path>& paths, const Progress& progress) try {
    std::vector<DiskFile> files;
    for (const auto& path : paths) {
        if (fs::is_directory(path)) {
            list_folder(path, files, progress);
        } else if (fs::exists(path)) {
            files.push_back({path, true, fs::is_regular_file(path) ? fs::file_size(path) : 0});
        } else {
            throw Error(path.string() + ": there is no such file or folder.");
        }
    }
    return files;
} catch (const fs::filesystem_error& error) {
    throw Error(error.path1().string() + ": cannot be read: " + error.code().message());
}

ByteStreamPtr counted(ByteStreamPtr stream, std::function<void(std::size_t)> on_bytes) {
    return function_stream([stream = std::move(stream), on_bytes = std::move(on_bytes)](std::span<char> buffer) {
        const auto count = stream->read(buffer);
        on_bytes(count);
        return count;
    });
}

/// Unpacks one file on disk.
class Unpacker {
public:
    Unpacker(const DiskFile& file, const ExpansionLimits& limits, const FileVisitor& visit,
             std::function<void(std::uint64_t)> on_disk_bytes)
        : file_(file), limits_(limits), visit_(visit), on_disk_bytes_(std::move(on_disk_bytes)) {}

    bool run() {
        const auto reopen = [this] {
            if (file_.size == 0) {
                throw Error(file_.path.string() + ": this input has to be read twice. Save it to a file first.");
            }
            return counted(file_stream(file_.path), [this](std::size_t) { advance(0); });
        };
        auto stream = counted(file_stream(file_.path), [this](std::size_t count) { advance(count); });
        const auto head = file_.size == 0 ? entry_head : file_head;
        ByteSource source(valid_utf8(file_.path.string()), std::move(stream), reopen, head);
        source.place = file_.size == 0 ? fs::path() : file_.path;
        return unpack(source, 0, file_.is_listed);
    }

private:
    void advance(std::uint64_t disk_bytes) { on_disk_bytes_(read_ += disk_bytes); }

    [[noreturn]] void refuse(const std::string& why) const { throw Error(file_.path.string() + ": " + why); }

    void check_expansion(std::uint64_t bytes) const {
        if (bytes > limits_.free_bytes && bytes / limits_.ratio > std::max(file_.size, read_)) {
            refuse(fmt::format("it unpacks to more than {} times its size, which is the limit. If you trust it, "
                               "unpack it first.",
                               limits_.ratio));
        }
    }

    /// A second reading has its own count, so that it is limited without being charged twice.
    ByteStreamPtr limited_again(ByteStreamPtr stream) {
        return counted(std::move(stream), [this, total = std::uint64_t{0}](std::size_t count) mutable {
            check_expansion(total += count);
            advance(0);
        });
    }

    bool unpack(const ByteSource& source, int depth, bool is_listed) {
        const bool is_stream = is_compressed(source.head());
        if (!is_stream && !is_zip(source) && !TarReader::recognises(source.head())) {
            return visit_(source, is_listed);
        }
        if (depth >= limits_.depth) {
            refuse(fmt::format("archives are nested more than {} deep, which is the limit.", limits_.depth));
        }
        if (!is_stream) {
            return is_zip(source) ? unpack_zip(source, depth) : unpack_tar(source, depth);
        }
        const auto inflate = [&] { return decompressed(source.open(), source.head(), source.name()); };
        auto stream = counted(inflate(), [this](std::size_t count) { check_expansion(unpacked_ += count); });
        return unpack({source.name(), std::move(stream), [&] { return limited_again(inflate()); }, file_head},
                      depth + 1, is_listed);
    }

    void count_entry() {
        if (++entries_ > limits_.entries) {
            refuse(fmt::format("it holds more than {} files, which is the limit.", limits_.entries));
        }
    }

    bool unpack_zip(const ByteSource& source, int depth) {
        const bool on_disk = depth == 0 && file_.size > 0;
        const auto bytes = std::make_shared<const std::string>(
            on_disk ? std::string() : source.open()->read_up_to(limits_.inner_zip_bytes + 1));
        if (bytes->size() > limits_.inner_zip_bytes) {
            refuse(fmt::format("a zip inside an archive is larger than {} MB, which is the limit. Unpack it first.",
                               limits_.inner_zip_bytes >> 20U));
        }
        const auto open_zip = [&] { return on_disk ? ZipReader(file_.path) : ZipReader(source.name(), bytes); };
        // No entry yields more than its declared size, so a bomb is refused before any of it is unpacked.
        for (auto zip = open_zip(); const auto entry = zip.next();) {
            count_entry();
            check_expansion(entry->size);
            check_expansion(unpacked_ += entry->size);
        }
        std::size_t count = 0;
        for (auto zip = open_zip(); const auto entry = zip.next();) {
            ++count;
            if (is_clutter(entry->name)) {
                continue;
            }
            const auto reopen = [&] {
                auto again = open_zip();
                for (std::size_t i = 0; i < count; ++i) {
                    again.next();
                }
                return limited_again(again.open());
            };
            const double share = on_disk ? static_cast<double>(entry->compressed_size) / (entry->size + 1.0) : 0;
            auto stream = counted(zip.open(), [&](std::size_t n) { advance(std::min(share, 1.0) * n); });
            if (!unpack({source.name() + "/" + entry->name, std::move(stream), reopen, entry_head}, depth + 1, false)) {
                return false;
            }
        }
        return true;
    }

    bool unpack_tar(const ByteSource& source, int depth) {
        std::size_t count = 0;
        for (TarReader tar(source.open(), source.name()); const auto entry = tar.next();) {
            ++count;
            count_entry();
            if (is_clutter(entry->name)) {
                continue;
            }
            const auto reopen = [&] {
                TarReader again(source.open(), source.name());
                for (std::size_t i = 0; i < count; ++i) {
                    again.next();
                }
                return limited_again(again.open());
            };
            auto name = source.name() + "/" + valid_utf8(entry->name.substr(entry->name.starts_with("./") ? 2 : 0));
            auto stream = counted(tar.open(), [&](std::size_t bytes) { check_expansion(untarred_ += bytes); });
            if (!unpack({std::move(name), std::move(stream), reopen, entry_head}, depth + 1, false)) {
                return false;
            }
        }
        return true;
    }

    const DiskFile& file_;
    const ExpansionLimits& limits_;
    const FileVisitor& visit_;
    std::function<void(std::uint64_t)> on_disk_bytes_;
    std::uint64_t read_ = 0;
    std::uint64_t unpacked_ = 0;
    std::uint64_t untarred_ = 0; ///< A sparse file is larger than its archive
    std::uint64_t entries_ = 0;
};

} // namespace

void walk_files(const std::vector<fs::path>& paths, const ExpansionLimits& limits, const FileVisitor& visit,
                const Progress& progress, std::string_view stage) {
    const auto files = list_files(paths, progress);
    std::uint64_t total = 0;
    for (const auto& file : files) {
        total += file.size;
    }
    std::uint64_t done = 0;
    double reported = -1;
    for (const auto& file : files) {
        const auto on_disk_bytes = [&](std::uint64_t read) {
            progress.check();
            const double fraction = total == 0 ? -1 : static_cast<double>(done + std::min(read, file.size)) / total;
            if (fraction >= reported + 0.002) {
                progress.report(stage, reported = fraction);
            }
        };
        if (!Unpacker(file, limits, visit, on_disk_bytes).run()) {
            return;
        }
        done += file.size;
    }
}

} // namespace fcm
