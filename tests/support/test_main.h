#pragma once

#include <QCoreApplication>
#include <QTest>

#include <functional>
#include <memory>
#include <source_location>

namespace fcm::test {

using ApplicationFactory = std::unique_ptr<QCoreApplication> (*)(int&, char**);

bool add_test(std::function<std::unique_ptr<QObject>()> make_test, ApplicationFactory make_application,
              const char* file);

/// Makes a test class runnable under the name of its file: `records_tests csv_test [QTest options]`.
template <typename Test, typename Application = QCoreApplication>
bool register_test(std::source_location where = std::source_location::current()) noexcept {
    const ApplicationFactory make_application = [](int& argc, char** argv) -> std::unique_ptr<QCoreApplication> {
        return std::make_unique<Application>(argc, argv);
    };
    return add_test([] { return std::make_unique<Test>(); }, make_application, where.file_name());
}

/// The message of the exception that `action` throws, or an empty string.
std::string error_of(const std::function<void()>& action);

} // namespace fcm::test

/// Fails unless the std::string `text` contains `part`, and prints both.
#define FCM_CONTAINS(text, part)                                                                                       \
    do {                                                                                                               \
        const auto whole_ = std::string() + (text);                                                                    \
        const auto part_ = std::string() + (part);                                                                     \
        QVERIFY2(whole_.contains(part_), ("\"" + part_).append("\" is not in: " + whole_).c_str());                    \
    } while (false)
