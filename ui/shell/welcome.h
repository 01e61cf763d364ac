#pragma once

#include "ui/shared/session.h"

#include <QWidget>

namespace fcm::ui {

/// What the window shows until a workspace is open.
class Welcome : public QWidget {
    Q_OBJECT

public:
    Welcome(Session& session, QAction* demo, QAction* import_notes, QAction* open_workspace);
};

void show_about(QWidget* parent);

} // namespace fcm::ui
