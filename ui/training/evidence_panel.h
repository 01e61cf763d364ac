#pragma once

#include "core/workflows/models/evaluate_model.h"
#include "ui/shared/bars.h"
#include "ui/shared/line_chart.h"
#include "ui/shared/session.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

/// One label's curves in one group, its figures in every group at a threshold, and the concepts that drive it.
class EvidencePanel : public QWidget {
    Q_OBJECT

public:
    explicit EvidencePanel(Session& session);

    void set_evidence(ModelEvidence evidence);

private:
    void show_charts();
    void show_label();
    [[nodiscard]] QList<QStringList> rows() const;

    ModelEvidence evidence_;
    QComboBox* label_;
    QComboBox* group_;
    ValueSlider* threshold_;
    std::array<LineChart*, 3> charts_;
    QTableWidget* table_;
    Card* drivers_card_;
    Bars* drivers_;
};

} // namespace fcm::ui
