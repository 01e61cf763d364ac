#pragma once

#include "core/vocabulary/file_format.h"

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

class QFile;

namespace fcm {

/// A compiled vocabulary, mapped into memory. Immutable, so any thread may use it.
class Vocabulary {
public:
    /// Throws Error when the file is missing, damaged or of another format.
    explicit Vocabulary(const std::filesystem::path& path);
    ~Vocabulary();
    Vocabulary(const Vocabulary&) = delete;
    Vocabulary& operator=(const Vocabulary&) = delete;

    static std::filesystem::path standard_path();

    [[nodiscard]] std::string_view name() const { return text(header_->name); }
    /// A hash of the whole content, in hexadecimal.
    [[nodiscard]] std::string fingerprint() const;
    /// A hash of the concepts and their links alone. Vocabularies that differ only in synonyms share it, and so can
    /// train together.
    [[nodiscard]] const std::string& concept_space() const;
    /// A short hash of the whole content, for what is remembered of its words.
    [[nodiscard]] std::uint64_t content_key() const { return header_->checksum; }
    [[nodiscard]] std::size_t size() const { return concepts_.size(); }
    [[nodiscard]] std::size_t term_count() const { return header_->term_count; }
    /// Categories are the first concepts, and the roots of all others.
    [[nodiscard]] std::size_t category_count() const { return header_->category_count; }
    [[nodiscard]] bool is_category(ConceptIndex c) const { return c < category_count(); }

    [[nodiscard]] std::string_view id(ConceptIndex c) const { return text(concepts_[c].id); }
    [[nodiscard]] std::string_view name(ConceptIndex c) const { return text(concepts_[c].name); }
    [[nodiscard]] Group group(ConceptIndex c) const { return concepts_[c].group; }
    [[nodiscard]] ConceptIndex category(ConceptIndex c) const { return concepts_[c].category; }
    /// The level 1 replacement: the nearest true parent that does not give the concept away, or its category.
    [[nodiscard]] ConceptIndex generalisation(ConceptIndex c) const { return concepts_[c].generalisation; }
    /// Steps from the category, by preferred parents.
    [[nodiscard]] int tier(ConceptIndex c) const { return concepts_[c].tier; }
    [[nodiscard]] std::uint8_t sensitive(ConceptIndex c) const { return concepts_[c].sensitive; }
    [[nodiscard]] std::string_view specialty(ConceptIndex c) const { return text(concepts_[category(c)].specialty); }
    /// The UMLS semantic type; outside UMLS, the category.
    [[nodiscard]] std::string_view semantic_type(ConceptIndex c) const { return text(concepts_[c].semantic_type); }
    /// The preferred one first. The graph has no cycles.
    [[nodiscard]] std::span<const ConceptIndex> parents(ConceptIndex c) const {
        return parents_.subspan(concepts_[c].first_parent, concepts_[c].parent_count);
    }
    /// The concept and everything above it, each once.
    [[nodiscard]] std::vector<ConceptIndex> with_ancestors(ConceptIndex c) const;

    /// Also by an id that another source gives the concept: a MeSH heading's, in UMLS.
    [[nodiscard]] ConceptIndex find_id(std::string_view id) const;
    [[nodiscard]] ConceptIndex find_term(std::string_view term) const;
    /// Concepts whose name holds every word of `query`, best first.
    [[nodiscard]] std::vector<ConceptIndex> search(std::string_view query, std::size_t limit) const;

    [[nodiscard]] const format::Word* word(std::uint64_t hash) const {
        const format::Word* found = nullptr;
        format::probe(words_, hash, [&](const format::Word& slot) { return (found = &slot) != nullptr; });
        return found;
    }
    /// False for most keys that neither are nor start a term.
    [[nodiscard]] bool may_have_term(std::uint64_t key) const {
        return (term_filter_[format::home_slot(key, terms_.size())] & format::filter_bit(key)) != 0;
    }
    template <typename Visit>
    void for_each_term(std::uint64_t key, Visit visit) const {
        if (!may_have_term(key)) {
            return;
        }
        format::probe(terms_, key, [&](const format::Term& term) {
            require(term.concept_index < size() || term.concept_index == no_concept);
            visit(term);
            return false;
        });
    }
    /// Start to fetch what a later look-up will need. The tables are far larger than the processor's caches.
    void expect_word(std::uint64_t hash) const { __builtin_prefetch(&words_[format::home_slot(hash, words_.size())]); }
    void expect_term(std::uint64_t key) const {
        const auto slot = format::home_slot(key, terms_.size());
        __builtin_prefetch(&term_filter_[slot]);
        __builtin_prefetch(&terms_[slot]);
    }
    void expect_place(std::uint64_t key) const { __builtin_prefetch(&places_[format::home_slot(key, places_.size())]); }
    /// `key` is built from word hashes with phrase_step.
    [[nodiscard]] PlaceKind place(std::uint64_t key) const;
    /// Medical words that are one slip of the hand away from a folded word, nearest first.
    [[nodiscard]] std::vector<std::string_view> corrections(std::string_view word) const;
    /// Every word that a spelling may be corrected to, the commonest first.
    [[nodiscard]] std::vector<std::string_view> medical_words() const;

private:
    [[nodiscard]] std::string_view text(std::uint64_t offset) const { return &strings_[offset]; }
    [[nodiscard]] std::vector<std::string_view> words_at(std::vector<std::uint64_t> offsets) const;
    [[nodiscard]] bool is_consistent() const;
    [[nodiscard]] bool is_consistent(ConceptIndex c) const;
    void require(bool is_intact) const {
        if (!is_intact) [[unlikely]] {
            report_damage();
        }
    }
    [[noreturn]] void report_damage() const;

    mutable std::once_flag has_concept_space_;
    mutable std::string concept_space_;
    std::unique_ptr<QFile> file_;
    const format::Header* header_ = nullptr;
    std::span<const char> strings_;
    std::span<const format::Concept> concepts_;
    std::span<const ConceptIndex> parents_;
    std::span<const format::Entry> ids_;
    std::span<const format::Word> words_;
    std::span<const format::Term> terms_;
    std::span<const std::uint8_t> term_filter_;
    std::span<const format::Entry> places_;
    std::span<const format::Entry> misspellings_;
};

} // namespace fcm
