#include "core/trials/screening/concept_links.h"

#include "core/base/closure.h"

namespace fcm::trials {
namespace {

bool share_any(std::span<const ConceptIndex> some, std::span<const ConceptIndex> others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

/// By its preferred parents, since the ontologies also file many a disease under the symptoms.
bool is_symptom(ConceptIndex c, const Vocabulary& vocabulary) {
    while (!vocabulary.is_category(c) && !vocabulary.name(c).ends_with(" symptom") &&
           !vocabulary.name(c).ends_with(" finding")) {
        c = vocabulary.parents(c).front();
    }
    return !vocabulary.is_category(c) || vocabulary.id(c) == "SYMPTOM";
}

/// Chest pain is filed under the neurologic disorders, but is none.
bool is_only_its_symptom(ConceptIndex c, const Probe& probe, const Vocabulary& vocabulary) {
    const ConceptIndex asked = probe.roots.front();
    const bool is_of_a_system =
        !vocabulary.is_category(asked) && vocabulary.is_category(vocabulary.parents(asked).front());
    return is_of_a_system && is_symptom(c, vocabulary) && !is_symptom(asked, vocabulary) &&
           !std::ranges::contains(probe.roots, c);
}

} // namespace

ConceptLinks::ConceptLinks(std::span<const Probe> probes, const Vocabulary& vocabulary)
    : probes_(probes), vocabulary_(vocabulary), families_(probes.size()), written_(vocabulary.size()),
      masked_(vocabulary.size() + 2) {
    const auto parents = [&](ConceptIndex c) { return vocabulary.parents(c); };
    for (auto [probe, family] : std::views::zip(probes, families_)) {
        if (!probe.roots.empty()) {
            family.above = vocabulary.with_ancestors(probe.roots.front());
            family.above_exceptions = closure(probe.exceptions, parents);
        }
    }
}

const std::vector<Link>& ConceptLinks::kept(Slot& slot, const std::function<std::vector<Link>()>& work_out) const {
    const std::scoped_lock lock(mutex_);
    if (slot == nullptr) {
        slot = &answers_.emplace_back(work_out());
    }
    return *slot;
}

const std::vector<Link>& ConceptLinks::of_written(ConceptIndex c) const {
    const auto* known = written_[c].load();
    return known != nullptr ? *known : kept(written_[c], [&] { return link_written(c); });
}

const std::vector<Link>& ConceptLinks::of_masked(ConceptIndex shown, Group group) const {
    const std::size_t placeholder = group == Group::condition ? 1 : 0;
    Slot& slot = masked_[shown == no_concept ? vocabulary_.size() + placeholder : shown];
    const auto* known = slot.load();
    return known != nullptr ? *known : kept(slot, [&] { return link_masked(shown, placeholder); });
}

std::vector<Link> ConceptLinks::link_written(ConceptIndex c) const {
    std::vector<Link> links;
    const auto ancestors = vocabulary_.with_ancestors(c);
    for (ProbeIndex i = 0; i < probes_.size(); ++i) {
        const Probe& probe = probes_[i];
        if (probe.roots.empty() || share_any(ancestors, probe.exceptions) ||
            is_only_its_symptom(c, probe, vocabulary_)) {
            continue;
        }
        const ConceptIndex asked = probe.roots.front();
        const bool is_beneath = share_any(ancestors, probe.roots);
        const bool may_be_excepted = std::ranges::contains(families_[i].above_exceptions, c);
        const bool is_parent = std::ranges::contains(vocabulary_.parents(asked), c);
        const Link link{i, is_beneath && !may_be_excepted, is_parent || (is_beneath && may_be_excepted),
                        c == asked || is_parent, is_parent ? c : no_concept};
        if (link.is_it || link.may_be_it) {
            links.push_back(link);
            continue;
        }
        for (const ConceptIndex parent : vocabulary_.parents(asked)) {
            if (vocabulary_.group(c) == Group::condition && !vocabulary_.is_category(parent) &&
                std::ranges::contains(vocabulary_.parents(c), parent)) {
                links.push_back({.probe = i, .parent = parent});
            }
        }
    }
    return links;
}

void ConceptLinks::find_disguises() const {
    std::vector<std::pair<ConceptIndex, ConceptIndex>> edges;
    for (ConceptIndex c = 0; c < vocabulary_.size(); ++c) {
        for (const ConceptIndex parent : vocabulary_.parents(c)) {
            edges.emplace_back(parent, c);
        }
    }
    std::ranges::sort(edges);
    const auto children = [&](ConceptIndex c) {
        return std::ranges::equal_range(edges, c, {}, &std::pair<ConceptIndex, ConceptIndex>::first) |
               std::views::values;
    };
    const auto masks = [&](ConceptIndex c) {
        std::vector<ConceptIndex> above{vocabulary_.generalisation(c), vocabulary_.category(c)};
        std::ranges::copy(vocabulary_.parents(c), std::back_inserter(above));
        return above;
    };
    for (auto [probe, family] : std::views::zip(probes_, families_)) {
        auto members = closure(probe.roots, children);
        for (const auto& wording : probe.measure != nullptr ? probe.measure->wordings : std::vector<std::string>()) {
            members.push_back(vocabulary_.find_term(wording));
        }
        std::erase(members, no_concept);
        family.disguises = closure(std::move(members), masks);
        std::ranges::sort(family.disguises);
        for (const ConceptIndex c : family.disguises) {
            family.has_placeholder.at(vocabulary_.group(c) == Group::condition ? 1 : 0) = true;
        }
    }
}

std::vector<Link> ConceptLinks::link_masked(ConceptIndex shown, std::size_t placeholder) const {
    if (!std::exchange(has_disguises_, true)) {
        find_disguises();
    }
    const bool is_placeholder = shown == no_concept;
    std::vector<Link> links;
    const auto ancestors = is_placeholder ? std::vector<ConceptIndex>() : vocabulary_.with_ancestors(shown);
    for (ProbeIndex i = 0; i < probes_.size(); ++i) {
        const Family& family = families_[i];
        const bool is_beneath = share_any(ancestors, probes_[i].roots);
        if (is_placeholder ? family.has_placeholder.at(placeholder)
                           : is_beneath || std::ranges::binary_search(family.disguises, shown)) {
            const bool is_sure =
                is_beneath && probes_[i].exceptions.empty() && !is_only_its_symptom(shown, probes_[i], vocabulary_);
            const bool is_above = is_placeholder || std::ranges::contains(family.above, shown) ||
                                  std::ranges::any_of(family.above, [&](ConceptIndex c) {
                                      return vocabulary_.generalisation(c) == shown || vocabulary_.category(c) == shown;
                                  });
            links.push_back({i, is_sure, !is_sure, is_above});
        }
    }
    return links;
}

} // namespace fcm::trials
