#include "core/context/profiler.h"

#include "core/base/text.h"
#include "core/context/correlation.h"

#include <fmt/format.h>

namespace fcm {
namespace {

constexpr std::int64_t fewest_notes_in_group = 20;
constexpr std::uint64_t simulated_sites = 8;

} // namespace

Grouping Profiles::correlation_grouping() const {
    const auto enough =
        std::ranges::find_if(groups, [](auto& each) { return each.size() >= fewest_correlated_groups; });
    return enough == groups.end() ? Grouping::hospital : static_cast<Grouping>(enough - groups.begin());
}

void Profiler::add(const Note& note, const Annotation& annotation) {
    const ContextSums sums = context_sums(note, annotation, *vocabulary_);
    const auto add_to = [&](Grouping grouping, std::string_view name) {
        sums_.at(static_cast<std::size_t>(grouping))[std::string(name)] += sums;
    };
    add_to(Grouping::hospital, note.hospital);
    const Specialty specialty = std::ranges::max_element(sums.notes_by_specialty) - sums.notes_by_specialty.begin();
    if (specialty != unspecified_specialty) {
        add_to(Grouping::department, specialties.at(specialty).label);
    }
    if (!sums.notes_by_month.empty()) {
        add_to(Grouping::month, std::string_view(note.date).substr(0, 7));
    }
    const Person person = person_of(note);
    const std::uint64_t patient = stable_hash(person.is_known() ? person.name() : note.text);
    add_to(Grouping::simulated_site, fmt::format("Site {}", 1 + (patient % simulated_sites)));
}

void Profiler::merge(const Profiler& other) {
    for (std::size_t grouping = 0; grouping < sums_.size(); ++grouping) {
        for (const auto& [name, sums] : other.sums_[grouping]) {
            sums_[grouping][name] += sums;
        }
    }
}

Profiles Profiler::profiles() const {
    Profiles profiles;
    for (std::size_t i = 0; i < sums_.size(); ++i) {
        const auto grouping = static_cast<Grouping>(i);
        const bool keeps_all = grouping == Grouping::hospital || grouping == Grouping::simulated_site;
        for (const auto& [name, sums] : sums_[i]) {
            if (keeps_all || sums.notes >= fewest_notes_in_group) {
                profiles.groups[i].push_back(make_profile(name, sums, *vocabulary_));
            }
        }
    }
    return profiles;
}

} // namespace fcm
