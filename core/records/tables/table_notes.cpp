#include "core/records/tables/table_notes.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/dates.h"
#include "core/records/documents/body.h"
#include "core/records/tables/cells.h"
#include "core/records/tables/split_notes.h"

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
        for (; columns_seen_ < columns.size(); ++columns_seen_) {
            classify(columns_seen_);
        }
    }

    [[nodiscard]] std::string_view cell(const Cells& cells, Field field) const {
        const auto found = index_.find(field);
        return found == index_.end() ? std::string_view() : cells[found->second];
    }

    [[nodiscard]] bool is_marked_as_error(const Cells& cells) const {
        return error_flag_ && whole_number_from(cells[*error_flag_]) == 1U;
    }

    void fill_details(const Cells& cells, Note& note) {
        note.note_id = id(cells, Field::note_id);
        note.patient_id = id(cells, Field::patient_id);
        note.hospital = cell_value(cell(cells, Field::hospital));
        note.date = dates_ ? dates_->read(cell(cells, Field::date)) : std::string();
        note.labels = labels_from(cell(cells, Field::labels));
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
        const auto kind = holds(column, Field::patient_name) ? Kind::name : identifier_kind(name);
        if (kind && !holds(column, Field::text) && !holds(column, Field::labels) && !holds(column, Field::hospital) &&
            !holds(column, Field::sex) && !holds(column, Field::line_number)) {
            identifiers_.emplace_back(column, *kind);
        } else if (is_birth_date_column(name) && options_.read_dates) {
            birth_column_ = column;
            births_.emplace(open_, column, name, options_.date_order);
        } else if (column_key(name) == "iserror") { // MIMIC-III
            error_flag_ = column;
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
                                       "ages with --column age=",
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
    std::optional<std::size_t> error_flag_;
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
    RowMapper mapper(*table, open, options);
    if (!mapper.index().contains(Field::text)) {
        return TableWithoutNotes{table->name(), missing_column_message(Field::text, table->columns(), options.columns)};
    }
    check_columns(*table, mapper.index(), options.columns);
    std::optional<SplitNotes> split_notes;
    if (mapper.index().contains(Field::line_number)) {
        split_notes.emplace(*open(), mapper.index());
    }
    for (Cells cells; table->next(cells);) {
        try {
            mapper.take_new_columns();
            std::optional note = Note{.origin = origin_of(table->name(), table->row())};
            if (!split_notes && mapper.is_marked_as_error(cells)) {
                report_skipped(sink, note->origin, "It is marked as entered in error.");
                continue;
            }
            auto& text = cells[mapper.index().at(Field::text)];
            if (split_notes || !trim_spaces(text).empty()) {
                mapper.fill_details(cells, *note);
                note->text = std::move(text);
            }
            if (split_notes) {
                note = split_notes->add(std::move(*note), mapper.cell(cells, Field::line_number));
            }
            if (note) {
                note->text = plain_text(std::move(note->text));
                deliver(std::move(*note), sink);
            }
        } catch (const BadInput&) {
            locate(table->name(), table->row());
        }
    }
    if (table->row() == 0) {
        report_skipped(sink, table->name(), "It has column names but no rows.");
    }
    return std::nullopt;
}

} // namespace fcm
