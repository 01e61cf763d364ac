#include "core/base/files.h"

#include "core/base/error.h"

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

std::filesystem::path install_prefix() {
    return QDir(QCoreApplication::applicationDirPath()).filesystemAbsolutePath().parent_path();
}

} // namespace fcm
