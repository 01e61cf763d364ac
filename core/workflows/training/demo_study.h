#pragma once

#include "core/federation/local/run.h"
#include "core/federation/tables/table_question.h"
#include "core/workflows/opening/project.h"

// The one question that the demo across borders asks: who has chronic kidney disease?

namespace fcm {

Study study_across_borders();
/// It is not saved.
RunResult rehearse_across_borders(Project& project, const RunOptions& options);
TableQuestion question_across_borders();

} // namespace fcm
