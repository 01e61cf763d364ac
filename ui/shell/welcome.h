#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// What the window shows until a workspace is open.
class Welcome : public QWidget {
    Q_OBJECT

public:
    /// Its buttons follow actions of these menus.
    Welcome(Session& session, const QObject& menus);
};

void show_about(QWidget* parent);

} // namespace fcm::ui
