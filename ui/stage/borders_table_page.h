#pragma once

#include "ui/shared/page.h"

class QLabel;
class QTableWidget;

namespace fcm::ui {

/// One noised table of the three hospitals' patients.
class BordersTablePage : public Page {
    Q_OBJECT

public:
    explicit BordersTablePage(Session& session);

protected:
    void refresh() override;

private:
    Job* job_;
    QTableWidget* table_;
    QLabel* caption_;
};

} // namespace fcm::ui
