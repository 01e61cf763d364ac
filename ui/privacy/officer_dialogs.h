#pragma once

#include "ui/shared/session.h"

#include <QWidget>

// Each asks for the privacy officer's passphrase, or has one chosen if there is none yet.

namespace fcm::ui {

void ask_to_set_budget(Session& session, QWidget* parent);
void ask_to_approve_run(Session& session, QWidget* parent);
void ask_to_reconcile(Session& session, QWidget* parent);
void ask_to_separate_patients(Session& session, QWidget* parent);
void ask_to_change_passphrase(Session& session, QWidget* parent);

} // namespace fcm::ui
