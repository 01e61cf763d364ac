#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Says what covers the saved run's model, asks where it should go, and writes it with its card.
void ask_to_export_model(Session& session, QWidget* parent, std::int64_t run);

/// Scores this workspace's notes or new ones, with a saved run's model or one from a file.
void open_predictions(Session& session, QWidget* parent, std::optional<std::int64_t> run);

/// Fits either kind of model to this workspace's patients, and saves the result.
void open_adaptation(Session& session, QWidget* parent, std::optional<std::int64_t> run);

} // namespace fcm::ui
