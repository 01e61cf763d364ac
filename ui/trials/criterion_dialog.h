#pragma once

#include "core/trials/trial.h"
#include "ui/shared/session.h"

namespace fcm::ui {

/// Edits a criterion's words and its rule, which is checked as it is typed. If `save` throws, the dialog stays open.
void open_criterion_dialog(Session& session, QWidget* parent, const Criterion& criterion,
                           const std::function<void(const Criterion&)>& save);

} // namespace fcm::ui
