#include "core/vocabulary/import/umls/umls.h"

#include "core/base/text.h"
#include "core/vocabulary/compile/natural_name.h"
#include "core/vocabulary/import/national_terms.h"
#include "core/vocabulary/tokenizer.h"

#include <numeric>

namespace fcm {
namespace {

using Relation = UmlsRelease::Relation;

constexpr std::size_t longest_name = 200;
constexpr std::size_t most_tokens = 16;

std::span<const Relation> relations_of(const std::vector<Relation>& relations, std::uint32_t position) {
    return std::ranges::equal_range(relations, position, {}, &Relation::from);
}

/// Several sources write everything in capitals.
std::string in_sentence_case(std::string_view term) {
    return is_in_capitals(term) && term.contains(' ') ? lower_case(term) : std::string(term);
}

/// A mask over such a word would take with it the negation, side, dose or person that the note gives.
bool must_stay(const Token& token) {
    static const auto words = split("no not denies denied without absent absence negative normal history family "
                                    "suspected possible allergy allergic left right bilateral mg mcg ml",
                                    ' ') |
                              std::views::transform(word_hash) | std::ranges::to<std::unordered_set>();
    return words.contains(token.hash);
}

/// UMLS names every code of two hundred sources, among them "Today", "Mary Jane" and "No chest pain".
bool is_fit_for_notes(std::string_view term, bool is_loose, const WordList& words) {
    thread_local std::vector<Token> tokens;
    tokenize(term, tokens);
    if (tokens.empty() || tokens.size() > most_tokens || term.find_first_of("[]{}:;^") != std::string_view::npos ||
        std::ranges::any_of(tokens, must_stay)) {
        return false;
    }
    const auto has = [&](const Token& token, std::uint32_t flags) {
        const auto word = words.words.find(token.hash);
        return word != words.words.end() && (word->second.flags & flags) != 0;
    };
    if (tokens.size() == 2 && has(tokens[0], word_first_name) && has(tokens[1], word_surname)) {
        return false;
    }
    const auto is_telling = [&](const Token& token) {
        constexpr auto everyday = word_english | word_proper | word_first_name | word_surname | word_starts_place;
        return token.is_word() && token.size() > 3 && !has(token, everyday);
    };
    return (!is_loose && std::ranges::count_if(tokens, &Token::is_word) > 1) || std::ranges::any_of(tokens, is_telling);
}

} // namespace

UmlsImport::UmlsImport(Draft& draft, std::unique_ptr<UmlsRelease> release, const Progress& progress)
    : draft_(draft), release_(std::move(release)), indices_(release_->concepts.size(), no_concept),
      waits_in_(draft.concepts.size(), no_concept) {
    for (const SemanticType& type : release_->types) {
        type_categories_.push_back(draft.find_id(type.category));
    }
    auto& concepts = release_->concepts;
    // Of two concepts with the same term, the one that it names wins, and then the older.
    std::vector<std::uint32_t> order(concepts.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](auto at) { return concepts[at].name.empty() || concepts[at].name.size() > longest_name; });
    std::ranges::sort(order, {}, [&](auto at) { return std::string_view(concepts[at].cui); });
    const auto for_each = [&](std::string_view stage, auto visit) {
        for (const auto [done, position] : std::views::enumerate(order)) {
            if (done % 20'000 == 0) {
                progress.report(stage, static_cast<double>(done) / order.size());
            }
            visit(position);
        }
    };
    // Matching by id comes first, so that a heading never takes the CUI of a mere namesake.
    for (const bool by_id : {true, false}) {
        for_each("Matching UMLS concepts", [&](auto at) {
            if ((draft.find_id(concepts[at].mesh_id) != no_concept) == by_id) {
                match_known(at);
            }
        });
    }
    draft.concepts.reserve(draft.concepts.size() + order.size() + (order.size() / 50));
    for_each("Adding UMLS concepts", [&](auto at) {
        if (relations_of(release_->ingredients, at).size() != 1) {
            add_unknown(at);
        }
    });
    for_each("Adding UMLS brand names", [&](auto at) { merge_brand(at); });
    for_each("Adding UMLS terms", [&](auto at) {
        const std::string listed = std::move(concepts[at].terms);
        auto terms = split(listed, '\n');
        std::ranges::sort(terms);
        terms.erase(std::ranges::unique(terms).begin(), terms.end());
        for (const auto term : terms) {
            offer(term, at);
        }
        const std::string translations = std::move(concepts[at].translations);
        for (const auto row : split(translations, '\n')) {
            if (!row.empty() && indices_[at] != no_concept && !draft_.concepts[indices_[at]].is_grouping &&
                !draft_.is_ignored(concepts[at].name, indices_[at])) {
                offer_wording(draft_, static_cast<Language>(row.front()), row.substr(1), indices_[at]);
            }
        }
    });
    collect_links();
    release_.reset();
}

ConceptIndex UmlsImport::category_of(const UmlsRelease::Concept& item) const {
    return item.type == UmlsRelease::unranked ? no_concept : type_categories_[item.type];
}

void UmlsImport::match_known(std::uint32_t position) {
    const auto& item = release_->concepts[position];
    const ConceptIndex category = category_of(item);
    ConceptIndex c = draft_.find_id(item.mesh_id);
    bool is_same = c != no_concept;
    if (c == no_concept && category != no_concept) {
        c = draft_.find_name(item.name);
        is_same = c != no_concept;
        c = is_same ? c : draft_.find_term(item.name);
        c = draft_.is_in(draft_.categories[category].group, c) ? c : no_concept;
    }
    if (c == no_concept || draft_.is_category(c)) {
        return;
    }
    indices_[position] = c;
    ++known_concepts_;
    draft_.add_alias(item.cui, c);
    DraftConcept& known = draft_.concepts[c];
    if (is_same && known.semantic_type.empty()) {
        // MeSH gives a supplementary record, whose id starts with C, no more than a category.
        waits_in_[c] = known.id.starts_with('C') ? known.parents.front() : no_concept;
        known.id = item.cui;
        known.semantic_type = category == no_concept ? "" : release_->types[item.type].name;
    }
}

void UmlsImport::add_unknown(std::uint32_t position) {
    const auto& item = release_->concepts[position];
    const ConceptIndex category = category_of(item);
    if (indices_[position] != no_concept || category == no_concept) {
        return;
    }
    const Group group = draft_.categories[category].group;
    const auto name = in_sentence_case(item.name);
    const bool is_fit = is_fit_for_notes(name, release_->types[item.type].is_loose, draft_.words);
    const auto c = draft_.add_concept(
        {.id = item.cui,
         .name = natural_name(name, draft_.words),
         .parents = {category},
         .semantic_type = release_->types[item.type].name,
         .is_grouping = !is_fit || name.contains(" by ") || draft_.is_ignored(name, no_concept),
         .is_minor = group == Group::drug ? !item.is_in_rxnorm : group == Group::other || !item.is_clinical});
    indices_[position] = c;
    waits_in_.push_back(category);
    ++new_concepts_;
    if (is_fit && draft_.find_term(name) == no_concept) {
        draft_.add_name(name, c);
        draft_.offer_term(name, c);
    }
}

/// As a child of its one ingredient, a brand would give that away at level 1. As a synonym it gets its class.
void UmlsImport::merge_brand(std::uint32_t position) {
    const auto ingredients = relations_of(release_->ingredients, position);
    if (ingredients.size() == 1 && indices_[position] == no_concept &&
        category_of(release_->concepts[position]) != no_concept) {
        indices_[position] = indices_[ingredients.front().to];
        add_unknown(position);
    }
}

void UmlsImport::offer(std::string_view term, std::uint32_t position) {
    const auto type = release_->concepts[position].type;
    const bool is_loose = type == UmlsRelease::unranked || release_->types[type].is_loose;
    if (indices_[position] != no_concept && is_fit_for_notes(term, is_loose, draft_.words)) {
        draft_.offer_term(in_sentence_case(term), indices_[position]);
    }
}

void UmlsImport::collect_links() {
    const auto same_child = [](const Relation& a, const Relation& b) { return a.from == b.from; };
    for (const auto relations : release_->parents | std::views::chunk_by(same_child)) {
        const ConceptIndex child = indices_[relations.front().from];
        // A synonym of a concept, such as a brand, does not speak for it.
        if (child == no_concept || waits_in_[child] == no_concept ||
            draft_.concepts[child].id != release_->concepts[relations.front().from].cui) {
            continue;
        }
        const Group group = draft_.categories[waits_in_[child]].group;
        auto usable =
            relations | std::views::filter([&](auto& link) { return draft_.is_in(group, indices_[link.to]); });
        const auto best = std::ranges::min_element(usable, {}, &Relation::source);
        for (const Relation& link : usable) {
            if (link.source == best->source) {
                links_.push_back({child, indices_[link.to]});
            }
        }
    }
}

void UmlsImport::add_hierarchy() {
    // Where the overlay has chosen a parent, that stands.
    std::erase_if(links_, [&](const ParentLink& link) {
        const auto& parents = draft_.concepts[link.child].parents;
        return parents.size() != 1 || parents.front() != waits_in_[link.child];
    });
    place_under_parents(draft_, std::move(links_));
}

} // namespace fcm
