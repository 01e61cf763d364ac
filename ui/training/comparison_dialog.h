#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Saved runs side by side: their curves on one chart, their figures, and the settings in which they differ.
void open_comparison(Session& session, QWidget* parent);

} // namespace fcm::ui
