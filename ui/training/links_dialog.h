#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Gives each site of the session's study a simulated link of its own.
void open_links_dialog(Session& session, QWidget* parent);

} // namespace fcm::ui
