#pragma once

#include "ui/shared/session.h"

namespace fcm::ui {

void open_export_dialog(Session& session, QWidget* parent, int level);

} // namespace fcm::ui
