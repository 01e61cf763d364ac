#pragma once

#include "core/workflows/reviewing/term_list.h"
#include "ui/masking/review_history.h"

#include <QAbstractListModel>

namespace fcm::ui {

enum class QueueKind : std::uint8_t { to_review, terms, sample, approved, held_back, all };

/// What the reviewer steps through: notes, or distinct terms, each in a note that has it. It stays as it was loaded,
/// so that a note does not move when it is approved. As a model, it lists the terms.
class ReviewQueue : public QAbstractListModel {
    Q_OBJECT

public:
    ReviewQueue(Session& session, QObject* parent);

    void load(QueueKind kind, const std::function<void()>& loaded);

    [[nodiscard]] int size() const { return static_cast<int>(terms_.size() + notes_.size()); }
    [[nodiscard]] Place at(int position) const;
    [[nodiscard]] std::optional<int> position_of(const Place& place) const;
    /// Null in a queue of notes.
    [[nodiscard]] const DistinctTerm* term(int position) const {
        return position < std::ssize(terms_) ? &terms_[position] : nullptr;
    }
    /// Ticks the terms that have a decision on every occurrence.
    void mark_decided(const TermDecisions& decisions);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void replace(std::vector<NoteKey> notes, std::vector<DistinctTerm> terms);

    Session* session_;
    Job* job_;
    std::vector<NoteKey> notes_;
    std::vector<DistinctTerm> terms_;
    TermDecisions decisions_;
};

} // namespace fcm::ui
