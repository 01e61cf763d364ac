#include "core/base/private_files.h"

#include "core/base/error.h"

#include <QSaveFile>

#include <list>

namespace fcm {

void write_private_files(std::initializer_list<std::pair<std::filesystem::path, std::string_view>> contents) {
    const auto check = [](const QSaveFile& file, bool succeeded) {
        if (!succeeded) {
            throw Error(QString("%1: cannot be written: %2").arg(file.fileName(), file.errorString()).toStdString());
        }
    };
    std::list<QSaveFile> files;
    for (const auto& [path, bytes] : contents) {
        QSaveFile& file = files.emplace_back(path);
        check(file, file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
                        file.write(bytes.data(), std::ssize(bytes)) >= 0 && file.flush());
    }
    for (QSaveFile& file : files) {
        check(file, file.commit());
    }
}

} // namespace fcm
