#pragma once

#include "core/records/demo/chart.h"
#include "core/records/demo/demo_cohort.h"

namespace fcm::demo {

/// Gives a patient, whose notes are written, a problem list, prescriptions, visits, admissions and perhaps a death.
/// `dice` must not be those of the notes.
void add_codes(const Chart& chart, DemoPatient& patient, Dice& dice);

} // namespace fcm::demo
