#include "core/annotation/terms/word_parts.h"

#include "core/annotation/terms/small_map.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/tokenizer.h"
#include "core/vocabulary/word_forms.h"

namespace fcm::terms {
namespace {

constexpr std::size_t shortest_rest = 3;
constexpr std::size_t longest_part = 14;

class Parts {
public:
    void add(std::string_view part, std::string_view meaning = {}) { meanings_[word_hash(part)] = meaning; }

    /// The longest part that starts the text, and its length.
    [[nodiscard]] std::pair<const std::string*, std::size_t> at_start(std::string_view text) const {
        std::pair<const std::string*, std::size_t> found;
        std::uint64_t hash = word_hash_seed;
        for (std::size_t i = 0; i < std::min(text.size(), longest_part); ++i) {
            hash = word_hash_step(hash, text[i]);
            if (const auto* meaning = meanings_.find(hash); meaning != nullptr) {
                found = {meaning, i + 1};
            }
        }
        return found;
    }

    /// The longest part that ends the text.
    [[nodiscard]] const std::string* at_end(std::string_view text) const {
        for (std::size_t size = std::min(text.size(), longest_part); size > 0; --size) {
            if (const auto* meaning = meanings_.find(word_hash(text.substr(text.size() - size))); meaning != nullptr) {
                return meaning;
            }
        }
        return nullptr;
    }

    [[nodiscard]] bool is_within(std::string_view text) const {
        return std::ranges::any_of(std::views::iota(0UZ, text.size()),
                                   [&](auto at) { return at_start(text.substr(at)).second > 0; });
    }

private:
    SmallMap<std::string> meanings_;
};

struct Tables {
    Parts endings;
    Parts beginnings;
    Parts roots;
    Parts chemical_roots;
    Parts chemical_endings;
    Parts medical_endings;
    Parts plain_prefixes;
    Parts plain_endings;
    Parts adjective_endings;
    Parts name_endings;

    Tables() {
        const std::map<std::string_view, Parts*> kinds{{"ending", &endings},
                                                       {"root", &roots},
                                                       {"chemical_root", &chemical_roots},
                                                       {"chemical_ending", &chemical_endings},
                                                       {"medical_ending", &medical_endings},
                                                       {"plain_prefix", &plain_prefixes},
                                                       {"plain_ending", &plain_endings},
                                                       {"adjective_ending", &adjective_endings},
                                                       {"name_ending", &name_endings}};
        for_each_line(read_file(":/vocabulary/drug_stems.tsv"), TableHeader::present, [&](const TableLine& line) {
            const auto stem = line[0];
            if (stem.starts_with('-')) {
                endings.add(stem.substr(1), line[1]);
            } else {
                beginnings.add(stem.substr(0, stem.size() - 1), line[1]);
            }
        });
        for_each_line(read_file(":/rules/word_parts.tsv"), TableHeader::present, [&](const TableLine& line) {
            for (const auto& part : split_list(line[1], ' ')) {
                kinds.at(line[0])->add(part, line[0] == "ending" ? line[2] : part);
            }
        });
    }
};

const Tables& tables() {
    static const Tables read;
    return read;
}

bool is_ordinary_word(const Vocabulary& vocabulary, std::string_view word) {
    const auto* known = vocabulary.word(word_hash(word));
    return known != nullptr && (known->flags & word_english) != 0 && vocabulary.find_term(word) == no_concept;
}

} // namespace

std::string_view meaning_of_ending(std::string_view word) {
    const auto one = singular(word);
    const auto* meaning = one.size() > shortest_rest ? tables().endings.at_end(one.substr(shortest_rest)) : nullptr;
    if (meaning == nullptr && word.size() > shortest_rest * 2) {
        meaning = tables().beginnings.at_start(word).first;
    }
    return meaning == nullptr ? std::string_view() : *meaning;
}

bool has_medical_part(std::string_view word) {
    return tables().medical_endings.at_end(singular(word)) != nullptr || tables().roots.is_within(word);
}

bool is_chemical(std::string_view word) {
    return tables().chemical_endings.at_end(singular(word)) != nullptr && tables().chemical_roots.is_within(word);
}

bool is_coined(std::string_view word) {
    constexpr std::size_t shortest = 9;
    const auto one = singular(word);
    return word.size() >= shortest && tables().roots.is_within(word) &&
           (is_adjective(one) || tables().medical_endings.at_end(one) != nullptr || !meaning_of_ending(word).empty() ||
            tables().plain_endings.at_end(word) != nullptr);
}

bool has_telling_ending(std::string_view word) { return tables().name_endings.at_end(word) == nullptr; }

bool is_derived(std::string_view word, const Vocabulary& vocabulary) {
    constexpr std::size_t shortest_base = 5;
    const auto is_ordinary = std::bind_front(is_ordinary_word, std::cref(vocabulary));
    for (std::size_t prefix = 1; prefix > 0 && word.size() >= shortest_base; word.remove_prefix(prefix)) {
        const auto* ending = tables().plain_endings.at_end(word);
        const auto base = word.substr(0, word.size() - (ending != nullptr ? ending->size() : 0));
        if (is_ordinary(word) || (ending != nullptr && base.size() >= shortest_base &&
                                  (is_ordinary(base) || is_ordinary(std::string(base) + 'e')))) {
            return true;
        }
        prefix = tables().plain_prefixes.at_start(word).second;
    }
    return false;
}

bool is_mistyped(std::string word, const Vocabulary& vocabulary) {
    constexpr std::size_t shortest = 7;
    for (std::size_t at = 2; word.size() >= shortest && at < word.size(); ++at) {
        std::swap(word[at - 1], word[at]);
        if (is_ordinary_word(vocabulary, word)) {
            return true;
        }
        std::swap(word[at - 1], word[at]);
    }
    return false;
}

bool is_adjective(std::string_view word) { return tables().adjective_endings.at_end(word) != nullptr; }

} // namespace fcm::terms
