#pragma once

#include "core/workflows/trials/masking_cost.h"
#include "ui/shared/line_chart.h"
#include "ui/shared/widgets.h"
#include "ui/trials/trial_desk.h"

namespace fcm::ui {

/// Recall and precision at each masking level, beside the residual risk. It is measured only while it is in sight.
class MaskingCostTab : public QWidget {
    Q_OBJECT

public:
    explicit MaskingCostTab(TrialDesk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void measure_if_due();
    void show_cost();

    TrialDesk* desk_;
    Job* job_;
    LineChart* chart_;
    QTableWidget* table_;
    QLabel* finding_;
    std::optional<MaskingCost> cost_;
};

} // namespace fcm::ui
