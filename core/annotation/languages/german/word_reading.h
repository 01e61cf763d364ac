#pragma once

#include "core/annotation/languages/words.h"

namespace fcm::german {

enum class Standing : std::uint8_t {
    harmless,
    compound, ///< Harmless by its parts, though no list has it
    term,
    medical, ///< It looks so, and has no concept
    unknown,
};

/// What one word is, whatever stands around it.
struct WordReading {
    std::uint64_t stem = 0; ///< Its stem_hash
    Meaning word;           ///< As the dictionary and the tables of cues have it
    Meaning part;           ///< As a term or a part of one. A term has its concept.
    Standing standing = Standing::unknown;
    Reason reason = Reason::exact;
    std::uint8_t context = 0; ///< What it says of itself: "fieberfrei"
    bool starts_phrase = false;
    bool is_native = false;      ///< German has it, and not only by its likeness to an English word
    std::uint64_t last_cues = 0; ///< Of its last part, or of its ending: "-straße", "-ung"

    [[nodiscard]] bool is_term() const { return standing == Standing::term; }
};

/// The latest words are remembered for each thread, since most of a note's words are those of other notes.
WordReading read_word(std::string_view written, Shape shape, const Lexicon& lexicon);

} // namespace fcm::german
