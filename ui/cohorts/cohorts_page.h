#pragma once

#include "ui/cohorts/question_form.h"
#include "ui/cohorts/table_view.h"
#include "ui/shared/page.h"

namespace fcm::ui {

/// A cohort's table: exact as the question changes, and noised on request, here or through the hub.
class CohortsPage : public Page {
    Q_OBJECT

public:
    explicit CohortsPage(Session& session);

protected:
    void refresh() override;

private:
    void add_header_actions();
    Card* make_sharing_card();
    [[nodiscard]] TableRequest request(TableKind kind) const;
    void take_question();
    void count(TableKind kind);
    void show_margins();
    void ask_for_real_table();
    void ask_the_sites();
    void follow(std::int64_t run);
    void follow_if_due();
    void show_paid_table(const CohortTable& table);
    void list_past_tables();
    void ask_to_save_table();
    void train_on_cohort();

    Job* job_;
    Job* launch_job_;
    Job* follow_job_;
    std::int64_t followed_ = 0;
    double epsilon_ = default_question_epsilon;
    std::size_t hospitals_ = 0;
    QuestionForm* form_;
    CohortTableView* view_;
    ValueSlider* slider_ = nullptr;
    QLabel* margins_ = nullptr;
    QComboBox* level_ = nullptr;
    QComboBox* past_ = nullptr;
    QAction* ask_ = nullptr;
    std::vector<CohortTable> past_tables_;
};

} // namespace fcm::ui
