#pragma once

#include "core/masking/masking.h"
#include "core/workflows/project.h"

namespace fcm {

/// What the workspace's policy asks of every preview and export.
MaskRules load_mask_rules(Project& project);

enum class Recheck : bool { if_rules_changed, always };

/// Brings the rules up to date after the notes, their spans or the opt-outs have changed, and then each note's status.
void update_mask_rules(Project& project, const Progress& progress, Recheck recheck);

} // namespace fcm
