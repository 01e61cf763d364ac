#include "core/base/helper.h"

#include "core/base/files.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QScopeGuard>
#include <QThread>
#include <QtEndian>

namespace fcm {
namespace {

/// Between calls the process belongs to no thread, so that the next may take it.
[[nodiscard]] auto borrow(QProcess& process) {
    process.moveToThread(QThread::currentThread());
    return qScopeGuard([&] { process.moveToThread(nullptr); });
}

} // namespace

Helper::Helper(const std::string& program, Progress progress)
    : process_(std::make_unique<QProcess>()), progress_(std::move(progress)) {
    const auto path = install_prefix() / "bin" / program;
    const auto loan = borrow(*process_);
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("OMP_THREAD_LIMIT", "1");               // Whole pages share out better than their lines.
    environment.insert("ARROW_DEFAULT_MEMORY_POOL", "system"); // The others reserve more than the cap.
    environment.remove("FEDCLIMASK_WORKSPACE_PASSPHRASE");     // It reads files that anyone may have written.
    environment.remove("FEDCLIMASK_PASSPHRASE");
    process_->setProcessEnvironment(environment);
    process_->setStandardErrorFile(QProcess::nullDevice()); // The libraries quote what they read.
    process_->start(QString::fromStdString(path.string()), {});
    if (!process_->waitForStarted()) {
        throw Error(fmt::format("{} cannot be started: {}", path.string(), process_->errorString().toStdString()));
    }
}

Helper::~Helper() {
    process_->moveToThread(QThread::currentThread());
    process_->kill();
    process_->waitForFinished();
}

void Helper::send(std::string_view message) {
    const auto loan = borrow(*process_);
    const std::uint64_t size = message.size();
    process_->write(reinterpret_cast<const char*>(&size), sizeof size);
    process_->write(message.data(), std::ssize(message));
}

std::string Helper::receive(std::chrono::seconds patience) {
    constexpr int moment_ms = 100;
    const auto loan = borrow(*process_);
    const QDeadlineTimer deadline(patience);
    const auto take = [&](std::uint64_t size) {
        while (std::cmp_less(process_->bytesAvailable(), size)) {
            progress_.check();
            if (deadline.hasExpired()) {
                throw HelperFailed(fmt::format("takes more than {} seconds, which is the limit", patience.count()));
            }
            if (process_->state() == QProcess::NotRunning || size > memory_bytes) {
                throw HelperFailed(fmt::format("is damaged, or needs more than {} GB of memory, which is the limit",
                                               memory_bytes >> 30U));
            }
            process_->waitForReadyRead(moment_ms);
        }
        return process_->read(static_cast<qint64>(size));
    };
    return take(qFromUnaligned<std::uint64_t>(take(sizeof(std::uint64_t)).data())).toStdString();
}

} // namespace fcm
