#pragma once

#include "core/workflows/models/prediction_output.h"

#include <QAbstractTableModel>

namespace fcm::ui {

struct ScoredNotes {
    Model model;
    std::vector<Prediction> predictions;
    std::int64_t skipped = 0;
};

/// A row for each note: its ids, a score for each label, and any remark.
class PredictionTable : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int first_score = 2;

    using QAbstractTableModel::QAbstractTableModel;

    void set(ScoredNotes scored);
    /// In the order shown.
    [[nodiscard]] std::string text(const PredictionFormat& format) const;
    [[nodiscard]] const ScoredNotes& scored() const { return scored_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] bool is_score(int column) const { return column >= first_score && column + 1 < columnCount(); }

    ScoredNotes scored_;
};

} // namespace fcm::ui
