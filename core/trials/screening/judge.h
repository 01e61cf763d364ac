#pragma once

#include "core/trials/screening/observation.h"

namespace fcm::trials {

/// `today` is the day from which windows count back, or `undated` for the patient's latest note.
PatientResult judge(const Plan& plan, std::span<const CriterionType> types, const PatientRecord& record,
                    std::int32_t today);

} // namespace fcm::trials
