#include "core/vocabulary/import/obo.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/vocabulary/compile/placement.h"

#include <fmt/format.h>

namespace fcm {
namespace {

/// Reads up to the first unescaped character of `stops`, and leaves the rest in `text`.
std::string take_until(std::string_view& text, std::string_view stops) {
    std::string value;
    std::size_t at = 0;
    for (; at < text.size() && !stops.contains(text[at]); ++at) {
        value += text[text[at] == '\\' && at + 1 < text.size() ? ++at : at];
    }
    text.remove_prefix(at);
    return std::string(trim(value));
}

void read_tag(std::string_view tag, std::string_view value, OboTerm& term) {
    if (tag == "id" || tag == "name") {
        (tag == "id" ? term.id : term.name) = take_until(value, "!{");
    } else if (tag == "is_a") {
        term.parents.push_back(take_until(value, "!{ "));
    } else if ((tag == "synonym" || tag == "exact_synonym") && value.starts_with('"')) {
        value.remove_prefix(1);
        auto synonym = take_until(value, "\"");
        if (tag == "exact_synonym" || value.starts_with("\" EXACT")) {
            term.synonyms.push_back(std::move(synonym));
        }
    }
}

ConceptIndex known_concept(const Draft& draft, const OboTerm& term, Group group) {
    const auto fits = [&](ConceptIndex c) { return draft.is_in(group, c); };
    if (const auto c = draft.find_id(term.id); c != no_concept && !draft.is_category(c)) {
        return c;
    }
    if (const auto c = draft.find(term.name); fits(c)) {
        return c;
    }
    for (const auto& synonym : term.synonyms) {
        if (const auto c = draft.find_name(synonym); !is_in_capitals(synonym) && fits(c)) {
            return c;
        }
    }
    return no_concept;
}

using Added = std::vector<std::pair<ConceptIndex, const OboTerm*>>;

/// New concepts start in `category`.
Added add_concepts(Draft& draft, const std::vector<OboTerm>& terms, ConceptIndex category) {
    // All are looked up before any is added, so that two terms of this file never merge.
    std::vector<ConceptIndex> indices;
    indices.reserve(terms.size());
    for (const OboTerm& term : terms) {
        indices.push_back(known_concept(draft, term, draft.categories[category].group));
    }
    Added added;
    for (auto&& [term, c] : std::views::zip(terms, indices)) {
        if (c == no_concept) {
            c = draft.add_concept({.id = term.id, .name = term.name, .parents = {category}});
            added.emplace_back(c, &term);
            draft.add_name(term.name, c);
        }
        draft.add_alias(term.id, c);
        draft.offer_term(term.name, c);
    }
    for (auto&& [term, c] : std::views::zip(terms, indices)) {
        for (const auto& synonym : term.synonyms) {
            constexpr auto everyday = word_english | word_first_name | word_surname;
            if (synonym.size() > 4 && (draft.words.flags(synonym) & everyday) == 0) {
                draft.offer_term(synonym, c);
            }
        }
    }
    return added;
}

ConceptIndex general_category(const Draft& draft, const std::vector<OboTerm>& terms) {
    std::map<Group, int> by_group;
    std::map<ConceptIndex, int> by_category;
    for (const OboTerm& term : terms) {
        const auto c = draft.find(term.name);
        if (const auto category = c == no_concept ? no_concept : draft.category_of(c); category != no_concept) {
            ++by_group[draft.categories[category].group];
            ++by_category[category];
        }
    }
    static constexpr std::array general{"OTHER_DISORDER",        "SYMPTOM",         "CHEMICAL_SUBSTANCE",
                                        "THERAPEUTIC_PROCEDURE", "LABORATORY_TEST", "DIAGNOSTIC_PROCEDURE",
                                        "BODY_REGION",           "BODY_TISSUE",     "BIOLOGICAL_SUBSTANCE",
                                        "MEDICAL_DEVICE",        "PATHOGEN"};
    return draft.find_id(std::ranges::max(general, {}, [&](std::string_view key) {
        const auto category = draft.find_id(key);
        return std::pair(by_group[draft.categories[category].group], by_category[category]);
    }));
}

} // namespace

std::vector<OboTerm> parse_obo(std::string_view text, std::string_view file) {
    std::vector<OboTerm> terms;
    bool in_term = false;
    std::size_t number = 0;
    for (const auto raw : split(text, '\n')) {
        ++number;
        const auto line = trim(raw);
        if (line.starts_with('[')) {
            in_term = line == "[Term]";
            terms.resize(terms.size() + (in_term ? 1 : 0));
        }
        if (!in_term || line.empty() || line.starts_with('[') || line.starts_with('!')) {
            continue;
        }
        const auto colon = line.find(':');
        if (colon == std::string_view::npos) {
            throw Error(fmt::format("{}, line {}: expected \"tag: value\".", file, number));
        }
        const auto tag = line.substr(0, colon);
        const auto value = trim(line.substr(colon + 1));
        if (tag == "is_obsolete" && value.starts_with("true")) {
            terms.pop_back();
            in_term = false;
        } else {
            read_tag(tag, value, terms.back());
        }
    }
    std::erase_if(terms, [](const OboTerm& term) { return term.id.empty() || term.name.empty(); });
    if (terms.empty()) {
        throw Error(fmt::format("{}: no [Term] with an id and a name. Is it an OBO file?", file));
    }
    return terms;
}

void add_obo(Draft& draft, const std::vector<OboTerm>& terms, ConceptIndex fallback_category) {
    const Added added = add_concepts(draft, terms, fallback_category);
    for (const auto& [c, term] : added) {
        draft.concepts[c].parents.clear();
        for (const auto& id : term->parents) {
            if (const auto parent = draft.find_id(id); parent != no_concept) {
                draft.concepts[c].parents.push_back(parent);
            }
        }
        if (draft.concepts[c].parents.empty()) {
            draft.concepts[c].parents = {fallback_category};
        }
    }
    // Prefer the parent of the most telling category. A choice can change those below it, so repeat.
    for (int pass = 0; pass < 4; ++pass) {
        for (const auto& [c, term] : added) {
            auto& parents = draft.concepts[c].parents;
            std::iter_swap(parents.begin(),
                           std::ranges::min_element(parents, {}, [&](auto p) { return draft.category_of(p); }));
        }
    }
}

ConceptIndex add_ontology(Draft& draft, const std::vector<OboTerm>& terms) {
    const ConceptIndex category = general_category(draft, terms);
    std::vector<ParentLink> links;
    for (const auto& [c, term] : add_concepts(draft, terms, category)) {
        for (const auto& id : term->parents) {
            if (const auto parent = draft.find_id(id); parent != no_concept) {
                links.push_back({c, parent});
            }
        }
        // A root such as "disease" says less than the category.
        draft.concepts[c].is_grouping = term->parents.empty() && draft.find_term(term->name) != c;
    }
    place_under_parents(draft, std::move(links));
    return category;
}

} // namespace fcm
