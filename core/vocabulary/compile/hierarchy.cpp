#include "core/vocabulary/compile/hierarchy.h"

#include "core/base/text.h"
#include "core/vocabulary/term_key.h"
#include "core/vocabulary/word_forms.h"

#include <set>

namespace fcm {
namespace {

using Roots = std::vector<std::string>;

/// The telling words of a name, cut so that "schizophrenia" meets "schizophrenic".
Roots word_roots(std::string_view name) {
    static const std::set<std::string_view> empty_words{
        "disease",    "disorder", "syndrome", "condition", "symptom",   "of",         "the",   "and",
        "or",         "in",       "with",     "system",    "procedure", "test",       "agent", "drug",
        "medication", "therapy",  "acute",    "chronic",   "recurrent", "congestive", "total"};
    constexpr std::size_t root_length = 7;
    Roots roots;
    for (const Token& token : tokenize(name)) {
        if (const auto word = stem(fold_word(token.in(name))); !token.is_symbol() && !empty_words.contains(word)) {
            roots.push_back(word.substr(0, root_length));
        }
    }
    // "Colonic neoplasm" is as good as "colon cancer", though "neoplasm" is not as good as "cancer".
    if (roots.size() > 1) {
        std::ranges::replace_if(
            roots, [](auto& r) { return r == "cancer" || r == "tumor" || r == "carcino"; }, "neoplas");
    }
    return roots;
}

/// "Colon" and "colonic".
bool is_same_root(std::string_view a, std::string_view b) {
    constexpr std::size_t shortest_shared = 5;
    return a == b || (std::min(a.size(), b.size()) >= shortest_shared && (a.starts_with(b) || b.starts_with(a)));
}

bool gives_away(const Roots& parent, std::string_view term) {
    const auto roots = word_roots(term);
    return !roots.empty() && std::ranges::all_of(roots, [&](auto& root) {
        return std::ranges::any_of(parent, [&](auto& other) { return is_same_root(root, other); });
    });
}

/// Orders concepts so that parents come first, and drops each link that would close a cycle.
std::vector<ConceptIndex> sort_and_cut_cycles(Draft& draft) {
    enum class State : std::uint8_t { unseen, open, done };
    std::vector states(draft.concepts.size(), State::unseen);
    std::vector<ConceptIndex> order;
    std::vector<std::pair<ConceptIndex, std::size_t>> path;
    for (ConceptIndex start = 0; start < draft.concepts.size(); ++start) {
        if (states[start] == State::unseen) {
            path.emplace_back(start, 0);
        }
        while (!path.empty()) {
            auto& [c, next] = path.back();
            auto& parents = draft.concepts[c].parents;
            states[c] = State::open;
            if (next == parents.size()) {
                states[c] = State::done;
                order.push_back(c);
                path.pop_back();
            } else if (states[parents[next]] == State::open) {
                parents.erase(parents.begin() + static_cast<std::ptrdiff_t>(next));
            } else if (const auto parent = parents[next++]; states[parent] == State::unseen) {
                path.emplace_back(parent, 0);
            }
        }
    }
    return order;
}

/// A further parent yields to a preferred one when the two close a cycle.
void drop_parents_that_are_descendants(Draft& draft) {
    for (ConceptIndex c = 0; c < draft.concepts.size(); ++c) {
        auto& parents = draft.concepts[c].parents;
        const auto lies_below = [&](ConceptIndex other) {
            for (int step = 0; step < 50 && other != c && !draft.concepts[other].parents.empty(); ++step) {
                other = draft.concepts[other].parents.front();
            }
            return other == c;
        };
        if (parents.size() > 1) {
            parents.erase(std::remove_if(parents.begin() + 1, parents.end(), lies_below), parents.end());
        }
    }
}

} // namespace

std::vector<Standing> settle_hierarchy(Draft& draft) {
    auto& concepts = draft.concepts;
    drop_parents_that_are_descendants(draft);
    const ConceptIndex last_resort = draft.find_id("OTHER_DISORDER");
    std::vector<Standing> standings(concepts.size());
    std::vector<int> children(concepts.size());
    for (const ConceptIndex c : sort_and_cut_cycles(draft)) {
        Standing& standing = standings[c];
        standing.sensitive = concepts[c].sensitive;
        if (draft.is_category(c)) {
            standing.category = standing.generalisation = c;
            continue;
        }
        if (concepts[c].parents.empty()) {
            concepts[c].parents = {last_resort};
        }
        const ConceptIndex parent = concepts[c].parents.front();
        standing.category = standings[parent].category;
        standing.tier = standings[parent].tier + 1;
        standing.sensitive |= standings[parent].sensitive;
        ++children[parent];
    }

    std::vector<std::vector<std::string_view>> terms(concepts.size());
    for (const auto& [slot, term] : draft.terms) {
        if ((term.flags & term_abbreviation) == 0) {
            terms[term.concept_index].push_back(term.text);
        }
    }
    // One shown name must stand for one category, or level 2 would say more than level 1.
    std::unordered_map<std::string_view, ConceptIndex> category_by_name;
    for (ConceptIndex c = draft.categories.size(); c < concepts.size(); ++c) {
        const auto can_stand_in = [&](ConceptIndex parent) {
            // A parent with one child names that child.
            if (concepts[parent].is_grouping || children[parent] < 2) {
                return false;
            }
            const auto roots = word_roots(concepts[parent].name);
            const auto category = standings[parent].category;
            return !gives_away(roots, concepts[c].name) &&
                   std::ranges::none_of(terms[c], [&](auto term) { return gives_away(roots, term); }) &&
                   category_by_name.try_emplace(concepts[parent].name, category).first->second == category;
        };
        ConceptIndex parent = concepts[c].parents.front();
        while (!draft.is_category(parent) && !can_stand_in(parent)) {
            parent = concepts[parent].parents.front();
        }
        standings[c].generalisation = parent;
    }
    return standings;
}

} // namespace fcm
