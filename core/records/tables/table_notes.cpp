#include "core/records/tables/table_notes.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/dates.h"
#include "core/records/documents/body.h"
#include "core/records/tables/cells.h"
#include "core/records/tables/row_standing.h"
#include "core/records/tables/split_notes.h"
#include "core/records/tables/subject_columns.h"

#include <fmt/format.h>

namespace fcm {
namespace {

using Kind = KnownIdentifier::Kind;

/// Makes a note of each row.
class RowMapper {
public:
    RowMapper(const Table& table, const TableOpener& open, const ReadOptions& options)
        : table_(table), open_(open), options_(options) {
        take_new_columns();
    }

    [[nodiscard]] const ColumnIndex& index() const { return index_; }

    /// A field keeps the column that it had, so that all rows are read alike.
    void take_new_columns() {
        const auto& columns = table_.columns();
        if (columns_seen_ == columns.size()) {
            return;
        }
        index_.merge(find_columns(columns, options_.columns));
        if (const auto date = index_.find(Field::date); date != index_.end() && options_.read_dates && !dates_) {
            dates_.emplace(open_, date->second, columns[date->second], options_.date_order);
        }
        if (const auto labels = index_.find(Field::labels); labels != index_.end() && !labels_) {
            labels_.emplace(open_, labels->second);
        }
        for (; columns_seen_ < columns.size(); ++columns_seen_) {
            classify(columns_seen_);
        }
    }

    [[nodiscard]] std::string_view cell(const Cells& cells, Field field) const {
        const auto found = index_.find(field);
        return found == index_.end() ? std::string_view() : cells[found->second];
    }

    [[nodiscard]] const RowStanding& standing() const { return standing_; }

    void fill_details(const Cells& cells, Note& note) {
        note.note_id = id(cells, Field::note_id);
        note.patient_id = id(cells, Field::patient_id);
        note.hospital = cell_value(cell(cells, Field::hospital));
        if (dates_ || options_.reads_clear_dates) {
            note.date = dates_ ? dates_->read(cell(cells, Field::date)) : standard_date(cell(cells, Field::date));
        }
        note.labels = labels_ ? labels_->read(cell(cells, Field::labels)) : std::vector<std::string>();
        note.subject = subjects_.subject(cells, note.patient_id);
        note.is_restricted = standing_.is_restricted(cells);
        note.sex = sex_from(cell(cells, Field::sex));
        note.age = age(cells, note.date);
        for (const auto& [column, kind] : identifiers_) {
            for (const auto part : split(cells[column], '|')) {
                const auto value = cell_value(part);
                // A column called "author" or "patient" holds names in one export and ids in another.
                const bool is_code = kind == Kind::name && !value.contains(' ') && std::ranges::any_of(value, is_digit);
                const bool is_number = !value.empty() && is_digit(value.front());
                add_identifier(note.identifiers, is_code ? Kind::id : kind, is_number ? plain_id(value) : value);
            }
        }
    }

private:
    [[nodiscard]] bool holds(std::size_t column, Field field) const {
        const auto found = index_.find(field);
        return found != index_.end() && found->second == column;
    }

    void classify(std::size_t column) {
        const auto& name = table_.columns()[column];
        subjects_.consider(column, name, index_, options_.columns.contains(Field::patient_id));
        if (!holds(column, Field::labels) && !holds(column, Field::text)) {
            standing_.consider(column, name);
        }
        const auto kind = holds(column, Field::patient_name) ? Kind::name : identifier_kind(name);
        if (kind && !holds(column, Field::text) && !holds(column, Field::labels) && !holds(column, Field::hospital) &&
            !holds(column, Field::sex) && !holds(column, Field::line_number)) {
            identifiers_.emplace_back(column, *kind);
        } else if (is_birth_date_column(name) && options_.read_dates) {
            birth_column_ = column;
            births_.emplace(open_, column, name, options_.date_order);
        }
    }

    [[nodiscard]] std::string id(const Cells& cells, Field field) const {
        const auto found = index_.find(field);
        return found == index_.end() ? std::string() : id_from(cells[found->second], table_.columns()[found->second]);
    }

    std::optional<int> age(const Cells& cells, const std::string& date) {
        const auto written = cell_value(cell(cells, Field::age));
        const auto years = age_from(written);
        if (!years && options_.read_dates && std::ranges::any_of(written, is_digit)) {
            throw BadInput(fmt::format("column \"{}\" does not hold an age of 0 to 130 years. Correct it, or read no "
                                       "ages. The option for that is --column age=",
                                       table_.columns()[index_.at(Field::age)]));
        }
        if (years || !births_ || date.empty()) {
            return years;
        }
        try {
            return age_on(births_->read(cells[birth_column_]), date);
        } catch (const BadInput&) { // Nobody asked for this column, so it must not stop an import.
            return std::nullopt;
        }
    }

    const Table& table_;
    const TableOpener& open_;
    const ReadOptions& options_;
    ColumnIndex index_;
    std::size_t columns_seen_ = 0;
    std::vector<std::pair<std::size_t, Kind>> identifiers_;
    std::optional<DateColumn> dates_;
    std::optional<DateColumn> births_;
    std::size_t birth_column_ = 0;
    std::optional<LabelColumn> labels_;
    SubjectColumns subjects_;
    RowStanding standing_;
};

/// Skips, withdraws or delivers the note of each row, once its last row has come if it is split.
class RowDeliverer {
public:
    RowDeliverer(const Table& table, RowMapper& mapper, std::optional<SplitNotes> split_notes, const NoteSink& sink)
        : table_(table), mapper_(mapper), split_notes_(std::move(split_notes)), sink_(sink) {}

    void deliver_row(Cells& cells) {
        std::optional note = Note{.origin = origin_of(table_.name(), table_.row())};
        const auto text_column = mapper_.index().at(Field::text);
        auto& text = cells[text_column];
        if (table_.marks().is_hidden || std::ranges::contains(table_.marks().struck_columns, text_column)) {
            report_skipped(sink_, note->origin,
                           table_.marks().is_hidden ? "The row is hidden." : "Its text is struck out.");
            if (!split_notes_) {
                return;
            }
            text.clear();
        }
        bool is_withdrawn = mapper_.standing().is_withdrawn(cells);
        if (split_notes_ || is_withdrawn || !trim_spaces(text).empty()) {
            mapper_.fill_details(cells, *note);
            note->text = without_copy_escapes(std::move(text));
        }
        if (split_notes_) {
            if (is_withdrawn) {
                withdrawn_notes_.insert(note->note_id);
            }
            note = split_notes_->add(std::move(*note), mapper_.cell(cells, Field::line_number));
            is_withdrawn = note && withdrawn_notes_.erase(note->note_id) > 0;
        }
        if (is_withdrawn) {
            report_skipped(sink_, note->origin, "It is marked as entered in error, or deleted.");
            // A table of versions may have the same id again, for the text that stands.
            report_withdrawn(sink_, *note, note->note_id, std::to_string(stable_hash(note->text)));
        } else if (note) {
            note->text = plain_text(std::move(note->text), note->identifiers);
            deliver(std::move(*note), sink_);
        }
    }

private:
    const Table& table_;
    RowMapper& mapper_;
    std::optional<SplitNotes> split_notes_;
    const NoteSink& sink_;
    std::set<std::string> withdrawn_notes_; ///< Of those that are split, where one row may speak for all
};

void check_columns(const Table& table, const ColumnIndex& index, const ColumnMapping& chosen) {
    const auto& columns = table.columns();
    for (const auto& [field, name] : chosen) {
        if (!name.empty() && !index.contains(field)) {
            throw Error(table.name() + ": " + missing_column_message(field, columns, chosen));
        }
    }
    if (index.contains(Field::line_number) && !index.contains(Field::note_id)) {
        throw Error(table.name() + ": numbered rows need a note id, but " +
                    missing_column_message(Field::note_id, columns, chosen));
    }
    if (const auto& name = columns[index.at(Field::text)]; std::ranges::count(columns, name) > 1) {
        throw Error(fmt::format("{}: more than one column is called \"{}\". Rename the others.", table.name(), name));
    }
}

} // namespace

std::optional<TableWithoutNotes> read_table_notes(const TableOpener& open, const ReadOptions& options,
                                                  const NoteSink& sink) {
    const auto table = open();
    if (table->columns().empty()) {
        return TableWithoutNotes{table->name(), {}};
    }
    if (table->is_hidden) {
        return TableWithoutNotes{table->name(), phrase("the sheet is hidden. Unhide it to have it read.")};
    }
    RowMapper mapper(*table, open, options);
    if (!mapper.index().contains(Field::text)) {
        return TableWithoutNotes{table->name(), missing_column_message(Field::text, table->columns(), options.columns)};
    }
    check_columns(*table, mapper.index(), options.columns);
    std::optional<SplitNotes> split_notes;
    if (mapper.index().contains(Field::line_number)) {
        split_notes.emplace(*open(), mapper.index());
    }
    RowDeliverer rows(*table, mapper, std::move(split_notes), sink);
    for (Cells cells; table->next(cells);) {
        try {
            mapper.take_new_columns();
            rows.deliver_row(cells);
        } catch (const Error&) {
            locate(table->name(), table->row());
        }
    }
    if (table->row() == 0) {
        report_skipped(sink, table->name(), "It has column names but no rows.");
    }
    return std::nullopt;
}

} // namespace fcm
