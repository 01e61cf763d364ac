#include "core/annotation/terms/passage.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

namespace fcm::terms {
namespace {

struct Roles {
    SmallMap<unsigned> by_word;
    RoleFilter filter{};
};

Roles read_roles() {
    const std::map<std::string_view, Role> names{{"function", role_function},
                                                 {"determiner", role_determiner},
                                                 {"side", role_side},
                                                 {"dose", role_dose},
                                                 {"before_drug", role_before_drug},
                                                 {"before_diagnosis", role_before_diagnosis},
                                                 {"disease_noun", role_disease_noun},
                                                 {"subtype", role_subtype},
                                                 {"everyday_acronym", role_everyday_acronym},
                                                 {"harm", role_harm},
                                                 {"salt", role_salt},
                                                 {"isomer", role_isomer},
                                                 {"drug_kind", role_drug_kind},
                                                 {"takes_drug", role_takes_drug},
                                                 {"names_diagnosis", role_names_diagnosis},
                                                 {"tissue", role_tissue}};
    Roles roles;
    for_each_line(read_file(":/rules/term_roles.tsv"), TableHeader::present, [&](const TableLine& line) {
        for (const auto& word : split_list(line[1], ' ')) {
            roles.by_word[word_hash(word)] |= names.at(line[0]);
            roles.filter.at(word_hash(word) % roles.filter.size()) |= names.at(line[0]);
        }
    });
    return roles;
}

const Roles& roles() {
    static const auto read = read_roles();
    return read;
}

} // namespace

Passage::Passage(const Reading& reading, const Vocabulary& vocabulary)
    : reading(reading), vocabulary(vocabulary), tokens_(reading.tokens), roles_(roles().by_word),
      role_filter_(roles().filter) {}

bool Passage::starts_sentence(std::size_t at) const {
    const auto is_stop = [&](std::size_t mark) { return std::string_view(".:!?").contains((*this)[mark].symbol); };
    // Some exports turn line breaks into commas.
    return (*this)[at].gap >= Gap::line || is_stop(at - 1) || ((*this)[at - 1].symbol == ',' && is_stop(at - 2));
}

bool Passage::is_shouted(std::size_t first, std::size_t end) const {
    int loud = 0;
    for (const std::size_t step : {std::size_t{1}, std::numeric_limits<std::size_t>::max()}) {
        std::size_t at = step == 1 ? end : first - 1;
        for (int seen = 0; seen < 3 && at < size() && (*this)[at].shape != Shape::lower; ++seen, at += step) {
            const Token& token = (*this)[at];
            loud +=
                token.shape == Shape::upper && token.size() > 1 && has(at, word_english) &&
                (!has(at, word_abbreviation) || plays(at, role_function) ||
                 (plays(at, role_everyday_acronym) && !(*this)[at - 1].is_symbol() && !(*this)[at + 1].is_symbol()));
        }
    }
    return loud > 0;
}

bool Passage::is_dose(std::size_t at) const {
    constexpr int longest_amount = 7;
    if (!(*this)[at].is_number()) {
        return is_next_word(at) && plays(at, role_dose);
    }
    const auto is_amount = [&](const Token& token) {
        return token.is_number() || (token.gap == Gap::none && std::string_view(".,/-").contains(token.symbol));
    };
    for (int seen = 0; seen < longest_amount && is_amount((*this)[at]); ++seen) {
        ++at;
    }
    // "mg/dL" is a laboratory value.
    return plays(at, role_dose) && !((*this)[at + 1].symbol == '/' && (is(at + 2, "dl") || is(at + 2, "l")));
}

bool Passage::continues_list(const Mentions& found, std::size_t at, Group group) const {
    if (found.empty() || !is_in(group, found.back().concept_index) || found.back().end >= at ||
        at - found.back().end > 2) {
        return false;
    }
    return std::ranges::all_of(std::views::iota(found.back().end, at), [&](std::size_t between) {
        return std::string_view(",/;&").contains((*this)[between].symbol) || is(between, "and") || is(between, "or");
    });
}

ConceptIndex Passage::named(std::string_view reference) const {
    const ConceptIndex c = vocabulary.find_id(reference);
    return c != no_concept ? c : vocabulary.find_term(reference);
}

} // namespace fcm::terms
