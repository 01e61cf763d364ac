#pragma once

#include <QPointF>
#include <QString>

namespace fcm::ui {

/// Where a hospital of the demo across borders stands.
struct City {
    QString name; ///< In the window's language
    QString language;
    QPointF degrees; ///< East and north
};

/// By the first word of the hospital's name, which a presenter may have changed: then it is the name itself.
City city_of(std::string_view hospital);

/// The one whose gain the tour shows.
bool is_small_hospital(std::string_view hospital);

} // namespace fcm::ui
