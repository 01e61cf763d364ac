#pragma once

#include "core/vocabulary/import/umls/rrf.h"

#include <deque>
#include <unordered_map>

namespace fcm {

/// A row of resources/vocabulary/semantic_types.tsv.
struct SemanticType {
    std::string category;
    bool is_loose = false; ///< Sources give it to everyday phrases too
    std::string name;      ///< As the release spells it
};

/// What we use of a UMLS release: unsuppressed English, German and Japanese names, semantic types, and is-a links. It
/// does not depend on the order of the rows.
class UmlsRelease {
public:
    static constexpr std::uint8_t unranked = 255;

    struct Concept {
        std::string cui;
        std::string name;
        std::string terms;        ///< Each ends with a line feed
        std::string translations; ///< Likewise, each after the byte of its Language
        std::string mesh_id;      ///< If it is the main meaning of a MeSH heading or record
        std::uint8_t name_rank = unranked;
        std::uint8_t type = unranked; ///< The first of `types` that it has
        bool is_clinical = false;     ///< One of the preferred sources names it
        bool is_in_rxnorm = false;
    };

    /// Positions in `concepts`.
    struct Relation {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::uint64_t source = 0; ///< Lower for a preferred source

        auto operator<=>(const Relation&) const = default;
    };

    UmlsRelease();
    UmlsRelease(const UmlsRelease&) = delete;
    UmlsRelease& operator=(const UmlsRelease&) = delete;

    /// False if the file, folder or zip holds none of the release's tables.
    bool read(const std::filesystem::path& path, const std::filesystem::path& scratch_folder, const Progress& progress);
    /// Call it after the last `read`. Throws Error if a table or a part of one is missing.
    void finish();

    /// "UMLS 2025AA", as far as the names of its files tell.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool has_relations() const { return tables_.back().was_read(); }

    std::vector<SemanticType> types;
    std::deque<Concept> concepts;
    std::vector<Relation> parents;
    std::vector<Relation> ingredients; ///< Of brand names

private:
    std::uint32_t position_of(std::string_view cui);
    void add_name(RrfTable::Row row);
    void add_type(RrfTable::Row row);
    void add_relation(RrfTable::Row row);

    std::array<RrfTable, 3> tables_;
    std::vector<std::string> files_;
    std::unordered_map<std::string_view, std::uint32_t> positions_;
    std::uint32_t last_position_ = 0;
    std::map<std::string, std::uint8_t, std::less<>> type_ranks_;
};

} // namespace fcm
