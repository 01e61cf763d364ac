#pragma once

#include "core/vocabulary/compile/placement.h"
#include "core/vocabulary/import/umls/release.h"

namespace fcm {

/// Joins a UMLS release to the draft in two steps, between which the overlay goes: it has to see the new
/// concepts, and they have to see its drug classes and sensitive roots.
class UmlsImport {
public:
    /// A concept that the draft has already, by MeSH id or by name, takes the CUI as its id and gains the terms.
    /// Any other of a clinical semantic type is added, in that type's category.
    UmlsImport(Draft& draft, std::unique_ptr<UmlsRelease> release, const Progress& progress);

    /// Gives each new concept the is-a parents of one source, the most preferred that has any.
    void add_hierarchy();

    [[nodiscard]] std::size_t new_concepts() const { return new_concepts_; }
    [[nodiscard]] std::size_t known_concepts() const { return known_concepts_; }

private:
    void match_known(std::uint32_t position);
    void add_unknown(std::uint32_t position);
    void merge_brand(std::uint32_t position);
    void offer(std::string_view term, std::uint32_t position);
    void collect_links();
    [[nodiscard]] ConceptIndex category_of(const UmlsRelease::Concept& item) const;

    Draft& draft_;
    std::unique_ptr<UmlsRelease> release_;
    std::vector<ConceptIndex> type_categories_;
    std::vector<ConceptIndex> indices_; ///< For each concept of the release
    /// For each concept of the draft: the category in which it waits for parents, or no_concept.
    std::vector<ConceptIndex> waits_in_;
    std::vector<ParentLink> links_;
    std::size_t new_concepts_ = 0;
    std::size_t known_concepts_ = 0;
};

} // namespace fcm
