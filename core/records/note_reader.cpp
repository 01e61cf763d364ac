#include "core/records/note_reader.h"

#include "core/base/file_walk.h"
#include "core/records/bad_input.h"
#include "core/records/documents/cda.h"
#include "core/records/documents/fhir.h"
#include "core/records/documents/hl7.h"
#include "core/records/file_kind.h"
#include "core/records/note_parts.h"
#include "core/records/tables/table_notes.h"

#include <fmt/format.h>

namespace fcm {
namespace {

using Paths = std::vector<std::filesystem::path>;

class NoteReader {
public:
    NoteReader(const Paths& paths, const ReadOptions& options, const NoteSink& sink, const Progress& progress)
        : paths_(paths), options_(options), sink_(sink), progress_(progress) {}

    void read(const ByteSource& file, bool is_listed) {
        switch (const auto kind = kind_of(file, options_, is_listed)) {
        case FileKind::csv:
        case FileKind::json:
        case FileKind::workbook:
            read_tables(file, kind, is_listed);
            break;
        case FileKind::fhir:
            read_fhir(file);
            break;
        case FileKind::xml:
            read_xml(file);
            break;
        case FileKind::hl7:
            read_hl7_notes(file, options_, sink_);
            break;
        case FileKind::html:
        case FileKind::text:
            deliver({.text = text_of_file(file, kind == FileKind::html, options_.encoding),
                     .origin = origin_of(file.name(), 1)},
                    sink_);
            break;
        case FileKind::unreadable:
            report_skipped(sink_, file.name(), unreadable_reason(file));
        }
    }

private:
    /// A file without notes is an error where the user named it, and is skipped where it lay beside others.
    void read_tables(const ByteSource& file, FileKind kind, bool is_listed) const {
        std::vector<TableWithoutNotes> others;
        bool has_notes = false;
        for (const auto& open : tables_in(file, kind, options_)) {
            auto other = read_table_notes(open, options_, sink_);
            has_notes = has_notes || !other;
            if (other && !other->problem.empty()) {
                others.push_back(std::move(*other));
            }
        }
        if (!has_notes && others.empty()) {
            report_skipped(sink_, file.name(), "It is empty.");
        }
        for (const auto& [name, problem] : others) {
            if (is_listed && !has_notes) {
                throw Error(fmt::format("{}: {}", name, problem));
            }
            report_skipped(sink_, name, "In this table, " + problem);
        }
    }

    void read_xml(const ByteSource& file) const {
        const auto xml = xml_text(file, options_.encoding);
        if (!looks_like_cda(xml)) {
            report_skipped(sink_, file.name(), "It is not a CDA document, and other XML is not read.");
            return;
        }
        auto draft = read_cda(xml);
        draft.note.origin = origin_of(file.name(), 1);
        deliver_draft(std::move(draft), sink_);
    }

    void read_fhir(const ByteSource& file) {
        // A pipe is surveyed when its turn comes, since looking ahead would drain it.
        if (!fhir_) {
            Paths stored = paths_;
            has_pipe_ = std::erase_if(stored, [](const auto& path) { return std::filesystem::is_other(path); }) > 0;
            fhir_.emplace(options_.encoding);
            const auto survey = [&](const ByteSource& other, bool is_listed) {
                if (kind_of(other, options_, is_listed) == FileKind::fhir) {
                    fhir_->survey(other);
                }
                return true;
            };
            walk_files(stored, {}, survey, progress_.quiet());
        }
        if (has_pipe_) {
            fhir_->survey(file);
        }
        fhir_->read_notes(file, sink_);
    }

    const Paths& paths_;
    const ReadOptions& options_;
    const NoteSink& sink_;
    const Progress& progress_;
    std::optional<FhirReader> fhir_;
    bool has_pipe_ = false;
};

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
    NoteReader reader(paths, options, sink, progress);
    const auto visit = [&](const ByteSource& file, bool is_listed) {
        try {
            reader.read(file, is_listed);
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
