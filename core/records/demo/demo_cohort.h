#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/note.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace fcm {

/// An acute illness or injury, seen at one visit.
struct DemoEpisode {
    std::string condition;
    std::string date; ///< YYYY-MM-DD
    std::vector<std::string> drugs;

    bool operator==(const DemoEpisode&) const = default;
};

/// An invented patient: the hidden clinical state, and notes that document it imperfectly. A note may leave out
/// any part of the state, but never contradicts it. Conditions, drugs and labs are named as in resources/demo.
struct DemoPatient {
    std::string id;
    std::string hospital;
    std::string name;
    std::string sex;        ///< "female" or "male"
    std::string birth_date; ///< YYYY-MM-DD

    std::vector<std::string> conditions; ///< Chronic: they hold at every visit
    std::vector<std::string> drugs;      ///< Generic names, taken throughout
    std::vector<std::string> procedures; ///< Done before the first visit
    std::vector<DemoEpisode> episodes;
    /// Labs and vital signs: the latest value in the notes, or the patient's usual one if no note gives any.
    std::map<std::string, double> labs;

    std::vector<Note> notes; ///< Oldest first

    /// What a record system would have coded. It is as incomplete as the notes, in other ways.
    std::vector<std::pair<FactCode, CodedFact>> coded;
    bool has_died = false;

    bool operator==(const DemoPatient&) const = default;
};

inline constexpr std::uint64_t default_demo_seed = 2025;

enum class Demo : std::uint8_t {
    six_hospitals,
    /// Munich, Tokyo and Boston, each in its own language. It has no coded facts, which would need no translation.
    across_borders,
};

/// A demo's patients, hospital by hospital. A seed gives the same cohort on every platform.
std::vector<DemoPatient> generate_demo_cohort(std::uint64_t seed, Demo demo = Demo::six_hospitals);

} // namespace fcm
