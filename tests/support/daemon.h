#pragma once

#include "core/base/files.h"

#include <QProcess>

namespace fcm::test {

/// The real command-line program, in the background, until this ends.
class Daemon {
public:
    explicit Daemon(const QStringList& arguments) {
        process_.setProgram((install_prefix() / "bin" / "fedclimask").c_str());
        process_.setArguments(arguments);
        process_.setProcessChannelMode(QProcess::MergedChannels);
        process_.start();
    }
    Daemon(const Daemon&) = delete;
    Daemon& operator=(const Daemon&) = delete;
    ~Daemon() { kill(); }

    /// With SIGKILL, so that it tidies nothing.
    void kill() {
        process_.kill();
        process_.waitForFinished();
    }
    void restart() {
        kill();
        process_.start();
    }
    /// As a service manager does. Returns its exit status, or -1 if it did not end well.
    int terminate() {
        process_.terminate();
        return process_.waitForFinished() && process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
    }

    const std::string& log() {
        process_.waitForReadyRead(10);
        return log_ += process_.readAll().toStdString();
    }

private:
    QProcess process_;
    std::string log_;
};

} // namespace fcm::test
