#pragma once

#include "ui/shared/session.h"

#include <QAbstractTableModel>
#include <QCache>

namespace fcm::ui {

/// The notes that match a filter. It holds their keys, found in the background, and reads only the rows in view.
class NotesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { note_id, patient, hospital, date, status, labels, text, column_count };

    NotesModel(Session& session, QObject* parent);

    void set_filter(NoteFilter filter);
    void clear();
    [[nodiscard]] NoteKey key(int row) const { return keys_.at(row); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Columns that cannot be sorted restore the order of import.
    void sort(int column, Qt::SortOrder order) override;

Q_SIGNALS:
    void searched();

private:
    void search();
    void append(const std::vector<NoteKey>& keys, bool replaces);
    [[nodiscard]] QStringList read_row(NoteKey key) const;

    Session* session_;
    Job* job_;
    NoteFilter filter_;
    std::optional<NoteOrder> order_;
    bool is_descending_ = false;
    std::vector<NoteKey> keys_;
    mutable QCache<NoteKey, QStringList> rows_{500};
};

} // namespace fcm::ui
