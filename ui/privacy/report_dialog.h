#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Asks for the edition, the subject and the file, and writes the report as `job`.
void ask_for_report(Session& session, QWidget* parent, Job* job);

} // namespace fcm::ui
