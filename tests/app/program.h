#pragma once

#include "core/base/files.h"

#include <QProcess>

#include <sys/resource.h>

namespace fcm::test {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// One of the built programs, started in a folder that is also its home.
class Program : public QProcess {
public:
    /// Past `largest_file`, a write fails as it does on a full disk.
    Program(const std::filesystem::path& folder, const QString& arguments, const char* name = "fedclimask",
            rlim_t largest_file = RLIM_INFINITY, const std::map<QString, QString>& variables = {}) {
        QProcessEnvironment environment;
        environment.insert("HOME", folder.c_str());
        for (const char* options : {"ASAN_OPTIONS", "LSAN_OPTIONS"}) {
            environment.insert(options, qEnvironmentVariable(options));
        }
        for (const auto& [variable, value] : variables) {
            environment.insert(variable, value);
        }
        setProcessEnvironment(environment);
        setWorkingDirectory(folder.c_str());
        setChildProcessModifier([limit = rlimit{largest_file, largest_file}] { setrlimit(RLIMIT_FSIZE, &limit); });
        start((install_prefix() / "bin" / name).c_str(), splitCommand(arguments));
    }

    Outcome finish() {
        waitForFinished(120'000);
        return {exitStatus() == NormalExit ? exitCode() : -1, readAllStandardOutput().toStdString(),
                readAllStandardError().toStdString()};
    }
};

} // namespace fcm::test
