#pragma once

#include "ui/trials/trial_desk.h"

#include <QAbstractTableModel>

namespace fcm::ui {

/// Some of the desk's patients, a row each.
class CandidateTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { patient, age, last_visit, prospect, unknown, model, decision, column_count };

    CandidateTable(TrialDesk& desk, QObject* parent);

    /// Positions among the screening's patients.
    void set_patients(std::vector<std::size_t> patients);
    [[nodiscard]] const std::vector<std::size_t>& patients() const { return patients_; }
    /// -1 if the patient is not shown.
    [[nodiscard]] int row_of(std::size_t position) const;

    static QString name_of(Prospect prospect);
    static QString meaning_of(Prospect prospect);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString explanation_of(const ScreenedPatient& shown, int column);

    TrialDesk* desk_;
    std::vector<std::size_t> patients_;
};

} // namespace fcm::ui
