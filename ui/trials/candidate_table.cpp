#include "ui/trials/candidate_table.h"

#include "ui/shared/language.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

CandidateTable::CandidateTable(TrialDesk& desk, QObject* parent) : QAbstractTableModel(parent), desk_(&desk) {
    connect(&desk, &TrialDesk::choice_changed, this, [this](std::size_t position) {
        if (const int row = row_of(position); row >= 0) {
            Q_EMIT dataChanged(index(row, decision), index(row, decision));
        }
    });
}

void CandidateTable::set_patients(std::vector<std::size_t> patients) {
    beginResetModel();
    patients_ = std::move(patients);
    endResetModel();
}

int CandidateTable::row_of(std::size_t position) const {
    const auto found = std::ranges::find(patients_, position);
    return found == patients_.end() ? -1 : static_cast<int>(found - patients_.begin());
}

QString CandidateTable::name_of(Prospect prospect) {
    return QStringList{tr("Likely"), tr("Possible"), tr("Not documented"), tr("Ruled out")}.at(
        std::to_underlying(prospect));
}

QString CandidateTable::meaning_of(Prospect prospect) {
    return QStringList{tr("Meets every inclusion that the rules can check, and no exclusion is in doubt."),
                       tr("Nothing rules the patient out, but the notes leave something unknown."),
                       tr("Nothing rules the patient out, but the notes never speak of something that is required."),
                       tr("Fails an inclusion, or meets an exclusion.")}
        .at(std::to_underlying(prospect));
}

int CandidateTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(patients_.size());
}

int CandidateTable::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : column_count; }

QVariant CandidateTable::data(const QModelIndex& index, int role) const {
    const auto& all = desk_->screening().patients;
    if (!index.isValid() || patients_.at(index.row()) >= all.size()) {
        return {};
    }
    const ScreenedPatient& shown = all[patients_[index.row()]];
    const int column = index.column();
    if (role == Qt::ForegroundRole && column == decision) {
        return shown.choice == Choice::confirmed ? colors().accent : colors().danger;
    }
    if (role == Qt::ToolTipRole) {
        return plain_tooltip(column == prospect ? meaning_of(shown.prospect)
                             : column == decision && shown.has_new_notes
                                 ? tr("Notes have been added since the decision.")
                                 : data(index, Qt::DisplayRole).toString());
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    switch (column) {
    case patient:
        return qt(shown.id);
    case hospital:
        return qt(shown.hospital);
    case prospect:
        return name_of(shown.prospect);
    case unknown:
        return number(std::ranges::count(shown.findings, Finding::unknown));
    case model:
        return shown.model_score ? decimal(*shown.model_score, 2) : QString();
    default:
        return QStringList{{}, "✓ " + tr("Confirmed"), "✗ " + tr("Rejected")}.at(std::to_underlying(shown.choice)) +
               (shown.has_new_notes ? " *" : "");
    }
}

QVariant CandidateTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Patient"), tr("Hospital"), tr("Prospect"), tr("Unknown"), tr("Model"), tr("Decision")}
            .value(section);
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && (section == unknown || section == model)) {
        return section == unknown ? tr("How many criteria the notes leave open")
                                  : tr("The trained model's score, from 0 to 1");
    }
    return {};
}

} // namespace fcm::ui
