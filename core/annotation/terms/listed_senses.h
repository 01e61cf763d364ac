#pragma once

#include "core/annotation/terms/dictionary.h"

#include <bitset>

// The senses of resources/rules/term_senses.tsv and abbreviation_senses.tsv, which explain their columns.

namespace fcm::terms {

struct Senses;

/// A meaning as the tables write it.
inline constexpr std::string_view harmless_sense;
inline constexpr std::string_view own_sense = "=";
inline constexpr std::string_view unsettled_sense = "?";

/// Null for a term that has only one.
const Senses* senses_of(const Match& match, std::string_view written);

/// The meaning that the words right beside a term settle, if they do.
std::optional<std::string_view> sense_beside(const Passage& passage, const Senses& senses, TokenRange term);

/// Weighs what a whole note says for each sense of a term: its words, its other terms and its headings.
class Evidence {
public:
    /// `sure` holds the mentions whose sense is not in question. Both must outlive it.
    Evidence(const Passage& passage, const Mentions& sure);

    /// The sense with clearly the most for it; else the usual one, if nothing speaks against that.
    /// `expected` is the group that the mention's place in its sentence calls for.
    [[nodiscard]] std::string_view sense_of(const Mention& mention, const Senses& senses,
                                            std::optional<Group> expected) const;

private:
    struct Heading {
        std::uint32_t section = 0;
        std::uint32_t at = 0;
    };
    /// A bit for each stem of the note. Two stems share one too seldom to sway a verdict.
    struct StemSet {
        static constexpr std::size_t size = 1U << 17U;
        std::bitset<size> bits;

        [[nodiscard]] bool contains(std::uint32_t stem) const { return bits[stem % size]; }
    };

    [[nodiscard]] TokenRange sentence_around(std::size_t at) const;
    [[nodiscard]] bool is_close(std::string_view category, std::size_t at) const;

    const Passage* passage_;
    const Mentions* sure_;
    StemSet stems_;
    std::vector<Heading> headings_;
};

} // namespace fcm::terms
