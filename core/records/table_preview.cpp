#include "core/base/file_walk.h"
#include "core/records/bad_input.h"
#include "core/records/chart/chart_table.h"
#include "core/records/file_kind.h"

namespace fcm {
namespace {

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

std::optional<TablePreview> preview_table(const std::vector<std::filesystem::path>& paths, const ReadOptions& options,
                                          std::size_t max_rows) {
    // A table with notes is preferred to the labels or the cover sheet that come before it.
    constexpr int tables_to_try = 20;
    std::optional<TablePreview> best;
    int tried = 0;
    walk_files(paths, {}, [&](const ByteSource& file, bool is_listed) {
        try {
            const auto kind =
                options.left_out.contains(file.name()) ? FileKind::unreadable : kind_of(file, options, is_listed);
            for (const auto& open : tables_in(file, kind, options)) {
                const auto table = open();
                if (table->is_hidden) {
                    continue;
                }
                auto preview = preview_of(*table, options, max_rows);
                preview.has_facts = is_chart_table(*table, options);
                const bool has_text = preview.recognised.contains(Field::text) && !preview.has_facts;
                if (has_text || (!best && !preview.columns.empty()) ||
                    (best && preview.has_facts && !best->has_facts)) {
                    best = std::move(preview);
                }
                if (has_text || ++tried == tables_to_try) {
                    return false;
                }
            }
        } catch (const WrongEncoding&) { // NOLINT(bugprone-empty-catch): survey_notes lists it
        } catch (const InvalidText&) {   // NOLINT(bugprone-empty-catch)
        } catch (const Error&) {
            locate(file.name());
        }
        return true;
    });
    return best;
}

} // namespace fcm
