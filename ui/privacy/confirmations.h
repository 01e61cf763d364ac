#pragma once

#include "core/workspace/confirmations.h"
#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Calls `then` once nothing is left to confirm, and asks first if anything is: the hospitals' names, and with
/// `records`, that those without a patient id are each of another person.
void when_confirmed(Session& session, QWidget* parent, std::optional<Records> records,
                    const std::function<void()>& then);

/// All of that, and whom an id at several hospitals stands for.
void ask_to_confirm(Session& session, QWidget* parent);

} // namespace fcm::ui
