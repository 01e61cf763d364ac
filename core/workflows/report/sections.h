#pragma once

#include "core/workflows/report/page.h"

// The sections on what left, and on what it cost. Each reads a whole report.

namespace fcm::report {

/// An operator's desk has no part in the sites' records, whatever else it holds.
inline bool is_at_desk(const Json& report) { return report.contains("parties") && !report["subject"].contains("site"); }

/// For the summary.
std::string borders_in_brief(const Json& report);
void write_borders(Page& page, const Json& report);

/// For the summary. Empty if the report has no ledger that bears on the study.
std::string joint_attack(const Json& report);
void write_ledger(Page& page, const Json& report);

} // namespace fcm::report
