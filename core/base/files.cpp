#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/output_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QSaveFile>

namespace fcm {

std::string read_file(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(path.string() + ": cannot be read: " + file.errorString().toStdString());
    }
    return file.readAll().toStdString();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.commit()) {
        throw Error(path.string() + ": cannot be written: " + file.errorString().toStdString());
    }
}

void write_file(const std::filesystem::path& path, std::string_view bytes, const OutputKind& kind) {
    require_replaceable(path, kind);
    write_file(path, bytes);
}

std::filesystem::path install_prefix() {
    return QDir(QCoreApplication::applicationDirPath()).filesystemAbsolutePath().parent_path();
}

} // namespace fcm
