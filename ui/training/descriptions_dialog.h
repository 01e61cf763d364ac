#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Asks what each of the study's labels means.
void open_descriptions(Session& session, QWidget* parent);

} // namespace fcm::ui
