#pragma once

#include "ui/federation/hub_link.h"
#include "ui/shared/page.h"

class QTabWidget;

namespace fcm::ui {

/// Who else takes part, and what they may ask of this hospital.
class FederationPage : public Page {
    Q_OBJECT
public:
    explicit FederationPage(Session& session);

protected:
    void refresh() override;

private:
    QWidget* make_introduction();

    HubLink* link_;

    QLabel* subtitle_;
    QTabWidget* tabs_;
    QWidget* introduction_ = nullptr;
    QAction* join_ = nullptr;
    QAction* create_ = nullptr;
    QAction* hosting_ = nullptr;
    QList<QAction*> member_actions_;
    QPushButton* hosting_button_ = nullptr;
};

} // namespace fcm::ui
