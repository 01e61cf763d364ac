#include "core/vocabulary/import/term_table.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace fcm {
namespace {

std::string made_up_id(std::string_view name) {
    std::string id = "FCM:" + lower_case(name);
    std::ranges::replace(id, ' ', '_');
    return id;
}

ConceptIndex concept_for(Draft& draft, const TermRow& row) {
    ConceptIndex c = row.id.empty() ? no_concept : draft.find_id(row.id);
    if (c == no_concept) {
        c = draft.find_name(row.name);
    }
    if (c == no_concept) {
        c = draft.add_concept({.id = row.id.empty() ? made_up_id(row.name) : row.id});
    }
    draft.concepts[c].name = row.name;
    draft.concepts[c].is_minor = false;
    // Another source may have the same disease under this name. Its own wordings and kinds must still count for it.
    if (const auto twin = draft.find_name(row.name);
        draft.is_in(Group::condition, twin) && draft.is_in(Group::condition, c)) {
        draft.add_further_parent(twin, c);
    }
    draft.claim_name(row.name, c);
    return c;
}

} // namespace

std::vector<std::string> add_term_rows(Draft& draft, const std::vector<TermRow>& rows) {
    // Rows with an id go first, so that a row without one finds the names that they give.
    std::vector<ConceptIndex> indices(rows.size());
    for (const bool with_id : {true, false}) {
        for (auto&& [row, c] : std::views::zip(rows, indices)) {
            if (row.id.empty() != with_id) {
                c = concept_for(draft, row);
            }
        }
    }
    for (auto&& [row, c] : std::views::zip(rows, indices)) {
        if (!draft.is_ignored(row.name, c)) {
            draft.claim_term(row.name, c);
        }
        for (const auto& synonym : row.synonyms) {
            draft.claim_term(synonym, c);
        }
    }

    std::vector<std::string> faults;
    for (auto&& [row, c] : std::views::zip(rows, indices)) {
        if (row.parent.empty()) {
            continue;
        }
        const auto parent = draft.find(row.parent);
        if (parent == no_concept) {
            faults.push_back(
                fmt::format("{}: the parent \"{}\" is no known concept or category.", row.origin, row.parent));
            continue;
        }
        // The old parents stay as further ancestors; a bare category was only a default.
        auto& parents = draft.concepts[c].parents;
        std::erase_if(parents, [&](ConceptIndex old) { return old == parent || draft.is_category(old); });
        parents.insert(parents.begin(), parent);
    }
    if (!faults.empty()) { // They would be reported again below, with every row beneath them.
        return faults;
    }
    for (auto&& [row, c] : std::views::zip(rows, indices)) {
        if (draft.category_of(c) == no_concept) {
            faults.push_back(fmt::format("{}: \"{}\" needs a parent that leads to a category.", row.origin, row.name));
        }
    }
    return faults;
}

} // namespace fcm
