#pragma once

#include "core/vocabulary/concept.h"

#include <cstring>
#include <span>

/// The compiled vocabulary: a header, then arrays that are used in place, in little-endian order.
namespace fcm::format {

inline constexpr std::array<char, 8> magic{'F', 'C', 'M', 'V', 'O', 'C', 'A', 'B'};
inline constexpr std::uint32_t version = 3;

enum Section : std::uint8_t {
    strings,
    concepts,
    parents,
    ids,
    words,
    terms,
    places,
    misspellings,
    term_filter,
    section_count
};

struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;
    std::uint64_t checksum = 0;
};

/// A larger section, as of a full UMLS release, is not read through on opening. Its values are checked on use.
inline constexpr std::uint64_t largest_summed_section = 128U << 20U;

/// Fletcher's sum over 64-bit words. It runs at the speed of memory, which a CRC does not.
inline std::uint64_t checksum(std::span<const std::byte> bytes) {
    std::uint64_t sum = 1;
    std::uint64_t weighted = 0;
    for (; bytes.size() >= sizeof(sum); bytes = bytes.subspan(sizeof(sum))) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), sizeof(word));
        weighted += sum += word;
    }
    for (const std::byte byte : bytes) {
        weighted += sum += std::to_integer<std::uint64_t>(byte);
    }
    return sum + (weighted * 2);
}

struct Header {
    std::array<char, 8> magic{};
    std::uint32_t version = 0;
    std::uint32_t name = 0;
    std::uint64_t category_count = 0;
    std::uint64_t term_count = 0;
    std::array<std::uint8_t, 16> fingerprint{};
    std::array<Extent, section_count> sections{};
    std::uint64_t checksum = 0;

    [[nodiscard]] std::uint64_t expected_checksum() const {
        return format::checksum(std::as_bytes(std::span(this, 1)).first(sizeof(Header) - sizeof(checksum)));
    }
};

/// Text fields are offsets of NUL-terminated strings.
struct Concept {
    std::uint32_t id = 0;
    std::uint32_t name = 0;
    std::uint32_t semantic_type = 0;
    std::uint32_t specialty = 0;
    std::uint32_t first_parent = 0;
    ConceptIndex generalisation = 0;
    std::uint16_t category = 0;
    std::uint8_t parent_count = 0;
    std::uint8_t tier = 0;
    Group group = Group::other;
    std::uint8_t sensitive = 0;
    std::uint16_t unused = 0;
};

struct Word {
    std::uint64_t key = 0;
    std::uint32_t stem = 0;
    std::uint32_t flags = 0;
};

struct Term {
    std::uint64_t key = 0;
    ConceptIndex concept_index = no_concept;
    std::uint16_t spelling = 0; ///< spelling_hash of the only letter case that matches, or 0 for any
    std::uint16_t flags = 0;
};

/// For ids (a concept), places (a PlaceKind) and misspellings (the offset of the right word).
struct Entry {
    std::uint64_t key = 0;
    std::uint64_t value = 0;
};

/// Tables use linear probing. Their size is a power of two, key 0 marks a free slot, and a key may repeat.
constexpr std::size_t home_slot(std::uint64_t key, std::size_t size) { return (key ^ (key >> 32U)) & (size - 1); }

/// The term filter has a byte for each slot of the term table, in which each key at home there sets this bit. It is
/// small enough to stay in the processor's cache, and rules out most keys that the table lacks.
constexpr std::uint8_t filter_bit(std::uint64_t key) { return 1U << (key >> 61U); }

/// Calls `visit` on each slot that holds `key`, until it returns true.
template <typename Slot, typename Visit>
void probe(std::span<const Slot> table, std::uint64_t key, Visit visit) {
    const auto home = home_slot(key, table.size());
    for (auto at = home; table[at].key != 0;) {
        if (table[at].key == key && visit(table[at])) {
            return;
        }
        at = (at + 1) & (table.size() - 1);
        if (at == home) { // Only a damaged table is full.
            return;
        }
    }
}

} // namespace fcm::format
