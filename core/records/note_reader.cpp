#include "core/records/note_reader.h"

#include "core/base/file_walk.h"
#include "core/records/bad_input.h"
#include "core/records/file_kind.h"
#include "core/records/note_parts.h"
#include "core/records/tables/table_notes.h"

namespace fcm {
namespace {

/// A table without notes is an error where the user named it, and is skipped where it lay beside others.
void read_tables(const ByteSource& file, FileKind kind, bool is_listed, const ReadOptions& options,
                 const NoteSink& sink) {
    for (const auto& open : tables_in(file, kind, options)) {
        if (auto problem = read_table_notes(open, options, sink)) {
            if (is_listed) {
                throw BadInput(*problem);
            }
            report_skipped(sink, file.name(), "In this table, " + *problem);
        }
    }
}

void read_file_notes(const ByteSource& file, bool is_listed, const ReadOptions& options, const NoteSink& sink) {
    switch (const auto kind = kind_of(file, options, is_listed)) {
    case FileKind::csv:
    case FileKind::json:
        read_tables(file, kind, is_listed, options, sink);
        break;
    case FileKind::text:
        deliver({.text = TextReader(file.open(), options.encoding).read_all(limits::note_bytes),
                 .origin = origin_of(file.name(), 1)},
                sink);
        break;
    default:
        report_skipped(sink, file.name(), unreadable_reason(file));
    }
}

TablePreview preview_of(Table& table, const ReadOptions& options, std::size_t max_rows) {
    TablePreview preview{.file = table.name()};
    for (Cells cells; preview.rows.size() < max_rows && table.next(cells);) {
        preview.rows.push_back(cells);
    }
    preview.columns = table.columns();
    for (auto& row : preview.rows) {
        row.resize(preview.columns.size());
    }
    for (const auto& [field, column] : find_columns(preview.columns, options.columns)) {
        preview.recognised[field] = preview.columns[column];
    }
    return preview;
}

} // namespace

void read_notes(const std::vector<std::filesystem::path>& paths, const ReadOptions& options, const NoteSink& sink,
                const Progress& progress) {
    const auto visit = [&](const ByteSource& file, bool is_listed) {
        try {
            read_file_notes(file, is_listed, options, sink);
        } catch (const Error&) {
            locate(file.name());
        }
        return true;
    };
    walk_files(paths, {}, visit, progress, "Reading notes");
}

std::optional<TablePreview> preview_table(const std::vector<std::filesystem::path>& paths, const ReadOptions& options,
                                          std::size_t max_rows) {
    // A table with notes is preferred to the labels or the cover sheet that come before it.
    constexpr int tables_to_try = 20;
    std::optional<TablePreview> best;
    int tried = 0;
    walk_files(paths, {}, [&](const ByteSource& file, bool is_listed) {
        try {
            for (const auto& open : tables_in(file, kind_of(file, options, is_listed), options)) {
                auto preview = preview_of(*open(), options, max_rows);
                const bool has_text = preview.recognised.contains(Field::text);
                if (has_text || (!best && !preview.columns.empty())) {
                    best = std::move(preview);
                }
                if (has_text || ++tried == tables_to_try) {
                    return false;
                }
            }
        } catch (const Error&) {
            locate(file.name());
        }
        return true;
    });
    return best;
}

} // namespace fcm
