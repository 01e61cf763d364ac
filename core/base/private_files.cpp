#include "core/base/private_files.h"

#include "core/base/error.h"
#include "core/base/output_file.h"

#include <list>

namespace fcm {
namespace {

constexpr auto owner_only = QFile::ReadOwner | QFile::WriteOwner;

void make_folder_of(const std::filesystem::path& path) {
    QDir().mkpath(QFileInfo(path).path(), owner_only | QFile::ExeOwner);
}

void check(const QFileDevice& file, bool succeeded) {
    if (!succeeded) {
        throw Error(QString("%1: cannot be written: %2").arg(file.fileName(), file.errorString()).toStdString());
    }
}

} // namespace

void write_private_files(std::initializer_list<std::pair<std::filesystem::path, std::string_view>> contents) {
    std::list<OutputFile> files;
    for (const auto& [path, bytes] : contents) {
        files.emplace_back(path).add(bytes);
    }
    std::ranges::for_each(files, &OutputFile::finish);
}

void write_private_file(const std::filesystem::path& path, std::string_view bytes) {
    make_folder_of(path);
    write_private_files({{path, bytes}});
}

std::filesystem::path touch_private_file(const std::filesystem::path& path) {
    make_folder_of(path);
    // Only a new file is opened: closing a descriptor would drop the locks that SQLite holds on an old one.
    QFile file(path);
    check(file, file.open(QIODevice::NewOnly, owner_only) || file.exists());
    return path;
}

} // namespace fcm
