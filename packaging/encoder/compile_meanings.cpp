// Encodes the names of the standard vocabulary's concepts during the build.

#include "core/base/error.h"
#include "core/learning/encoder/public_knowledge.h"

#include <QCoreApplication>
#include <fmt/format.h>

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        fmt::println(stderr, "Usage: compile_standard_meanings OUTPUT");
        return 2;
    }
    fcm::compile_standard_meanings(fcm::Vocabulary(fcm::Vocabulary::standard_path()), argv[1]);
    return 0;
} catch (const fcm::Error& error) {
    fmt::println(stderr, "{}", error.what());
    return 1;
}
