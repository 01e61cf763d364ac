#include "tests/support/test_main.h"

#include <QTemporaryDir>

#include <filesystem>
#include <iostream>
#include <map>

namespace fcm::test {
namespace {

struct Entry {
    std::function<std::unique_ptr<QObject>()> make_test;
    ApplicationFactory make_application = nullptr;
};

std::map<std::string, Entry>& registry() {
    static std::map<std::string, Entry> tests;
    return tests;
}

} // namespace

bool add_test(std::function<std::unique_ptr<QObject>()> make_test, ApplicationFactory make_application,
              const char* file) {
    registry()[std::filesystem::path(file).stem().string()] = {std::move(make_test), make_application};
    return true;
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

} // namespace fcm::test

int main(int argc, char** argv) {
    const auto& tests = fcm::test::registry();
    const auto entry = argc > 1 ? tests.find(argv[1]) : tests.end();
    if (entry == tests.end()) {
        std::cerr << "Name one of these tests:\n";
        for (const auto& [name, test] : tests) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    // Workspaces keep their ledger's anchor in the state folder.
    const QTemporaryDir state;
    qputenv("XDG_STATE_HOME", state.path().toUtf8());
    argv[1] = argv[0];
    --argc;
    const auto application = entry->second.make_application(argc, argv + 1);
    return QTest::qExec(entry->second.make_test().get(), argc, argv + 1);
}
