#pragma once

#include "ui/shared/bars.h"
#include "ui/shared/widgets.h"
#include "ui/trials/trial_desk.h"

namespace fcm::ui {

/// How many patients are left after each criterion, and what each costs.
class FunnelTab : public Card {
    Q_OBJECT

public:
    explicit FunnelTab(TrialDesk& desk);

private:
    void show_funnel();

    TrialDesk* desk_;
    Bars* bars_;
    QTableWidget* table_;
    QList<QStringList> rows_;
};

} // namespace fcm::ui
