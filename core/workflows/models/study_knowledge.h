#pragma once

#include "core/federation/cohort.h"
#include "core/federation/run/run_result.h"
#include "core/learning/features.h"
#include "core/workflows/opening/project.h"

// The public knowledge with which a study starts.

namespace fcm {

/// The study, with the terms of each trial's inclusion rules as the description of its label, unless it has one.
Study with_trial_descriptions(Workspace& workspace, Study study);

/// It keeps what it needs, and so outlives the project.
KnowledgeSource knowledge_source(const Project& project, const ConceptFeatures& columns, const Study& study,
                                 const Progress& progress = {});

/// For a study that names its labels. Null if it uses none.
std::shared_ptr<const Knowledge> knowledge_of(const Project& project, const Study& study);

/// Call it before training on other computers.
void remember_knowledge(Project& project, const Study& study);

/// Makes the model of a run on other computers fit to be kept. Throws Error if this computer lacks its knowledge.
void fold_in_knowledge(Workspace& workspace, RunResult& run);

} // namespace fcm
