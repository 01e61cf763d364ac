#pragma once

#include "core/workflows/cohorts/describe.h"
#include "ui/shared/bars.h"
#include "ui/shared/line_chart.h"
#include "ui/shared/session.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

/// A cohort's table, its prevalences, its pairs and its curve.
class CohortTableView : public Card {
    Q_OBJECT

public:
    CohortTableView();

    void show_table(CohortTable table);
    /// In place of a table.
    void show_message(const QString& message);
    [[nodiscard]] const std::optional<CohortTable>& table() const { return table_; }
    /// The one that is showing. Throws Error if none is.
    void ask_to_save_chart(Session& session);

private:
    void show_rows();
    void show_prevalence();
    void show_pairs();
    void show_curve();
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QString count_text(const CountEstimate& estimate, std::optional<double> share = {}) const;
    [[nodiscard]] QString name_of(const TableColumn& column) const;
    /// For a saved figure, which must say by itself whether it may be shared.
    [[nodiscard]] QString mark() const;

    std::optional<CohortTable> table_;
    QLabel* caption_;
    QTabWidget* tabs_;
    QTableWidget* rows_;
    QComboBox* shown_row_;
    QWidget* prevalence_;
    QLabel* prevalence_title_;
    Bars* bars_;
    QTableWidget* pairs_;
    LineChart* curve_;
};

} // namespace fcm::ui
