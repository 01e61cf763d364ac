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
        throw BadInput("it is not a table. Use CSV, JSON Lines or an Excel workbook.");
    }
    return tables;
}

/// The user's mapping is mostly about the notes, so only what this table has of it applies.
ColumnIndex side_columns(const Table& table, ColumnMapping chosen) {
    const auto found = find_columns(table.columns(), chosen);
    std::erase_if(chosen, [&](const auto& choice) { return !found.contains(choice.first); });
    return find_columns(table.columns(), chosen);
}

LabelTable read_labels(const TableOpener& open, const ReadOptions& options) {
    const auto table = open();
    const auto index = side_columns(*table, options.columns);
    const auto is_named = [&](Field field, std::string_view key) {
        return column_key(table->columns()[index.at(field)]) == key;
    };
    // A bare "id" beside a patient id only numbers the rows.
    const bool by_note =
        index.contains(Field::note_id) &&
        !(index.contains(Field::patient_id) && (is_named(Field::note_id, "id") || is_named(Field::note_id, "rowid")));
    LabelTable result{.key = by_note ? Field::note_id : Field::patient_id};
    if (!index.contains(result.key)) {
        throw BadInput("labels need a patient_id or note_id, but " +
                       missing_column_message(result.key, table->columns(), {}));
    }
    const bool has_list = index.contains(Field::labels);
    const auto flags = has_list ? std::vector<std::size_t>() : flag_columns(*open(), index);
    if (!has_list && flags.empty()) {
        throw BadInput("no column holds only 0 and 1, and " +
                       missing_column_message(Field::labels, table->columns(), options.columns));
    }
    const auto key = index.at(result.key);
    for (Cells cells; table->next(cells);) {
        try {
            auto found = has_list ? labels_from(cells[index.at(Field::labels)]) : std::vector<std::string>();
            for (const auto column : flags) {
                if (column < cells.size() && flag_from(cells[column]) == Flag::yes) {
                    found.push_back(table->columns()[column]);
                }
            }
            const auto id = id_from(cells[key], table->columns()[key]);
            if (id.empty() && !found.empty()) {
                throw BadInput(fmt::format("it has labels, but column \"{}\" is empty.", table->columns()[key]));
            }
            if (!id.empty()) {
                std::ranges::move(found, std::back_inserter(result.labels[id]));
            }
        } catch (const BadInput&) {
            locate(table->name(), table->row());
        }
    }
    std::ranges::for_each(result.labels | std::views::values, drop_repeats);
    return result;
}

/// Errs towards listing: a title taken for an id excludes nobody, but a missed id ignores an opt-out.
void read_patients(Table& table, const ReadOptions& options, std::vector<std::string>& ids) {
    const auto index = side_columns(table, options.columns);
    const auto named = index.find(index.contains(Field::patient_id) ? Field::patient_id : Field::note_id);
    const bool has_header = named != index.end() &&
                            (named->first == Field::patient_id || column_key(table.columns()[named->second]) == "id");
    if (!has_header && table.columns().size() > 1) {
        throw Error(table.name() + ": write one id on each line, or add a header: " +
                    missing_column_message(Field::patient_id, table.columns(), {}));
    }
    const auto column = has_header ? named->second : 0;
    const auto add = [&](std::string cell) {
        // A spreadsheet ends each line with a separator if it once had a second column.
        cell.erase(cell.find_last_not_of(",;\t ") + 1);
        try {
            if (table.columns().size() == 1 && cell.find_first_of(",;\t") != std::string::npos) {
                throw BadInput("write one id on each line, or add a header with a patient_id column.");
            }
            if (auto id = id_from(cell, "patient_id"); !id.empty()) {
                ids.push_back(std::move(id));
            }
        } catch (const BadInput&) {
            locate(table.name(), table.row() + (has_header ? 0 : 1));
        }
    };
    if (!has_header && !table.columns().empty()) {
        add(table.columns()[0]);
    }
    for (Cells cells; table.next(cells);) {
        add(cells[column]);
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

std::vector<std::string> read_patient_list(const std::filesystem::path& path, const ReadOptions& options) {
    std::vector<std::string> ids;
    with_file(path, [&](const ByteSource& file) {
        for (const auto& open : side_tables_in(file, options)) {
            read_patients(*open(), options, ids);
        }
    });
    drop_repeats(ids);
    return ids;
}

} // namespace fcm
