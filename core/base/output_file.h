#pragma once

#include <QSaveFile>

#include <filesystem>

namespace fcm {

/// A kind of file that a command writes, and how an earlier one is known.
struct OutputKind {
    std::string_view name;
    std::string_view start;
    std::string_view mark; ///< Somewhere in its first megabyte
};

/// Throws Error if `path` holds anything but an earlier file of this kind, or nothing.
void require_replaceable(const std::filesystem::path& path, const OutputKind& kind);

/// A file that only its owner can read, and that has no name until `finish`: even a killed program leaves nothing.
/// Failures throw Error, with the system's reason.
class OutputFile final : public QSaveFile {
public:
    explicit OutputFile(const std::filesystem::path& path);

    void add(std::string_view bytes);
    void finish();
    /// For those who write through the device.
    void require(bool succeeded) const;

private:
    qint64 writeData(const char* data, qint64 size) override;

    QString first_failure_; ///< Qt forgets it at the next call
};

} // namespace fcm
