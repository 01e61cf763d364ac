#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Offers the paper's experiment on the study's notes or images, and fills in its tables as it goes.
void open_experiment(Session& session, QWidget* parent);

} // namespace fcm::ui
