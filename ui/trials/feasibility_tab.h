#pragma once

#include "core/workflows/trials/feasibility.h"
#include "ui/shared/bars.h"
#include "ui/shared/widgets.h"
#include "ui/trials/trial_desk.h"

namespace fcm::ui {

/// A noised count of candidates from each hospital.
class FeasibilityTab : public QWidget {
    Q_OBJECT

public:
    explicit FeasibilityTab(TrialDesk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] CountRequest request() const;
    void set_epsilon(double epsilon);
    void rehearse();
    void ask_for_real_count();
    void ask_the_sites();
    void follow(std::int64_t run);
    void follow_if_due();
    void list_past_counts();
    void show_paid_count(const Feasibility& count);
    void show_count(const Feasibility& count);

    TrialDesk* desk_;
    Job* job_;
    Job* launch_job_;
    Job* follow_job_;
    std::int64_t followed_ = 0;
    double epsilon_ = default_question_epsilon;
    std::uint64_t rehearsals_ = 0;
    ValueSlider* slider_;
    QLabel* meaning_;
    QComboBox* level_;
    QPushButton* rehearse_;
    QPushButton* count_;
    QPushButton* ask_;
    QComboBox* past_;
    std::vector<Feasibility> past_counts_;
    Tile* total_;
    Tile* interval_;
    Tile* possible_;
    Tile* answered_;
    QLabel* caption_;
    Bars* bars_;
    QTableWidget* table_;
    bool has_count_ = false;
};

} // namespace fcm::ui
