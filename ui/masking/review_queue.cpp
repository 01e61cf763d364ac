#include "ui/masking/review_queue.h"

#include "ui/shared/widgets.h"

namespace fcm::ui {

ReviewQueue::ReviewQueue(Session& session, QObject* parent)
    : QAbstractListModel(parent), session_(&session), job_(session.make_job(this)) {
    connect(&session, &Session::about_to_open, this, [this] { replace({}, {}); });
}

void ReviewQueue::replace(std::vector<NoteKey> notes, std::vector<DistinctTerm> terms) {
    beginResetModel();
    notes_ = std::move(notes);
    terms_ = std::move(terms);
    endResetModel();
}

void ReviewQueue::load(QueueKind kind, const std::function<void()>& loaded) {
    using Items = std::pair<std::vector<NoteKey>, std::vector<DistinctTerm>>;
    const auto find = [kind](Project& project, const Progress& progress) -> Items {
        using enum QueueKind;
        if (kind == terms) {
            return {{}, list_terms(project, progress)};
        }
        if (kind == to_review) {
            return {sort_notes(project.workspace(), {.status = NoteStatus::to_review}, NoteOrder::doubt, true), {}};
        }
        NoteFilter filter{.is_in_sample = kind == sample};
        if (kind == approved || kind == held_back) {
            filter.status = kind == approved ? NoteStatus::approved : NoteStatus::held_back;
        }
        return {find_notes(project.workspace(), filter, 0, -1), {}};
    };
    replace({}, {});
    session_->read(job_, find, [this, loaded](Items items) {
        replace(std::move(items.first), std::move(items.second));
        loaded();
    });
}

Place ReviewQueue::at(int position) const {
    const DistinctTerm* found = term(position);
    return found != nullptr ? Place{found->example_note, MaskedRange{found->example.begin, found->example.end}}
                            : Place{notes_.at(position)};
}

std::optional<int> ReviewQueue::position_of(const Place& place) const {
    for (int position = 0; position < size(); ++position) {
        const Place item = at(position);
        if (item.note == place.note &&
            (!item.selection || (place.selection && item.selection->begin == place.selection->begin))) {
            return position;
        }
    }
    return {};
}

void ReviewQueue::mark_decided(const TermDecisions& decisions) {
    if (!terms_.empty()) {
        decisions_ = decisions;
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

int ReviewQueue::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(terms_.size());
}

QVariant ReviewQueue::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const DistinctTerm& item = terms_.at(index.row());
    QString mark;
    if (const auto decision = decisions_.find(wording_of(item.words, false)); decision != decisions_.end()) {
        mark = decision->second.kind ? "✓ " : "✗ ";
    }
    return QString("%1%2 · %3").arg(mark, qt(item.words).simplified(), number(item.mentions));
}

} // namespace fcm::ui
