#pragma once

#include "core/vocabulary/compile/word_list.h"
#include "core/vocabulary/languages/language.h"

#include <unordered_set>
#include <vector>

namespace fcm {

struct DraftConcept {
    std::string id;
    std::string name; ///< As shown in a sentence
    /// True is-a links (part-of for anatomy), the preferred one first. Its chain ends at the category.
    std::vector<ConceptIndex> parents;
    std::string semantic_type;
    bool is_grouping = false; ///< Never shown as a parent
    bool is_minor = false;    ///< One of very many obscure substances: not worth correcting a spelling to
    std::uint8_t sensitive = 0;
};

struct DraftTerm {
    std::string text;
    ConceptIndex concept_index = no_concept;
    std::uint16_t spelling = 0;
    std::uint16_t flags = 0;
};

struct DraftWording {
    ConceptIndex concept_index = no_concept;
    std::uint16_t flags = 0;
};

struct Category {
    Group group = Group::other;
    std::string specialty;
    std::vector<std::string> mesh_trees;
};

/// A vocabulary under construction. Importers add to it, and write_vocabulary compiles it.
class Draft {
public:
    using Index = std::unordered_map<std::uint64_t, ConceptIndex>;

    /// Starts with the categories, and the list of terms to ignore.
    explicit Draft(WordList word_list);

    ConceptIndex add_concept(DraftConcept added);
    /// Lets a second id (a MeSH heading's, in UMLS) refer to a concept.
    void add_alias(std::string_view id, ConceptIndex c);
    /// Lets a table refer to a concept by this name, even if it is no term.
    void add_name(std::string_view name, ConceptIndex c);
    /// The same, even if the name is taken.
    void claim_name(std::string_view name, ConceptIndex c);
    /// An is-a link that changes neither the concept's category nor what masks it.
    void add_further_parent(ConceptIndex c, ConceptIndex parent);
    /// Each parent that is the ancestor, or lies beneath it, gives way to its own parents.
    void remove_ancestor(ConceptIndex c, ConceptIndex ancestor);

    /// A term from an outside source. It is dropped if it is taken, ignored, or too like an everyday word.
    void offer_term(std::string_view text, ConceptIndex c);
    /// A term that we or the user chose. It replaces any other meaning. One in capitals matches only so.
    void claim_term(std::string_view text, ConceptIndex c);
    void claim_term(DraftTerm term);
    /// A German or Japanese wording. One from an outside source keeps its first meaning, and a `term_local` one its
    /// last.
    void add_wording(Language language, std::string_view text, ConceptIndex c, std::uint16_t flags = 0);
    [[nodiscard]] bool is_ignored(std::string_view text, ConceptIndex c) const;

    [[nodiscard]] ConceptIndex find_id(std::string_view id) const;
    [[nodiscard]] ConceptIndex find_name(std::string_view name) const;
    [[nodiscard]] ConceptIndex find_term(std::string_view text) const;
    /// By id, category key, name or term.
    [[nodiscard]] ConceptIndex find(std::string_view reference) const;

    /// The hash of each id and alias.
    [[nodiscard]] const Index& ids() const { return ids_; }

    [[nodiscard]] bool is_category(ConceptIndex c) const { return c < categories.size(); }
    /// By preferred parents; no_concept while that chain is broken or circular.
    [[nodiscard]] ConceptIndex category_of(ConceptIndex c) const;
    /// True when its category is of that group.
    [[nodiscard]] bool is_in(Group group, ConceptIndex c) const;
    /// The first category that holds the MeSH tree number, or no_concept.
    [[nodiscard]] ConceptIndex category_of_tree(std::string_view tree_number) const;

    WordList words;
    std::vector<Category> categories;
    std::vector<DraftConcept> concepts;
    std::unordered_map<std::uint64_t, DraftTerm> terms;
    std::unordered_map<std::uint64_t, DraftWording> wordings; ///< By their WordingKeys
    std::vector<std::uint64_t> wording_starts;

private:
    Index ids_;
    Index names_;
    std::unordered_set<std::uint64_t> ignored_terms_;
    std::unordered_set<std::string> ignored_ids_;
    std::unordered_set<ConceptIndex> ignored_concepts_;
};

/// True when it has letters, and none in lower case.
bool is_in_capitals(std::string_view text);

} // namespace fcm
