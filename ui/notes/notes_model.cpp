#include "ui/notes/notes_model.h"

#include "core/base/text.h"
#include "core/masking/masking.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

/// The start of the text, or the part around the first word that was searched for.
QString excerpt(std::string_view text, std::string_view search) {
    constexpr int length = 240;
    constexpr int lead = 24;
    const auto whole = qt(text);
    const auto word = qt(search).remove('"').remove('*').simplified().section(' ', 0, 0);
    const auto at = word.isEmpty() ? 0 : whole.indexOf(word, 0, Qt::CaseInsensitive);
    return at <= lead ? whole.left(length).simplified() : "…" + whole.mid(at - lead, length).simplified();
}

} // namespace

NotesModel::NotesModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), session_(&session), job_(session.make_job(this)) {
    connect(&session, &Session::about_to_open, this, &NotesModel::clear);
}

void NotesModel::clear() { append({}, true); }

void NotesModel::set_filter(NoteFilter filter) {
    filter_ = std::move(filter);
    search();
}

void NotesModel::sort(int column, Qt::SortOrder order) {
    order_ = column >= 0 && column <= status ? std::optional(static_cast<NoteOrder>(column)) : std::nullopt;
    is_descending_ = order == Qt::DescendingOrder;
    if (session_->is_open()) {
        search();
    }
}

void NotesModel::search() {
    const auto find = [this, filter = filter_, order = order_, is_descending = is_descending_,
                       post = job_->post_for_next()](Project& project, const Progress& progress) {
        if (order) {
            post([this, keys = sort_notes(project.workspace(), filter, *order, is_descending)] { append(keys, true); });
            return true;
        }
        // A screenful comes at once, and the rest follows.
        for (std::int64_t after = 0, step = 100;; step = std::min<std::int64_t>(8 * step, 50'000)) {
            progress.check();
            const auto keys = find_notes(project.workspace(), filter, after, step);
            post([this, keys, after] { append(keys, after == 0); });
            if (std::ssize(keys) < step) {
                return true;
            }
            after = keys.back();
        }
    };
    session_->read(job_, find, [this](bool) { Q_EMIT searched(); });
}

void NotesModel::append(const std::vector<NoteKey>& keys, bool replaces) {
    if (replaces) {
        beginResetModel();
        keys_ = keys;
        rows_.clear();
        endResetModel();
    } else if (!keys.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(keys.size()) - 1);
        keys_.append_range(keys);
        endInsertRows();
    }
}

int NotesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(keys_.size());
}

int NotesModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : column_count; }

QStringList NotesModel::read_row(NoteKey key) const {
    const StoredNote stored = session_->project().load(key);
    // The table may be on a projector. Identifiers show only in the Masking page's first pane.
    const auto shown =
        mask_text(stored.note.text, stored.annotation.spans, session_->project().vocabulary(), {.level = 0});
    const Note& note = stored.note;
    return {qt(note.id()),
            qt(note.person.name()),
            qt(note.hospital),
            local_date(note.date),
            from_core(note_status_names.at(std::to_underlying(stored.status))),
            qt(join(note.labels, ", ")),
            excerpt(stored.annotation.is_foreign() ? "" : shown, filter_.search)};
}

QVariant NotesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const NoteKey note = key(index.row());
    if (!rows_.contains(note)) {
        session_->attempt([&] { rows_.insert(note, new QStringList(read_row(note))); });
    }
    const auto cell = rows_.contains(note) ? rows_[note]->at(index.column()) : QString();
    return role == Qt::DisplayRole || cell.isEmpty() ? cell : plain_tooltip(cell);
}

QVariant NotesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Note"), tr("Patient"), tr("Hospital"), tr("Date"), tr("Review"), tr("Labels"), tr("Text")}
        .value(section);
}

} // namespace fcm::ui
