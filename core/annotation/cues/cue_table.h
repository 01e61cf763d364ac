#pragma once

#include "core/annotation/cues/identifier_cues.h"
#include "core/annotation/reading.h"

#include <bitset>
#include <filesystem>
#include <span>

namespace fcm {

/// Words and phrases that a rule looks for, each in one or more classes.
class CueTable {
public:
    /// Each line of a file is a class, a tab, and phrases joined by "|". Class i of `classes` becomes bit i.
    CueTable(std::initializer_list<std::filesystem::path> files, std::span<const std::string_view> classes);

    /// One set of bits per token. Every token of a phrase gets the phrase's bits. Letter case does not count,
    /// nor does a hyphen, slash or full stop that touches the words on both sides.
    void look_up(const Reading& reading, std::vector<std::uint64_t>& bits) const;
    /// The classes that list this word by itself.
    [[nodiscard]] std::uint64_t classes_of(const Token& word) const { return find(word.hash) & ~continues; }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint64_t bits = 0;
    };
    static constexpr std::size_t filter_size = 1U << 16U;
    static constexpr std::uint64_t continues = 1ULL << 63U;

    [[nodiscard]] std::uint64_t find(std::uint64_t key) const;

    std::vector<Slot> slots_;
    /// Small enough to stay in the cache, and answers for most words that are no cue.
    std::bitset<filter_size> filter_;
};

/// The classes of identifier_cues.h.
const CueTable& identifier_cues();

/// Whether that table lists the word, by itself, in any of these classes.
inline bool is_cue(const Token& word, std::uint64_t any_cue) {
    return (identifier_cues().classes_of(word) & any_cue) != 0;
}

} // namespace fcm
