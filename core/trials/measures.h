#pragma once

#include "core/annotation/terms/phrase_table.h"
#include "core/trials/quantities.h"

namespace fcm::trials {

/// A lab, vital sign or score of resources/trials/measures.tsv.
struct Measure {
    struct Unit {
        std::string name;
        double factor = 1; ///< To the first unit
        double offset = 0;
        bool may_be_unsaid = false;
    };

    std::string name;
    std::vector<std::string> wordings;
    std::vector<Unit> units; ///< None for a score
    Bounds plausible;        ///< In the first unit
    Numerals numerals = Numerals::decimal;

    /// The unit of a quantity that was written for this measure. Where it gave none, the first that may be unsaid and
    /// makes it plausible. Null if it cannot be a value of this measure.
    [[nodiscard]] const Unit* unit_of(const Quantity& quantity) const;
};

/// Stands for both of the next two, which are written as one: "140/90".
inline constexpr std::string_view blood_pressure = "blood pressure";
inline constexpr std::string_view systolic_pressure = "systolic blood pressure";
inline constexpr std::string_view diastolic_pressure = "diastolic blood pressure";

const std::vector<Measure>& measures();
/// By every wording. A null entry only hides a shorter wording: "urine creatinine".
const PhraseTable<const Measure*>& measure_wordings();
/// By its name or any wording; null if there is none.
const Measure* find_measure(std::string_view wording);

/// In the measure's first unit.
Bounds converted(Bounds bounds, const Measure::Unit& unit);

/// Passes over what may stand between a measure's name and its value: "(LVEF) of", "level was".
void skip_to_value(Cursor& cursor);

} // namespace fcm::trials
