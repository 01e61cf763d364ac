#include "core/vocabulary/import/mesh.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/compile/natural_name.h"
#include "core/vocabulary/tokenizer.h"

namespace fcm {
namespace {

constexpr std::size_t longest_substance_term = 40;

/// Trade names and laboratory codes that a note would mean otherwise: "Today", "Camila", "HR 110".
bool is_misleading_substance_term(std::string_view term, const WordList& words) {
    const auto tokens = tokenize(term);
    const auto is_known = [&](const Token& token) {
        constexpr auto known = word_english | word_proper | word_first_name | word_surname | word_starts_place;
        return !token.is_word() || token.size() < 5 || (words.flags(token.in(term)) & known) != 0;
    };
    const bool has_number = std::ranges::any_of(tokens, &Token::is_number);
    return (tokens.size() == 1 || has_number) && std::ranges::all_of(tokens, is_known);
}

bool is_substance(const Draft& draft, ConceptIndex category) {
    const auto& trees = draft.categories[category].mesh_trees;
    return !trees.empty() && trees.front().starts_with('D');
}

std::string_view tree_parent(std::string_view number) {
    const auto dot = number.rfind('.');
    return dot == std::string_view::npos ? std::string_view() : number.substr(0, dot);
}

struct Placed {
    const MeshHeading* heading;
    ConceptIndex index;
    ConceptIndex category;
};

using ByTree = std::unordered_map<std::string_view, Placed>;

/// The nearest heading above it in its category takes the category's place. Those directly above it are further
/// parents.
void link_by_tree(Draft& draft, const Placed& placed, const ByTree& by_tree) {
    const auto& [heading, c, category] = placed;
    auto& parents = draft.concepts[c].parents;
    for (const auto& number : heading->tree_numbers) {
        const bool is_home_tree = draft.category_of_tree(number) == category;
        for (auto above = tree_parent(number); !above.empty(); above = tree_parent(above)) {
            const auto parent = by_tree.find(above);
            if (parent == by_tree.end() || parent->second.index == c) {
                continue;
            }
            if (is_home_tree && parents.front() == category && parent->second.category == category) {
                parents.front() = parent->second.index;
                break;
            }
            if (above == tree_parent(number)) {
                parents.push_back(parent->second.index);
            }
        }
    }
}

} // namespace

void add_mesh(Draft& draft, const std::vector<MeshHeading>& headings) {
    std::vector<Placed> placed;
    ByTree by_tree;
    for (const MeshHeading& heading : headings) {
        ConceptIndex category = no_concept;
        for (const auto& number : heading.tree_numbers) {
            category = std::min(category, draft.category_of_tree(number));
        }
        const auto is_animal = [](const std::string& n) { return n.starts_with("C22"); };
        if (category == no_concept || std::ranges::all_of(heading.tree_numbers, is_animal)) {
            continue;
        }
        const auto c = draft.add_concept({.id = heading.id, .name = natural_name(heading.name, draft.words)});
        placed.push_back({&heading, c, category});
        for (const auto& number : heading.tree_numbers) {
            by_tree.emplace(number, placed.back());
        }
        for (const auto& name : {heading.name, uninverted(heading.name)}) {
            draft.add_name(name, c);
            draft.offer_term(name, c);
        }
        draft.offer_term(draft.concepts[c].name, c);
    }

    for (const Placed& each : placed) {
        const auto& [heading, c, category] = each;
        for (const auto& term : heading->terms) {
            if (!is_substance(draft, category) || !is_misleading_substance_term(term, draft.words)) {
                draft.offer_term(term, c);
            }
        }
        draft.concepts[c].parents = {category};
        // A chemical family says nothing of what a drug is for, so a substance has only its category.
        if (!is_substance(draft, category)) {
            link_by_tree(draft, each, by_tree);
        }
    }
}

std::vector<MeshHeading> read_mesh_table(const std::filesystem::path& path) {
    std::vector<MeshHeading> headings;
    for_each_line(read_file(path), TableHeader::absent, [&](const TableLine& line) {
        headings.push_back(
            {std::string(line[0]), std::string(line[1]), split_list(line[2], '|'), split_list(line[3], '|')});
    });
    return headings;
}

void update_headings(std::vector<MeshHeading>& headings, std::vector<MeshHeading> newer) {
    std::unordered_set<std::string> newer_trees;
    for (const MeshHeading& heading : newer) {
        newer_trees.insert(heading.tree_numbers.begin(), heading.tree_numbers.end());
    }
    std::unordered_map<std::string, std::size_t> by_id;
    for (auto&& [at, heading] : std::views::enumerate(headings)) {
        by_id.emplace(heading.id, at);
        std::erase_if(heading.tree_numbers, [&](const std::string& number) { return newer_trees.contains(number); });
    }
    for (MeshHeading& heading : newer) {
        const auto [entry, is_new] = by_id.try_emplace(heading.id, headings.size());
        (is_new ? headings.emplace_back() : headings[entry->second]) = std::move(heading);
    }
}

void add_mesh_record(Draft& draft, const MeshRecord& record) {
    const ConceptIndex chemical = draft.find_id("CHEMICAL_SUBSTANCE");
    DraftConcept added{.id = record.id};
    for (const auto& id : record.headings) {
        const auto heading = draft.find_id(id);
        const auto category = heading == no_concept ? no_concept : draft.category_of(heading);
        if (category == chemical) {
            added.parents = {chemical};
            added.is_minor = true;
        } else if (draft.is_in(Group::condition, category)) {
            // A record is filed under its features as well as its kind, so only the category is certain.
            added.parents = {added.parents.empty() ? category : std::min(category, added.parents.front())};
        }
    }
    if (added.parents.empty() || draft.find_id(record.id) != no_concept || draft.find_term(record.name) != no_concept) {
        return;
    }
    auto terms = record.terms;
    terms.push_back(record.name);
    std::erase_if(terms, [&](const std::string& term) {
        return is_misleading_substance_term(term, draft.words) ||
               (added.is_minor && (term.size() > longest_substance_term || term.contains(", ")));
    });
    if (terms.empty()) {
        return;
    }
    added.name = added.is_minor ? record.name : natural_name(record.name, draft.words);
    const auto c = draft.add_concept(std::move(added));
    draft.add_name(record.name, c);
    for (const auto& term : terms) {
        draft.offer_term(term, c);
    }
}

void add_mesh_supplement(Draft& draft, const std::filesystem::path& path) {
    for_each_line(read_file(path), TableHeader::absent, [&](const TableLine& line) {
        add_mesh_record(
            draft, {std::string(line[0]), std::string(line[1]), split_list(line[2], '|'), split_list(line[3], ',')});
    });
}

} // namespace fcm
