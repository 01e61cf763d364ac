#include "core/vocabulary/import/obo.h"

#include "core/base/error.h"
#include "core/base/text.h"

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

ConceptIndex known_concept(const Draft& draft, const OboTerm& term, Group group) {
    const auto fits = [&](ConceptIndex c) {
        const auto category = c == no_concept ? no_concept : draft.category_of(c);
        return category != no_concept && draft.categories[category].group == group;
    };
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
            throw Error(fmt::format("{}, line {}: expected `tag: value`.", file, number));
        }
        const auto tag = line.substr(0, colon);
        auto value = trim(line.substr(colon + 1));
        OboTerm& term = terms.back();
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
        } else if (tag == "is_obsolete" && value.starts_with("true")) {
            terms.pop_back();
            in_term = false;
        }
    }
    std::erase_if(terms, [](const OboTerm& term) { return term.id.empty() || term.name.empty(); });
    if (terms.empty()) {
        throw Error(fmt::format("{}: no [Term] with an id and a name. Is it an OBO file?", file));
    }
    return terms;
}

void add_obo(Draft& draft, const std::vector<OboTerm>& terms, ConceptIndex fallback_category) {
    const Group group = draft.categories[fallback_category].group;
    // All are looked up before any is added, so that two terms of this file never merge.
    std::vector<ConceptIndex> indices;
    indices.reserve(terms.size());
    for (const OboTerm& term : terms) {
        indices.push_back(known_concept(draft, term, group));
    }
    std::vector<std::pair<ConceptIndex, const OboTerm*>> added;
    for (auto&& [term, c] : std::views::zip(terms, indices)) {
        if (c == no_concept) {
            c = draft.add_concept({.id = term.id, .name = term.name});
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
    for (const auto& [c, term] : added) {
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

} // namespace fcm
