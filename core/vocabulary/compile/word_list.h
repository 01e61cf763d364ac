#pragma once

#include "core/vocabulary/concept.h"

#include <filesystem>
#include <string>
#include <unordered_map>
#include <vector>

namespace fcm {

/// English words, names and places, while a vocabulary is being put together.
struct WordList {
    struct Word {
        std::uint32_t flags = 0;
        std::uint32_t stem = 0;
    };

    /// Reads lines of `kind<TAB>text`.
    void read(const std::filesystem::path& path);
    void add(std::string_view folded, std::uint32_t flags);
    void add_place(std::string_view name, PlaceKind kind);
    [[nodiscard]] std::uint32_t flags(std::string_view word) const;

    std::unordered_map<std::uint64_t, Word> words;
    std::unordered_map<std::uint64_t, PlaceKind> places;
    std::vector<std::string> genes;
};

} // namespace fcm
