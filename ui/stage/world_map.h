#pragma once

#include "core/federation/run/run_result.h"

#include <QWidget>

namespace fcm::ui {

/// Hospitals on the northern lands, with a hub, and the messages that are between them at one moment of a run.
class WorldMap : public QWidget {
    Q_OBJECT

public:
    struct Place {
        QString name;
        QString detail;
        QPointF degrees; ///< East and north
    };

    WorldMap();

    /// In the order of a run's sites.
    void set_places(QList<Place> places);
    /// `seconds` are on the run's simulated clock.
    void show_moment(std::span<const SiteUpdate> updates, double seconds);
    /// For each message in flight, its site and how far it has come: up to 1 from the hub, and up to 2 back to it.
    [[nodiscard]] const std::vector<std::pair<int, double>>& messages() const { return messages_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QTransform projection() const;
    void paint_place(QPainter& painter, const Place& place, const QColor& color) const;

    QList<QPointF> land_; ///< A grid of dots, in degrees
    QList<Place> places_;
    std::vector<std::pair<int, double>> messages_;
};

} // namespace fcm::ui
