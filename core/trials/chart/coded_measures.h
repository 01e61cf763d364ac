#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/trials/measures.h"

namespace fcm::trials {

/// By its LOINC code; null if it has none that we know.
const Measure* measure_by_code(const FactCode& code);
/// By its name, also a long one such as "Potassium [Moles/volume] in Blood". Null for a test of urine and the like.
const Measure* measure_by_text(std::string_view text);

/// As resources/trials/units.tsv names a unit that UCUM or a laboratory wrote. Empty for no unit; none if it is
/// unknown.
std::optional<std::string_view> unit_named(std::string_view written);

/// In the measure's first unit. None if the unit is not one of its own, or the value is impossible.
std::optional<Bounds> value_of(const CodedFact& fact, const Measure& measure, std::string_view unit);
/// As it was recorded.
Bounds bounds_of(const CodedFact& fact);

} // namespace fcm::trials
