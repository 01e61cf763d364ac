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
                       tr("Fails an inclusion, meets an exclusion, or has died.")}
        .at(std::to_underlying(prospect));
}

int CandidateTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(patients_.size());
}

int CandidateTable::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : column_count; }

QString CandidateTable::explanation_of(const ScreenedPatient& shown, int column) {
    if (column == decision) {
        return shown.has_new_notes ? tr("Notes have been added since the decision.") : qt(shown.decision.reason);
    }
    return column == prospect ? meaning_of(shown.prospect) : qt(shown.id) + " · " + qt(shown.hospital);
}

QVariant CandidateTable::data(const QModelIndex& index, int role) const {
    const auto& all = desk_->screening().patients;
    if (!index.isValid() || patients_.at(index.row()) >= all.size()) {
        return {};
    }
    const ScreenedPatient& shown = all[patients_[index.row()]];
    const int column = index.column();
    if (role == Qt::ForegroundRole && column == decision) {
        return shown.decision.choice == Choice::rejected ? colors().danger : colors().accent;
    }
    if (role == Qt::ToolTipRole) {
        return plain_tooltip(explanation_of(shown, column));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    switch (column) {
    case patient:
        return qt(shown.name.empty() ? shown.id : shown.name);
    case age:
        return shown.summary.age ? number(*shown.summary.age) : QString();
    case last_visit:
        return qt(date_of(shown.summary.last_day));
    case prospect:
        return shown.summary.is_deceased ? tr("Deceased") : name_of(shown.prospect);
    case unknown:
        return number(std::ranges::count_if(shown.criteria, [](const CriterionStanding& each) {
            return each.finding == Finding::unknown || each.is_unchecked;
        }));
    case model:
        return shown.model_score ? decimal(*shown.model_score, 2) : QString();
    default:
        return QStringList{shown.is_new ? "● " + tr("New") : QString(), "✓ " + tr("Confirmed"), "✗ " + tr("Rejected")}
                   .at(std::to_underlying(shown.decision.choice)) +
               (shown.has_new_notes ? " *" : "");
    }
}

QVariant CandidateTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Patient"), tr("Age"),   tr("Last visit"), tr("Prospect"),
                           tr("Open"),    tr("Model"), tr("Decision")}
            .value(section);
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && (section == unknown || section == model)) {
        return section == unknown ? tr("How many criteria are unknown, or were not checked")
                                  : tr("The trained model's score, from 0 to 1");
    }
    return {};
}

} // namespace fcm::ui
