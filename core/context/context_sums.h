#pragma once

#include "core/context/prose_counts.h"
#include "core/context/specialty.h"
#include "core/records/note.h"

#include <map>
#include <unordered_map>

namespace fcm {

/// All that a profile needs to know of some notes. The sums are whole numbers, so any order of adding gives the same.
struct ContextSums {
    std::int64_t notes = 0;
    std::int64_t words = 0;
    std::int64_t english_notes = 0;
    ProseCounts prose; ///< Of the English notes, since its measures hold for no others
    std::array<std::int64_t, specialties.size()> notes_by_specialty{};
    std::map<int, std::int64_t> notes_by_month;              ///< By 12 × year + month − 1, of the dated notes
    std::unordered_map<ConceptIndex, std::int64_t> mentions; ///< Negated ones too

    ContextSums& operator+=(const ContextSums& other);
    [[nodiscard]] bool is_mostly_english() const { return 2 * english_notes > notes; }
    bool operator==(const ContextSums&) const = default;
};

/// The sums of one note, which depend on no other. Any thread may call it.
ContextSums context_sums(const Note& note, const Annotation& annotation, const Vocabulary& vocabulary);

} // namespace fcm
