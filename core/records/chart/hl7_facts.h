#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/documents/hl7_amendments.h"
#include "core/records/note.h"

namespace fcm {

/// The values among an order's results. `note` is the report's own, for its patient, hospital and date. A result that
/// is marked as wrong, or is of a cancelled order, takes out the same one of an earlier import.
void add_hl7_results(const Hl7Report& report, const Hl7Amendments& amendments, const Note& note, CodedCharts& charts);

/// The death that a message's PID gives, if any.
void add_hl7_death(Hl7Segments details, const Subject& patient, std::string_view hospital, CodedCharts& charts);

} // namespace fcm
