#include "ui/training/prediction_table.h"

#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

const std::string& text_of(const Prediction& prediction, int column) {
    if (column == 0) {
        return prediction.id;
    }
    return column == 1 ? prediction.patient_id : prediction.remark;
}

/// Below every score, for a note that has none.
float score_of(const Prediction& prediction, int column) {
    return prediction.scores.empty() ? -1 : prediction.scores[column - PredictionTable::first_score];
}

} // namespace

void PredictionTable::set(ScoredNotes scored) {
    beginResetModel();
    scored_ = std::move(scored);
    endResetModel();
}

std::string PredictionTable::text(const PredictionFormat& format) const {
    std::string text = prediction_header(scored_.model, format);
    for (const Prediction& prediction : scored_.predictions) {
        text += prediction_record(scored_.model, prediction, format);
    }
    return text;
}

int PredictionTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(scored_.predictions.size());
}

int PredictionTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : first_score + static_cast<int>(scored_.model.labels.size()) + 1;
}

QVariant PredictionTable::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid()) {
        return {};
    }
    const Prediction& prediction = scored_.predictions[index.row()];
    if (!is_score(index.column())) {
        return qt(text_of(prediction, index.column()));
    }
    return prediction.scores.empty() ? "–" : decimal(score_of(prediction, index.column()), 3);
}

QVariant PredictionTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    if (is_score(section)) {
        return qt(scored_.model.labels[section - first_score]);
    }
    if (section == 0) {
        return scored_.model.network ? tr("Image") : tr("Note");
    }
    return section == 1 ? tr("Patient") : tr("Remark");
}

void PredictionTable::sort(int column, Qt::SortOrder order) {
    if (column < 0) {
        return;
    }
    const auto is_less = [column, by_score = is_score(column)](const Prediction& one, const Prediction& other) {
        return by_score ? score_of(one, column) < score_of(other, column)
                        : text_of(one, column) < text_of(other, column);
    };
    beginResetModel();
    std::ranges::stable_sort(scored_.predictions, [&](const Prediction& one, const Prediction& other) {
        return order == Qt::AscendingOrder ? is_less(one, other) : is_less(other, one);
    });
    endResetModel();
}

} // namespace fcm::ui
