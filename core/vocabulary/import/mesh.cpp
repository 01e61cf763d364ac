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

} // namespace

void add_mesh(Draft& draft, const std::vector<MeshHeading>& headings) {
    struct Placed {
        const MeshHeading* heading;
        ConceptIndex index;
        ConceptIndex category;
    };
    std::vector<Placed> placed;
    std::unordered_map<std::string_view, Placed> by_tree;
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

    for (const auto& [heading, c, category] : placed) {
        for (const auto& term : heading->terms) {
            if (!is_substance(draft, category) || !is_misleading_substance_term(term, draft.words)) {
                draft.offer_term(term, c);
            }
        }
        auto& parents = draft.concepts[c].parents;
        parents = {category};
        // A chemical family says nothing of what a drug is for, so a substance has only its category.
        if (is_substance(draft, category)) {
            continue;
        }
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
}

std::vector<MeshHeading> read_mesh_table(const std::filesystem::path& path) {
    std::vector<MeshHeading> headings;
    for_each_line(read_file(path), TableHeader::absent, [&](const TableLine& line) {
        headings.push_back(
            {std::string(line[0]), std::string(line[1]), split_list(line[2], '|'), split_list(line[3], '|')});
    });
    return headings;
}

void add_mesh_supplement(Draft& draft, const std::filesystem::path& path) {
    const ConceptIndex chemical = draft.find_id("CHEMICAL_SUBSTANCE");
    for_each_line(read_file(path), TableHeader::absent, [&](const TableLine& line) {
        DraftConcept record{.id = std::string(line[0])};
        for (const auto& id : split_list(line[3], ',')) {
            const auto heading = draft.find_id(id);
            const auto category = heading == no_concept ? no_concept : draft.category_of(heading);
            if (category == chemical) {
                record.parents = {chemical};
                record.is_minor = true;
            } else if (category != no_concept && draft.categories[category].group == Group::condition) {
                // A record is filed under its features as well as its kind, so only the category is certain.
                record.parents = {record.parents.empty() ? category : std::min(category, record.parents.front())};
            }
        }
        if (record.parents.empty() || draft.find_term(line[1]) != no_concept) {
            return;
        }
        auto terms = split_list(line[2], '|');
        terms.emplace_back(line[1]);
        std::erase_if(terms, [&](const std::string& term) {
            return is_misleading_substance_term(term, draft.words) ||
                   (record.is_minor && (term.size() > longest_substance_term || term.contains(", ")));
        });
        if (terms.empty()) {
            return;
        }
        record.name = record.is_minor ? std::string(line[1]) : natural_name(line[1], draft.words);
        const auto c = draft.add_concept(std::move(record));
        draft.add_name(line[1], c);
        for (const auto& term : terms) {
            draft.offer_term(term, c);
        }
    });
}

} // namespace fcm
