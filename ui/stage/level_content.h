#pragma once

#include "core/annotation/annotator.h"
#include "ui/masking/level_panes.h"

namespace fcm::ui {

/// A text that is in no workspace, with a pane for each of the levels.
PanesContent at_levels(const std::string& text, const Annotator& annotator, std::span<const int> levels);

} // namespace fcm::ui
