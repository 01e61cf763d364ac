#include "core/vocabulary/import/umls/rrf.h"

#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/records/bad_input.h"

#include <QTemporaryFile>

#include <fmt/format.h>

namespace fcm {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t block_size = 1U << 18U;
constexpr std::size_t longest_line = 1U << 20U;
/// An .nlm holds gzip files, so zipping it again gains next to nothing.
constexpr std::uint64_t most_expansion = 500;

std::string base_name(std::string_view file) { return lower_case(file.substr(file.rfind('/') + 1)); }

bool is_meta_archive(std::string_view file) {
    const auto name = base_name(file);
    return name.ends_with("meta.nlm") && !name.starts_with('.');
}

class ReleaseWalk {
public:
    ReleaseWalk(std::span<RrfTable> tables, const fs::path& scratch_folder, const Progress& progress)
        : tables_(tables), scratch_folder_(scratch_folder), progress_(progress) {}

    void read_disk_file(const fs::path& path, bool may_be_zip) {
        if (auto* const table = table_in(path.string())) {
            read_table(*table, path.string(), file_stream(path), fs::file_size(path));
        } else if (is_meta_archive(path.string()) || (may_be_zip && file_stream(path)->read_up_to(4) == "PK\3\4")) {
            read_zip(path, path.string(), false);
        }
    }

    std::vector<std::string> files;

private:
    [[nodiscard]] RrfTable* table_in(std::string_view file) const {
        const auto found = std::ranges::find_if(tables_, [&](auto& table) { return table.is_stored_in(file); });
        return found == tables_.end() ? nullptr : &*found;
    }

    [[nodiscard]] ByteStreamPtr watched(ByteStreamPtr bytes, std::string_view file, std::uint64_t size) const {
        return function_stream([this, bytes = std::move(bytes), size, done = 0.0, reported = -1.0,
                                stage = "Reading " + fs::path(file).filename().string()](auto buffer) mutable {
            const auto count = bytes->read(buffer);
            progress_.check();
            if (const double fraction = (done += count) / (size + 1.0); fraction > reported + 0.01) {
                progress_.report(stage, reported = std::min(fraction, 1.0));
            }
            return count;
        });
    }

    void read_table(RrfTable& table, const std::string& file, ByteStreamPtr bytes, std::uint64_t size) {
        bytes = watched(std::move(bytes), file, size);
        if (base_name(file).ends_with(".gz")) {
            bytes = gzip_stream(std::move(bytes), file);
        }
        table.read(file, *bytes);
        files.push_back(file);
    }

    void read_zip(const fs::path& path, const std::string& name, bool is_inner) {
        for (ZipReader zip(path, name); const auto entry = zip.next();) {
            const auto file = name + "/" + entry->name;
            if (auto* const table = table_in(file)) {
                read_table(*table, file, zip.open(), entry->size);
            } else if (!is_inner && is_meta_archive(file)) {
                if (entry->size / most_expansion > fs::file_size(path)) {
                    throw Error(fmt::format("{}: it unpacks to more than {} times its size, which is the limit.", file,
                                            most_expansion));
                }
                read_inner_zip(*watched(zip.open(), file, entry->size), file);
            }
        }
    }

    /// A zip is read from its end, and these are gigabytes.
    void read_inner_zip(ByteStream& bytes, const std::string& name) {
        QTemporaryFile copy(QString::fromStdString((scratch_folder_ / ".umls-XXXXXX").string()));
        bool is_written = copy.open();
        std::string block(block_size, '\0');
        for (qint64 count = 1; is_written && count > 0;) {
            count = bytes.read(block);
            is_written = copy.write(block.data(), count) == count;
        }
        if (!is_written || !copy.flush()) {
            throw Error(fmt::format("{}: cannot be unpacked into {}: {}", name, scratch_folder_.string(),
                                    copy.errorString().toStdString()));
        }
        read_zip(copy.filesystemFileName(), name, true);
    }

    std::span<RrfTable> tables_;
    const fs::path& scratch_folder_;
    const Progress& progress_;
};

} // namespace

std::optional<std::string> RrfTable::part_of(std::string_view file) const {
    auto name = base_name(file);
    name.resize(name.size() - (name.ends_with(".gz") ? 3 : 0));
    if (!name.starts_with(lower_case(name_))) {
        return std::nullopt;
    }
    const auto suffix = name.substr(name_.size());
    if (suffix.empty()) {
        return std::string();
    }
    const bool is_part = suffix.size() == 3 && suffix.starts_with(".a") && is_lower(suffix[2]);
    return is_part ? std::optional(suffix.substr(1)) : std::nullopt;
}

bool RrfTable::is_stored_in(std::string_view file) const { return part_of(file).has_value(); }

void RrfTable::visit_line(std::string_view line) {
    if (trim(line).empty()) {
        return;
    }
    // Every field ends with a pipe, and nothing is quoted.
    const char* at = line.begin();
    for (auto&& [count, field] : std::views::enumerate(fields_)) {
        const char* const end = std::find(at, line.end(), '|');
        if (end == line.end()) {
            throw BadInput(
                fmt::format("it has {} of the {} fields of {}. The file may be cut short, or a part missing.", count,
                            fields_.size(), name_));
        }
        field = {at, end};
        at = end + 1;
    }
    if (!trim({at, line.end()}).empty()) {
        throw BadInput(fmt::format("it has more than the {} fields of {}.", fields_.size(), name_));
    }
    visit_(fields_);
}

void RrfTable::read(const std::string& file, ByteStream& bytes) {
    const auto key = *part_of(file);
    if (was_read() && (key.empty() || parts_.contains("") || parts_.contains(key))) {
        throw Error(fmt::format("{}: {} was already read from {}. Give one copy of one release.", file, name_,
                                parts_.begin()->second.file));
    }
    Part& part = parts_[key] = {.file = file};
    std::string& text = part.rest;
    std::string block(block_size, '\0');
    std::size_t line = 1;
    try {
        while (const auto count = bytes.read(block)) {
            std::size_t start = 0;
            text.append(block, 0, count);
            for (auto end = text.find('\n', text.size() - count); end != std::string::npos;
                 end = text.find('\n', start)) {
                if (line == 1) {
                    part.first_line = text.substr(0, end + 1);
                } else {
                    visit_line(std::string_view(text).substr(start, end - start));
                }
                start = end + 1;
                ++line;
            }
            check_size(text.erase(0, start).size(), longest_line, "the line");
        }
    } catch (const Error&) {
        locate(file, line, "line");
    }
}

void RrfTable::finish() {
    const auto visit_joined = [&](std::string_view line, const std::string& place) {
        try {
            visit_line(line.substr(line.starts_with("\xEF\xBB\xBF") ? 3 : 0));
        } catch (const Error&) {
            locate(place);
        }
    };
    std::string begun;
    std::string expected = "aa";
    for (const auto& [key, part] : parts_) {
        if (!key.empty() && key != expected) {
            throw Error(fmt::format("{}: the part before it, {}.{}, is missing.", part.file, name_, expected));
        }
        ++expected[1];
        if (!part.first_line.empty()) {
            visit_joined(std::exchange(begun, {}) + part.first_line, part.file + ", line 1");
        }
        begun += part.rest;
    }
    if (!begun.empty()) {
        visit_joined(begun, parts_.rbegin()->second.file + ", last line");
    }
}

std::vector<std::string> read_rrf_tables(const fs::path& path, std::span<RrfTable> tables,
                                         const fs::path& scratch_folder, const Progress& progress) try {
    ReleaseWalk walk(tables, scratch_folder, progress);
    if (fs::is_directory(path)) {
        std::set<fs::path> found;
        for (const auto& entry : fs::recursive_directory_iterator(path)) {
            progress.check();
            if (entry.is_regular_file()) {
                found.insert(entry.path());
            }
        }
        for (const auto& file : found) {
            walk.read_disk_file(file, base_name(file.string()).starts_with("umls"));
        }
    } else if (fs::is_regular_file(path)) {
        walk.read_disk_file(path, true);
    }
    return std::move(walk.files);
} catch (const fs::filesystem_error& error) {
    throw Error(error.path1().string() + ": cannot be read: " + error.code().message());
}

} // namespace fcm
