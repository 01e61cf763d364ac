#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// Saves a widget as PNG or SVG, or its `data` (a header, then rows) as CSV, by the file's ending.
void save_figure(QWidget* figure, const QList<QStringList>& data, const std::filesystem::path& file);

/// Asks where first.
void ask_to_save_figure(Session& session, QWidget* figure, const QList<QStringList>& data,
                        const QString& suggested_name);

} // namespace fcm::ui
