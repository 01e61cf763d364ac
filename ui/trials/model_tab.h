#pragma once

#include "ui/shared/widgets.h"
#include "ui/trials/trial_desk.h"

namespace fcm::ui {

/// Trains a model of eligibility across the hospitals, and shows whom it puts first at each.
class ModelTab : public QWidget {
    Q_OBJECT

public:
    explicit ModelTab(TrialDesk& desk);

Q_SIGNALS:
    /// Empty for all hospitals.
    void ranking_requested(const QString& hospital);

private:
    [[nodiscard]] Study study() const;
    void rehearse();
    void show_labels();
    void show_model();

    TrialDesk* desk_;
    Job* train_job_;
    Job* read_job_;
    QLabel* labels_;
    QPushButton* rehearse_;
    QPushButton* rank_;
    Tile* auroc_;
    Tile* epsilon_;
    Tile* run_;
    QTableWidget* table_;
};

} // namespace fcm::ui
