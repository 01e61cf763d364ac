#include "core/workspace/catalogue.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/vocabulary/languages/japanese_spelling.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/search_index.h"
#include <fmt/ranges.h>

namespace fcm {
namespace {

/// Every part is quoted, so nothing that the user types is an operator.
std::string full_text_query(std::string_view search) {
    std::string query;
    bool is_quoted = false;
    for (const auto part : split(search, '"')) {
        for (auto& phrase : split_list(part, is_quoted ? '"' : ' ')) {
            std::ranges::replace(phrase, '\0', ' ');
            query += fmt::format("\"{}\"{} ", phrase, phrase.ends_with('*') ? "*" : "");
        }
        is_quoted = !is_quoted;
    }
    return query.empty() ? "\"\"" : query;
}

/// "FROM ... WHERE ..." for the filter, with the column to page by. Its parameters are bound by `select`.
std::pair<std::string, std::string_view> source_of(Workspace& workspace, const NoteFilter& filter) {
    const auto search = trim(filter.search);
    std::vector<PersonKey> people;
    for (const IdHolder& holder :
         search.empty() ? std::vector<IdHolder>() : holders_of(workspace, IdHasher(workspace), search)) {
        people.push_back(holder.person);
    }
    const bool is_id =
        !people.empty() || (!search.empty() && workspace.integer("SELECT 1 FROM notes WHERE note_id = ?", search));
    std::string from = "notes n WHERE ?1 = ?1";
    std::string_view key = "n.id";
    if (is_id) {
        from = fmt::format("notes n WHERE n.id IN (SELECT id FROM notes WHERE note_id = ?2 OR subject IN"
                           " (SELECT id FROM subjects WHERE person IN ({})) UNION SELECT rowid FROM search(?1))",
                           fmt::join(people, ","));
    } else if (japanese::is_in(search)) { // The index knows only words between spaces.
        from = "texts t CROSS JOIN notes n ON n.id = t.id WHERE NOT EXISTS (SELECT 1 FROM json_each(?1) WHERE "
               "instr(t.text, value) = 0)";
        key = "t.id";
    } else if (!search.empty()) {
        from = "search s CROSS JOIN notes n ON n.id = s.rowid WHERE search MATCH ?1";
        key = "s.rowid";
    } else if (filter.label) {
        from = "note_labels l CROSS JOIN notes n ON n.id = l.note WHERE l.label = ?4";
        key = "l.note";
    }
    from += filter.hospital ? " AND n.hospital = ?3" : "";
    from += filter.label && !search.empty() ? " AND EXISTS (SELECT 1 FROM note_labels WHERE note = n.id AND label = ?4)"
                                            : "";
    from += filter.status ? " AND n.status = ?5" : "";
    from += filter.is_in_sample ? " AND n.id IN (SELECT note FROM batch WHERE drawn_hash IS NOT NULL)" : "";
    return {from, key};
}

std::vector<NoteKey> select(Workspace& workspace, const NoteFilter& filter, std::string_view sql, NoteKey after,
                            std::int64_t limit) {
    const bool scans = sql.contains("json_each(?1)");
    if (!trim(filter.search).empty()) {
        update_search_index(workspace);
    }
    const auto words = QString::fromStdString(filter.search).remove(u'"').remove(u'*').simplified().toStdString();
    return workspace.integers(sql,
                              scans ? nlohmann::json(split_list(words, ' ')).dump() : full_text_query(filter.search),
                              trim(filter.search), filter.hospital, filter.label, filter.status, after, limit);
}

} // namespace

std::vector<HospitalRecord> list_screened_hospitals(Workspace& workspace) {
    std::vector<HospitalRecord> hospitals;
    auto rows = workspace.query(
        "SELECT id, uid, name, note_count FROM hospitals WHERE note_count + fact_count > 0 ORDER BY id");
    while (rows.next()) {
        hospitals.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.integer(3)});
    }
    return hospitals;
}

std::vector<HospitalRecord> list_hospitals(Workspace& workspace) {
    auto hospitals = list_screened_hospitals(workspace);
    std::erase_if(hospitals, [](const HospitalRecord& hospital) { return hospital.notes == 0; });
    return hospitals;
}

std::map<std::string, std::string> hospital_uids(Workspace& workspace) {
    std::map<std::string, std::string> uids;
    for (auto rows = workspace.query("SELECT name, uid FROM hospitals"); rows.next();) {
        uids.emplace(rows.text(0), rows.text(1));
    }
    return uids;
}

std::vector<LabelRecord> list_labels(Workspace& workspace) {
    std::vector<LabelRecord> labels;
    auto rows = workspace.query("SELECT id, name, note_count FROM labels WHERE note_count > 0 ORDER BY 3 DESC, 2");
    while (rows.next()) {
        labels.push_back({rows.integer(0), rows.text(1), rows.integer(2)});
    }
    return labels;
}

std::int64_t find_hospital(Workspace& workspace, std::string_view name) {
    const auto key = workspace.integer("SELECT id FROM hospitals WHERE folded_name = ?", folded_name(name));
    if (!key) {
        const auto hospitals = list_screened_hospitals(workspace);
        throw Error(fmt::format("No hospital is called \"{}\". The workspace has: {}.", name,
                                join(hospitals | std::views::transform(&HospitalRecord::name), ", ")));
    }
    return *key;
}

void rename_hospital(Workspace& workspace, std::string_view name, std::string_view new_name) {
    Transaction transaction(workspace);
    const auto key = find_hospital(workspace, name);
    if (trim(new_name).empty() ||
        workspace.integer("SELECT 1 FROM hospitals WHERE folded_name = ? AND id != ?", folded_name(new_name), key)) {
        throw Error("A hospital needs a name that no other has.");
    }
    workspace.run("UPDATE hospitals SET name = ?, folded_name = ?, is_confirmed = is_confirmed OR ? WHERE id = ?",
                  trim(new_name), folded_name(new_name), workspace.user().role == StaffRole::officer, key);
    record_event(workspace, "rename", {{"from", name}, {"to", trim(new_name)}});
    transaction.commit();
}

std::int64_t count_notes(Workspace& workspace) {
    return workspace.integer("SELECT sum(note_count) FROM hospitals").value_or(0);
}

std::array<std::int64_t, note_status_names.size()> count_by_status(Workspace& workspace) {
    std::array<std::int64_t, note_status_names.size()> counts{count_notes(workspace)};
    for (auto rows = workspace.query("SELECT status, count(*) FROM notes WHERE status > 0 GROUP BY status");
         rows.next();) {
        counts.at(rows.integer(0)) = rows.integer(1);
        counts[0] -= rows.integer(1);
    }
    return counts;
}

std::vector<NoteKey> find_notes(Workspace& workspace, const NoteFilter& filter, NoteKey after, std::int64_t limit) {
    const auto [from, key] = source_of(workspace, filter);
    return select(workspace, filter, fmt::format("SELECT n.id FROM {0} AND {1} > ?6 ORDER BY {1} LIMIT ?7", from, key),
                  after, limit);
}

std::vector<NoteKey> sort_notes(Workspace& workspace, const NoteFilter& filter, NoteOrder order, bool is_descending,
                                std::int64_t limit) {
    static constexpr std::array columns{
        "n.note_id", "n.patient_id", "(SELECT folded_name FROM hospitals WHERE id = n.hospital)",
        "n.date",    "n.status",     "n.doubt"};
    const auto sql =
        fmt::format("SELECT n.id FROM {} ORDER BY {} {}, n.id LIMIT ?7", source_of(workspace, filter).first,
                    columns.at(std::to_underlying(order)), is_descending ? "DESC" : "");
    return select(workspace, filter, sql, 0, limit);
}

std::vector<NoteWithoutPatient> notes_without_patient(Workspace& workspace, std::int64_t hospital) {
    std::vector<NoteWithoutPatient> notes;
    auto rows = workspace.query("SELECT n.id, h.name, ifnull(nullif(note_id, ''), origin) FROM notes n"
                                " JOIN hospitals h ON h.id = n.hospital WHERE ?1 IN (0, h.id) AND subject IS NULL",
                                hospital);
    while (rows.next()) {
        notes.push_back({rows.integer(0), rows.text(1), rows.text(2)});
    }
    return notes;
}

std::vector<std::string> hospitals_of_person(Workspace& workspace, std::int64_t person) {
    std::vector<std::string> hospitals;
    auto rows = workspace.query(
        "SELECT DISTINCT h.name FROM subjects JOIN hospitals h ON h.id = hospital WHERE person = ?", person);
    while (rows.next()) {
        hospitals.push_back(rows.text(0));
    }
    return hospitals;
}

std::int64_t note_text_bytes(Workspace& workspace) {
    return workspace
        .integer("SELECT sum(length(CAST(text AS BLOB))) FROM texts JOIN notes USING (id) WHERE status != ?",
                 NoteStatus::opted_out)
        .value_or(0);
}

} // namespace fcm
