#pragma once

#include <QColor>

#include <array>

namespace fcm::ui {

struct Colors {
    QColor window, card, border, control, text, muted, faint, accent, selection, sidebar;
    QColor warning, warning_ground, danger, danger_ground;
    /// For the lines of a chart. The first is the accent.
    std::array<QColor, 6> series;
};

/// Of the theme in use. Painted widgets ask at each paint.
const Colors& colors();

/// Restyles every window. Unknown follows the desktop.
void apply_theme(Qt::ColorScheme scheme);

/// `from`, moved towards `to` by a share of 0 to 1.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace fcm::ui
