#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Measures a saved run's model, or one from a file, on this workspace's patients or on new ones.
void open_evaluation(Session& session, QWidget* parent, std::optional<std::int64_t> run);

/// Asks the sites that did not train the saved run's model to evaluate it, and shows what they answer.
void ask_to_evaluate_elsewhere(Session& session, QWidget* parent, Job* job, std::int64_t run);
/// Waits for the answers to the hub's run of that number, and shows them.
void follow_evaluation(Session& session, QWidget* parent, std::int64_t hub_run);

} // namespace fcm::ui
