#include "core/vocabulary/compile/placement.h"

namespace fcm {
namespace {

constexpr int deepest_tier = 100;

class Placer {
public:
    Placer(Draft& draft, std::vector<ParentLink> links)
        : draft_(draft), links_(std::move(links)), states_(draft.concepts.size(), State::placed) {
        std::ranges::sort(links_);
        links_.erase(std::ranges::unique(links_).begin(), links_.end());
        for (const ParentLink& link : links_) {
            states_[link.child] = State::waiting;
        }
    }

    /// Depth first, so that parents are placed before their children.
    void run() {
        std::vector<std::pair<ConceptIndex, std::span<const ParentLink>>> path;
        const auto enter = [&](ConceptIndex c) {
            if (states_[c] == State::waiting) {
                states_[c] = State::open;
                path.emplace_back(c, links_of(c));
            }
        };
        for (const ParentLink& link : links_) {
            enter(link.child);
            while (!path.empty()) {
                if (auto& [c, unvisited] = path.back(); unvisited.empty()) {
                    place(c);
                    path.pop_back();
                } else {
                    enter(std::exchange(unvisited, unvisited.subspan(1)).front().parent);
                }
            }
        }
        // The walk may have entered a cycle by its true link. Unless that closes a chain of preferred parents, it
        // is better than no parent.
        for (const ConceptIndex c : std::exchange(cut_off_, {})) {
            states_[c] = State::open;
            place(c);
        }
    }

private:
    enum class State : std::uint8_t { waiting, open, placed };

    struct Lineage {
        ConceptIndex category = no_concept;
        std::uint8_t sensitive = 0;
    };

    [[nodiscard]] std::span<const ParentLink> links_of(ConceptIndex c) const {
        return std::ranges::equal_range(links_, c, {}, &ParentLink::child);
    }

    /// None if the chain of preferred parents leads back to a concept that is being placed, or is too long.
    [[nodiscard]] std::optional<Lineage> climb(ConceptIndex c) const {
        std::uint8_t sensitive = 0;
        for (int tier = 0; tier < deepest_tier && states_[c] != State::open; ++tier) {
            const DraftConcept& item = draft_.concepts[c];
            sensitive |= item.sensitive;
            if (item.parents.empty()) {
                return draft_.is_category(c) ? std::optional(Lineage{c, sensitive}) : std::nullopt;
            }
            c = item.parents.front();
        }
        return std::nullopt;
    }

    void place(ConceptIndex c) {
        DraftConcept& item = draft_.concepts[c];
        const ConceptIndex own = item.parents.front();
        const Group group = draft_.categories[own].group;
        // Lower is better: by category, then a parent before the bare category, then one that can be shown.
        std::tuple best(own, true, true, own);
        std::vector<ConceptIndex> parents;
        item.sensitive |= draft_.concepts[own].sensitive;
        for (const auto [child, parent] : links_of(c)) {
            const auto lineage = climb(parent);
            if (!lineage || draft_.categories[lineage->category].group != group || lineage->category == chemical_ ||
                (group == Group::other && lineage->category != own)) {
                continue;
            }
            parents.push_back(parent);
            item.sensitive |= lineage->sensitive;
            // Sources file diseases under their signs too, which does not make them symptoms.
            if (lineage->category != symptom_ || own == symptom_) {
                best = std::min(best, {lineage->category, false, draft_.concepts[parent].is_grouping, parent});
            }
        }
        const auto is_open = [&](const ParentLink& link) { return states_[link.parent] == State::open; };
        if (std::get<3>(best) == own && std::ranges::any_of(links_of(c), is_open)) {
            cut_off_.push_back(c);
        }
        item.parents = {std::get<3>(best)};
        std::erase(parents, item.parents.front());
        item.parents.append_range(parents);
        states_[c] = State::placed;
    }

    Draft& draft_;
    std::vector<ParentLink> links_;
    std::vector<State> states_;
    std::vector<ConceptIndex> cut_off_;
    ConceptIndex chemical_ = draft_.find_id("CHEMICAL_SUBSTANCE");
    ConceptIndex symptom_ = draft_.find_id("SYMPTOM");
};

} // namespace

void place_under_parents(Draft& draft, std::vector<ParentLink> links) { Placer(draft, std::move(links)).run(); }

} // namespace fcm
