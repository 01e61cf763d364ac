#pragma once

#include "core/records/demo/demo_cohort.h"

#include "core/workflows/opening/project.h"

namespace fcm {

/// Reads the demo's invented criteria as any others are read. A name that is taken is left alone.
void add_demo_trials(Project& project, std::uint64_t seed, Demo demo);

/// Screening beside the truth, which is the generator's hidden state and not what the notes say of it.
struct DemoCheck {
    std::string trial;
    std::int64_t eligible = 0;
    std::int64_t candidates = 0;
    std::int64_t found = 0;     ///< Eligible candidates
    std::int64_t ruled_out = 0; ///< Though eligible. The notes of the others who were missed never speak of a term.
    std::int64_t likely = 0;
    std::int64_t likely_eligible = 0;
};

/// For each demo trial that the workspace still has, with its rules as they now are. Throws Error unless it is the
/// demo.
std::vector<DemoCheck> check_demo_trials(Project& project, const Progress& progress = {});

} // namespace fcm
