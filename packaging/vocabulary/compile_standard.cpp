// Compiles the standard vocabulary during the build, and fails on any fault in the overlay.

#include "core/vocabulary/recipe.h"

#include <fmt/format.h>

int main(int argc, char** argv) {
    if (argc != 3) {
        fmt::println(stderr, "Usage: compile_standard_vocabulary SOURCES OUTPUT");
        return 2;
    }
    try {
        const auto faults = fcm::compile_vocabulary({.standard_sources = argv[1]}, argv[2]).unused_overlay_rows;
        for (const auto& fault : faults) {
            fmt::println(stderr, "{}", fault);
        }
        return faults.empty() ? 0 : 1;
    } catch (const fcm::Error& error) {
        fmt::println(stderr, "{}", error.what());
        return 1;
    }
}
