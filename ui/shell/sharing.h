#pragma once

#include "ui/shared/session.h"

// What leaves the open workspace as a file of its own, and what arrives as one.

namespace fcm::ui {

void ask_to_share_study(Session& session, QWidget* parent);
/// Shows its settings and results. It needs no workspace, and adds nothing to one.
void ask_to_open_shared_study(Session& session, QWidget* parent);
void ask_to_back_up(Session& session, QWidget* parent);

} // namespace fcm::ui
