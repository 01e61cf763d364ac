#pragma once

#include "ui/shared/widgets.h"
#include "ui/trials/candidate_table.h"
#include "ui/trials/evidence_view.h"

namespace fcm::ui {

/// The ranked patients, and the evidence for the one who is selected.
class CandidatesTab : public QWidget {
    Q_OBJECT

public:
    CandidatesTab(TrialDesk& desk, QAction* confirm, QAction* reject, QAction* timeline, QAction* mark_seen);

    /// Of the selected patient, and then moves to the next. A rejection asks for its reason. The same choice again
    /// takes it back.
    void choose(Choice choice);
    void show_timeline();
    /// Shows every patient of the hospital, or of all if it is empty.
    void rank_by_model(const QString& hospital);
    [[nodiscard]] std::string hospital() const;

private:
    enum Shown : std::uint8_t { candidates, undecided, confirmed, rejected, everyone, newcomers };

    [[nodiscard]] std::optional<std::size_t> selected() const;
    [[nodiscard]] bool is_shown(const ScreenedPatient& patient) const;
    void list_hospitals();
    void list_patients();
    void show_counts();
    void show_patient();

    TrialDesk* desk_;
    QAction* confirm_;
    QAction* reject_;
    Job* job_;
    CandidateTable* model_;
    QTableView* table_;
    QComboBox* shown_;
    QComboBox* hospital_;
    QComboBox* order_;
    std::array<Tile*, 4> tiles_;
    QLabel* name_;
    QLabel* standing_;
    EvidenceView* evidence_;
    QPushButton* mark_seen_;
    std::pair<std::string, std::string>
        last_selected_; ///< The patient's id and hospital, which outlast a new screening
};

} // namespace fcm::ui
