#pragma once

#include "core/base/phrase.h"
#include "core/context/profile.h"

namespace fcm {

/// What the features are correlated across.
enum class Grouping : std::uint8_t { hospital, department, month, simulated_site };
inline constexpr auto grouping_keys =
    std::to_array<std::string_view>({"hospital", "department", "month", "simulated_site"});
/// To follow "Correlated across 6 ...".
inline constexpr auto grouping_names = std::to_array<std::string_view>(
    {phrase("hospitals"), phrase("departments"), phrase("months"), phrase("simulated sites")});

/// Every view of one collection of notes.
struct Profiles {
    /// By Grouping, each in order of name. Departments are detected specialties, and a hash of the patient picks the
    /// simulated site. Departments and months with too few notes for a steady profile are left out.
    std::array<std::vector<HospitalProfile>, grouping_keys.size()> groups;

    [[nodiscard]] const std::vector<HospitalProfile>& by(Grouping grouping) const {
        return groups.at(static_cast<std::size_t>(grouping));
    }
    [[nodiscard]] const std::vector<HospitalProfile>& hospitals() const { return by(Grouping::hospital); }
    /// The first grouping that has enough groups to correlate, or hospitals if none has.
    [[nodiscard]] Grouping correlation_grouping() const;

    bool operator==(const Profiles&) const = default;
};

/// Builds profiles from notes in any order. Give each thread its own, and merge them. The vocabulary must outlive it.
class Profiler {
public:
    explicit Profiler(const Vocabulary& vocabulary) : vocabulary_(&vocabulary) {}

    void add(const Note& note, const Annotation& annotation);
    void merge(const Profiler& other);

    [[nodiscard]] Profiles profiles() const;

private:
    const Vocabulary* vocabulary_;
    std::array<std::map<std::string, ContextSums, std::less<>>, grouping_keys.size()> sums_;
};

} // namespace fcm
