#pragma once

#include "ui/privacy/cost_card.h"
#include "ui/privacy/guarantee_card.h"
#include "ui/privacy/risk_tab.h"
#include "ui/shared/page.h"

class QTabWidget;

namespace fcm::ui {

/// What does this ε mean, what does it cost, and what is left?
class PrivacyPage : public Page {
    Q_OBJECT

public:
    explicit PrivacyPage(Session& session);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void add_actions();
    QWidget* make_records();
    void show_budgets(const StudyPlan& plan);
    void load_records();
    void verify();
    void ask_to_audit();

    Job* plan_job_;
    Job* records_job_;
    Job* verify_job_;
    Job* report_job_;
    GuaranteeCard* guarantee_;
    LineChart* attack_;
    CostCard* cost_;
    RiskTab* risk_;
    QTabWidget* tabs_;
    QTableWidget* budgets_;
    QTableWidget* charges_;
    QTableWidget* events_;
    QLabel* verdict_;
};

} // namespace fcm::ui
