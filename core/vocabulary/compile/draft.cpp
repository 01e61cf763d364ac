#include "core/vocabulary/compile/draft.h"

#include "core/base/closure.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/languages/wording_keys.h"
#include "core/vocabulary/term_key.h"
#include "core/vocabulary/word_forms.h"

namespace fcm {
namespace {

constexpr std::size_t longest_term = 120;
constexpr int deepest_chain = 200;

ConceptIndex look_up(const std::unordered_map<std::uint64_t, ConceptIndex>& index, std::uint64_t key) {
    const auto entry = index.find(key);
    return entry == index.end() ? no_concept : entry->second;
}

DraftTerm make_term(std::string_view text, ConceptIndex c, const WordList& words) {
    DraftTerm term{.text = std::string(text), .concept_index = c};
    if (is_in_capitals(text)) {
        term.spelling = spelling_hash(text);
        term.flags |= term_abbreviation | ((words.flags(text) & word_english) != 0 ? term_ambiguous : 0);
    } else if (const auto lower = lower_case(text); std::ranges::all_of(text, is_letter) && lower.size() <= 8 &&
                                                    singular(lower) != lower &&
                                                    (words.flags(singular(lower)) & word_english) != 0) {
        term.flags |= term_plural_only;
    }
    if (text.contains(", ")) {
        term.flags |= term_inverted;
    }
    return term;
}

std::uint64_t slot_of(const DraftTerm& term) { return term_key(term.text) + term.spelling; }

} // namespace

bool is_in_capitals(std::string_view text) {
    return std::ranges::any_of(text, is_upper) && std::ranges::none_of(text, is_lower);
}

Draft::Draft(WordList word_list) : words(std::move(word_list)) {
    for_each_line(read_file(":/vocabulary/categories.tsv"), TableHeader::present, [&](const TableLine& line) {
        const auto group = static_cast<Group>(std::ranges::find(group_names, line[1]) - group_names.begin());
        categories.push_back({group, std::string(line[2]), split_list(line[3], ' ')});
        add_concept({.id = std::string(line[0]), .name = std::string(line[0])});
    });
    for (const auto& symbol : words.genes) {
        add_alias(gene_id(symbol), find_id("BIOLOGICAL_SUBSTANCE"));
    }
    for_each_line(read_file(":/vocabulary/ignore.txt"), TableHeader::absent, [&](const TableLine& line) {
        if (line[0].starts_with('=')) {
            ignored_ids_.emplace(line[0].substr(1));
        } else {
            ignored_terms_.insert(term_key(line[0]));
        }
    });
}

ConceptIndex Draft::add_concept(DraftConcept added) {
    const auto c = static_cast<ConceptIndex>(concepts.size());
    add_alias(added.id, c);
    concepts.push_back(std::move(added));
    return c;
}

void Draft::add_alias(std::string_view id, ConceptIndex c) {
    ids_.try_emplace(word_hash(id), c);
    if (ignored_ids_.contains(std::string(id))) {
        ignored_concepts_.insert(c);
    }
}

void Draft::add_name(std::string_view name, ConceptIndex c) { names_.try_emplace(term_key(name), c); }

void Draft::claim_name(std::string_view name, ConceptIndex c) { names_[term_key(name)] = c; }

void Draft::add_further_parent(ConceptIndex c, ConceptIndex parent) {
    auto& parents = concepts[c].parents;
    if (parent != c && !parents.empty() && !std::ranges::contains(parents, parent)) {
        parents.push_back(parent);
    }
}

void Draft::remove_ancestor(ConceptIndex c, ConceptIndex ancestor) {
    const auto parents_of = [&](ConceptIndex child) -> const auto& { return concepts[child].parents; };
    std::vector<ConceptIndex> kept;
    std::unordered_set<ConceptIndex> seen;
    const auto visit = [&](this const auto& self, ConceptIndex child) -> void {
        for (const ConceptIndex parent : parents_of(child)) {
            if (!seen.insert(parent).second) {
                continue;
            }
            if (std::ranges::contains(closure(std::vector{parent}, parents_of), ancestor)) {
                self(parent);
            } else {
                kept.push_back(parent);
            }
        }
    };
    visit(c);
    concepts[c].parents = std::move(kept);
}

bool Draft::is_ignored(std::string_view text, ConceptIndex c) const {
    return ignored_concepts_.contains(c) || ignored_terms_.contains(term_key(text));
}

void Draft::offer_term(std::string_view text, ConceptIndex c) {
    const auto letters = std::ranges::count_if(text, is_letter);
    // Sources list thousands of short acronyms, which in a note nearly always mean something else.
    const bool is_short = is_in_capitals(text) ? letters < 5 : text.size() < 3 || letters < 3;
    if (is_short || text.size() > longest_term || is_ignored(text, c)) {
        return;
    }
    DraftTerm term = make_term(text, c, words);
    if ((term.flags & term_ambiguous) != 0) {
        return;
    }
    const auto slot = slot_of(term);
    const auto flags = term.flags;
    const auto [entry, is_new] = terms.try_emplace(slot, std::move(term));
    if (!is_new && (flags & term_plural_only) == 0 && entry->second.concept_index == c) {
        entry->second.flags &= ~term_plural_only;
    }
}

void Draft::claim_term(std::string_view text, ConceptIndex c) { claim_term(make_term(text, c, words)); }

void Draft::claim_term(DraftTerm term) {
    if (term_key(term.text) == 0) {
        return;
    }
    DraftTerm& slot = terms[slot_of(term)];
    if (slot.concept_index != no_concept && (slot.flags & term_plural_only) == 0) {
        term.flags &= ~term_plural_only;
    }
    slot = std::move(term);
}

void Draft::add_wording(Language language, std::string_view text, ConceptIndex c, std::uint16_t flags) {
    add_alias(language_mark(language), 0);
    const WordingKeys keys = term_keys(language, text);
    wording_starts.append_range(keys.starts);
    for (const std::uint64_t key : keys.whole) {
        DraftWording& wording = wordings[key];
        wording = wording.concept_index == no_concept || (flags & term_local) != 0 ? DraftWording{c, flags} : wording;
    }
}

ConceptIndex Draft::find_id(std::string_view id) const { return look_up(ids_, word_hash(id)); }

ConceptIndex Draft::find_name(std::string_view name) const { return look_up(names_, term_key(name)); }

ConceptIndex Draft::find_term(std::string_view text) const {
    const auto key = term_key(text);
    for (const auto slot : {key + spelling_hash(text), key}) {
        if (const auto entry = terms.find(slot); entry != terms.end()) {
            return entry->second.concept_index;
        }
    }
    return no_concept;
}

ConceptIndex Draft::find(std::string_view reference) const {
    for (const auto finder : {&Draft::find_id, &Draft::find_name, &Draft::find_term}) {
        if (const auto c = (this->*finder)(reference); c != no_concept) {
            return c;
        }
    }
    return no_concept;
}

ConceptIndex Draft::category_of(ConceptIndex c) const {
    for (int step = 0; step < deepest_chain && !is_category(c) && !concepts[c].parents.empty(); ++step) {
        c = concepts[c].parents.front();
    }
    return is_category(c) ? c : no_concept;
}

bool Draft::is_in(Group group, ConceptIndex c) const {
    const auto category = c == no_concept ? no_concept : category_of(c);
    return category != no_concept && categories[category].group == group;
}

ConceptIndex Draft::category_of_tree(std::string_view tree_number) const {
    const auto found = std::ranges::find_if(categories, [&](const Category& category) {
        return std::ranges::any_of(category.mesh_trees, [&](auto& tree) { return tree_number.starts_with(tree); });
    });
    return found == categories.end() ? no_concept : static_cast<ConceptIndex>(found - categories.begin());
}

} // namespace fcm
