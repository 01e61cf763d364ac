#pragma once

#include "core/annotation/annotation.h"
#include "core/vocabulary/vocabulary.h"

#include <filesystem>
#include <map>

namespace fcm {

/// The names and towns to draw from. They are the lists that find names too, since a real name would stand out among
/// those of a short one.
class SurrogateLists {
public:
    explicit SurrogateLists(const std::filesystem::path& word_list);

    /// `kind` is one of the list's own: "surname", "small_town".
    [[nodiscard]] const std::string& draw(std::string_view kind, std::uint64_t number) const;
    [[nodiscard]] bool has(std::string_view kind, std::string_view word) const;

private:
    std::map<std::string, std::vector<std::string>, std::less<>> words_; ///< In order
};

/// Invented identifiers for one patient's notes. The same word or number always gets the same stand-in, and nobody can
/// work back from it without the key. The lists and the vocabulary must outlive it.
class Surrogates {
public:
    Surrogates(const SurrogateLists& lists, const Vocabulary& vocabulary, std::string key)
        : lists_(&lists), vocabulary_(&vocabulary), key_(std::move(key)) {}

    /// Empty for an age or a date, which keeps its placeholder.
    [[nodiscard]] std::string of(std::string_view written, IdentifierType type) const;

private:
    [[nodiscard]] std::uint64_t number_for(std::string_view original, std::uint64_t turn) const;
    [[nodiscard]] std::string other_word(std::string_view kind, std::string_view word) const;
    [[nodiscard]] std::string other_code(std::string_view written) const;
    [[nodiscard]] std::string other_number(std::string_view written) const;
    [[nodiscard]] std::string other_name(std::string_view written) const;
    [[nodiscard]] std::string other_place(std::string_view written) const;
    [[nodiscard]] std::string other_network_address(std::string_view written, IdentifierType type) const;

    const SurrogateLists* lists_;
    const Vocabulary* vocabulary_;
    std::string key_;
};

} // namespace fcm
