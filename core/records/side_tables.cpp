#include "core/records/side_tables.h"

#include "core/base/file_walk.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/file_kind.h"
#include "core/records/tables/cells.h"
#include "core/records/tables/flags.h"

#include <fmt/format.h>

namespace fcm {
namespace {

/// Calls `read` with the first file at `path`, which may be packed.
void with_file(const std::filesystem::path& path, const std::function<void(const ByteSource&)>& read) {
    int files = 0;
    walk_files({path}, {}, [&](const ByteSource& file, bool) {
        try {
            if (++files == 1) {
                read(file);
            }
        } catch (const Error&) {
            locate(file.name());
        }
        return files == 1;
    });
    if (files != 1) {
        throw Error(path.string() + ": it must hold exactly one file.");
    }
}

std::vector<TableOpener> side_tables_in(const ByteSource& file, const ReadOptions& options) {
    const auto kind = kind_of(file, options, true);
    auto tables = tables_in(file, kind == FileKind::text ? FileKind::csv : kind, options);
    if (tables.empty()) {
        throw BadInput("it is not a table. Use CSV, JSON Lines, Parquet or a workbook.");
    }
    return tables;
}

/// The user's mapping is mostly about the notes, so only what this table has of it applies.
ColumnIndex side_columns(const Table& table, ColumnMapping chosen) {
    const auto found = find_columns(table.columns(), chosen);
    std::erase_if(chosen, [&](const auto& choice) { return !found.contains(choice.first); });
    return find_columns(table.columns(), chosen);
}

/// The main id, and then those in the table's other columns of patient ids.
std::vector<std::string> ids_in(const Table& table, const Cells& cells, std::size_t main_column, std::string main_id) {
    Subject subject;
    subject.add({std::move(main_id)});
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (column != main_column && patient_id_in(table.columns()[column])) {
            subject.add({id_from(cells[column], table.columns()[column])});
        }
    }
    return subject.ids | std::views::transform(&PatientId::value) | std::ranges::to<std::vector>();
}

std::vector<std::string> ids_of_note(const std::string& id) {
    return id.empty() ? std::vector<std::string>() : std::vector{id};
}

/// Empty if the table has no such column.
std::string_view cell_in(const Cells& cells, const ColumnIndex& index, Field field) {
    return index.contains(field) ? std::string_view(cells[index.at(field)]) : "";
}

void read_flags(const Table& table, const Cells& cells, std::span<const FlagColumn> flags, LabelRow& row) {
    for (const auto [column, says_no] : flags) {
        const auto flag = column < cells.size() ? flag_from(cells[column]) : Flag::blank;
        if (flag == Flag::yes) {
            row.labels.push_back(table.columns()[column]);
        } else if (flag == Flag::no || (flag == Flag::blank && !says_no)) {
            row.absent.push_back(table.columns()[column]);
        }
    }
}

/// A list of labels says that the table's others do not apply, unless it is "NA".
void settle_lists(LabelTable& table, const std::vector<bool>& are_unknown) {
    if (!std::ranges::contains(are_unknown, true)) {
        return;
    }
    for (const LabelRow& row : table.rows) {
        table.outcomes.append_range(row.labels);
    }
    drop_repeats(table.outcomes);
    for (auto [row, is_unknown] : std::views::zip(table.rows, are_unknown)) {
        row.absent = is_unknown ? std::vector<std::string>() : table.outcomes;
    }
}

bool is_keyed_by_note(const Table& table, const ColumnIndex& index) {
    if (!index.contains(Field::note_id)) {
        return false;
    }
    const auto key = column_key(table.columns()[index.at(Field::note_id)]);
    // A bare "id" beside a patient id only numbers the rows.
    return !index.contains(Field::patient_id) || (key != "id" && key != "rowid");
}

LabelTable read_labels(const TableOpener& open, const ReadOptions& options) {
    const auto table = open();
    const auto index = side_columns(*table, options.columns);
    const bool by_note = is_keyed_by_note(*table, index);
    LabelTable result{.key = by_note ? Field::note_id : Field::patient_id};
    if (!index.contains(result.key)) {
        throw BadInput("labels need a patient_id or note_id, but " +
                       missing_column_message(result.key, table->columns(), {}));
    }
    const bool has_list = index.contains(Field::labels);
    const auto flags = has_list ? std::vector<FlagColumn>() : flag_columns(*open(), index);
    if (!has_list && flags.empty()) {
        throw BadInput("no column holds only 0 and 1, and " +
                       missing_column_message(Field::labels, table->columns(), options.columns));
    }
    for (const auto [column, says_no] : flags) {
        result.outcomes.push_back(table->columns()[column]);
        if (says_no) {
            result.stated_outcomes.push_back(result.outcomes.back());
        }
    }
    const auto key = index.at(result.key);
    LabelColumn lists(open, has_list ? index.at(Field::labels) : 0);
    std::vector<bool> are_unknown;
    for (Cells cells; table->next(cells);) {
        try {
            const auto id = id_from(cells[key], table->columns()[key]);
            const auto list = cell_in(cells, index, Field::labels);
            LabelRow row{.ids = by_note ? ids_of_note(id) : ids_in(*table, cells, key, id),
                         .hospital = std::string(cell_value(cell_in(cells, index, Field::hospital))),
                         .labels = lists.read(list),
                         .number = table->row()};
            read_flags(*table, cells, flags, row);
            if (id.empty() && row.ids.empty() && !row.labels.empty()) {
                throw BadInput(fmt::format("it has labels, but column \"{}\" is empty.", table->columns()[key]));
            }
            are_unknown.push_back(row.labels.empty() && flag_from(list) == Flag::unknown);
            result.rows.push_back(std::move(row));
        } catch (const BadInput&) {
            locate(table->name(), table->row());
        }
    }
    settle_lists(result, are_unknown);
    return result;
}

/// A column that says who has opted out, or who has agreed.
struct ConsentColumn {
    std::size_t position = 0;
    Flag stays_in = Flag::no;
    bool says_no = false; ///< In any row
};

std::vector<ConsentColumn> consent_columns(Table& table) {
    const auto is_one_of = [](std::string_view key, std::string_view stems) {
        return std::ranges::any_of(split(stems, ' '), [&](std::string_view stem) {
            const auto at = key.find(stem);
            return at != std::string_view::npos &&
                   std::ranges::contains(split("||is|has|patient|research|national|nationaldata", '|'),
                                         key.substr(0, at)) &&
                   std::ranges::contains(split("||flag|yn|ind|status|given", '|'), key.substr(at + stem.size()));
        });
    };
    std::vector<ConsentColumn> columns;
    for (const auto [position, name] : std::views::enumerate(table.columns())) {
        const auto key = column_key(name);
        if (is_one_of(key, "optout optedout objection objected withdrawn excluded exclude")) {
            columns.push_back({static_cast<std::size_t>(position), Flag::no});
        } else if (is_one_of(key, "consent consented optin optedin")) {
            columns.push_back({static_cast<std::size_t>(position), Flag::yes});
        }
    }
    for (Cells cells; !columns.empty() && table.next(cells);) {
        for (ConsentColumn& column : columns) {
            column.says_no |= flag_from(cells[column.position]) == Flag::no;
        }
    }
    return columns;
}

/// Errs towards listing: only a clear word keeps a patient in, and a date or a reason in that column does not.
bool has_opted_out(const ConsentColumn& column, const Cells& cells) {
    const auto flag = flag_from(cells[column.position]);
    const bool is_unmarked = flag == Flag::blank && column.stays_in == Flag::no && !column.says_no;
    return flag != column.stays_in && !is_unmarked;
}

void read_patients(const TableOpener& open, const ReadOptions& options, PatientList& list) {
    const auto table = open();
    const auto& columns = table->columns();
    const auto index = side_columns(*table, options.columns);
    const auto named = index.find(index.contains(Field::patient_id) ? Field::patient_id : Field::note_id);
    const auto other = std::ranges::find_if(columns, [](const auto& name) { return patient_id_in(name).has_value(); });
    const bool is_named =
        named != index.end() && (named->first == Field::patient_id || column_key(columns[named->second]) == "id");
    const bool has_header = is_named || other != columns.end();
    if (Cells first; !has_header && (columns.size() > 1 || (columns.empty() && open()->next(first)))) {
        throw Error(table->name() + ": write one id on each line, or add a header: " +
                    missing_column_message(Field::patient_id, columns, {}));
    }
    const std::size_t first_id = has_header ? other - columns.begin() : 0;
    const std::size_t column = is_named ? named->second : first_id;
    const auto consents = columns.size() > 1 ? consent_columns(*open()) : std::vector<ConsentColumn>();
    list.has_flags |= !consents.empty();
    const auto add = [&](const Cells& cells) {
        const auto row = table->row() + (has_header ? 0 : 1);
        auto cell = cells[column];
        // A spreadsheet ends each line with a separator if it once had a second column.
        cell.erase(cell.find_last_not_of(",;\t ") + 1);
        try {
            if (columns.size() == 1 && cell.find_first_of(",;\t") != std::string::npos) {
                throw BadInput("write one id on each line, or add a header with a patient_id column.");
            }
            if (consents.empty() ||
                std::ranges::any_of(consents, [&](const auto& one) { return has_opted_out(one, cells); })) {
                list.patients.push_back({ids_in(*table, cells, column, id_from(cell, "patient_id")), row});
            }
        } catch (const BadInput&) {
            locate(table->name(), row);
        }
    };
    if (!has_header && !columns.empty()) {
        add(columns);
    }
    for (Cells cells; table->next(cells);) {
        add(cells);
    }
}

} // namespace

LabelTable read_label_table(const std::filesystem::path& path, const ReadOptions& options) {
    LabelTable labels;
    with_file(path, [&](const ByteSource& file) {
        const auto tables = side_tables_in(file, options);
        const auto with_ids = std::ranges::find_if(tables, [&](const TableOpener& open) {
            const auto index = side_columns(*open(), options.columns);
            return index.contains(Field::patient_id) || index.contains(Field::note_id);
        });
        labels = read_labels(with_ids == tables.end() ? tables.front() : *with_ids, options);
    });
    return labels;
}

PatientList read_patient_list(const std::filesystem::path& path, const ReadOptions& options) {
    PatientList list{path.string()};
    with_file(path, [&](const ByteSource& file) {
        for (const auto& open : side_tables_in(file, options)) {
            read_patients(open, options, list);
        }
    });
    return list;
}

} // namespace fcm
