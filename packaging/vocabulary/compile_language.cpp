// Compiles a language pack during the build, and fails on any fault in our tables.

#include "core/base/error.h"
#include "packaging/vocabulary/pack_sources.h"

#include <fmt/format.h>

int main(int argc, char** argv) {
    if (argc != 6) {
        fmt::println(stderr, "Usage: compile_language CODE TABLES WORDS VOCABULARY OUTPUT");
        return 2;
    }
    try {
        const fcm::Language language = fcm::language_of(argv[1]);
        const fcm::Vocabulary vocabulary(argv[4]);
        fcm::PackDraft draft;
        const auto faults = add_own_tables(draft, language, argv[2], vocabulary);
        for (const auto& fault : faults) {
            fmt::println(stderr, "{}", fault);
        }
        if (!faults.empty()) {
            return 1;
        }
        add_open_words(draft, language, argv[3]);
        add_borrowed_words(draft, language, vocabulary);
        draft.write(argv[5]);
        return 0;
    } catch (const fcm::Error& error) {
        fmt::println(stderr, "{}", error.what());
        return 1;
    }
}
