#pragma once

#include "ui/shared/session.h"

namespace fcm::ui {

/// Lets the user import or choose the workspace's vocabulary, and turn the tagger on or off.
void open_vocabulary_dialog(Session& session, QWidget* parent);

} // namespace fcm::ui
