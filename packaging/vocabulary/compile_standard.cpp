// Compiles the standard vocabulary during the build, and fails on any fault in the overlay.

#include "core/vocabulary/recipe.h"

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: compile_standard_vocabulary SOURCES OUTPUT\n";
        return 2;
    }
    try {
        const auto faults = fcm::compile_vocabulary({.standard_sources = argv[1]}, argv[2]).unused_overlay_rows;
        for (const auto& fault : faults) {
            std::cerr << fault << '\n';
        }
        return faults.empty() ? 0 : 1;
    } catch (const fcm::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
