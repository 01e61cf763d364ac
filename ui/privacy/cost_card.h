#pragma once

#include "core/federation/sweep.h"
#include "ui/shared/line_chart.h"
#include "ui/shared/session.h"
#include "ui/shared/widgets.h"

class QDoubleSpinBox;

namespace fcm::ui {

/// AUROC against ε at each masking level, by rehearsal, with a recommendation.
class CostCard : public Card {
    Q_OBJECT

public:
    explicit CostCard(Session& session);

    /// Or stops, if it is under way.
    void measure();
    [[nodiscard]] LineChart* chart() const { return chart_; }

private:
    void clear();
    void show_points();
    void use_recommendation();

    Session* session_;
    Job* job_;
    LineChart* chart_;
    QDoubleSpinBox* target_;
    QPushButton* measure_;
    QPushButton* use_;
    QLabel* advice_;
    Study measured_; ///< Apart from what the sweep varies
    std::vector<SweepPoint> points_;
};

} // namespace fcm::ui
