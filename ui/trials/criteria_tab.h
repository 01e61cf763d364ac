#pragma once

#include "ui/shared/widgets.h"
#include "ui/trials/trial_desk.h"

namespace fcm::ui {

/// Each criterion beside its rule, and how many patients it lets through.
class CriteriaTab : public Card {
    Q_OBJECT

public:
    CriteriaTab(TrialDesk& desk, QAction* edit, QAction* add, QAction* remove);

    void edit_criterion();
    void add_criterion();
    void remove_criterion();

private:
    [[nodiscard]] std::size_t selected() const;
    void show_criteria();

    TrialDesk* desk_;
    QLabel* summary_;
    QTableWidget* table_;
};

} // namespace fcm::ui
