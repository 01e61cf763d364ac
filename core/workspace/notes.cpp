#include "core/workspace/notes.h"

#include "core/base/digest.h"
#include "core/base/error.h"
#include "core/workspace/span_packing.h"

namespace fcm {
namespace {

constexpr std::string_view select_notes_from = R"(
    SELECT n.id, n.hospital, n.status, n.note_id, n.patient_id, h.name, n.date, t.text, n.sex, n.age, n.origin,
           t.identifiers, a.spans, n.is_restricted, n.is_from_ocr, home.name, p.patient_id, p.namesake, p.is_opted_out,
           n.import
    FROM notes n CROSS JOIN texts t ON t.id = n.id CROSS JOIN annotations a ON a.id = n.id
         CROSS JOIN hospitals h ON h.id = n.hospital LEFT JOIN subjects s ON s.id = n.subject
         LEFT JOIN people p ON p.id = s.person LEFT JOIN hospitals home ON home.id = p.hospital
    WHERE n.id >= ? ORDER BY n.id)";

StoredNote read_note(Workspace& workspace, const Rows& row, std::size_t concept_count) {
    StoredNote stored{.key = row.integer(0),
                      .hospital_key = row.integer(1),
                      .status = static_cast<NoteStatus>(row.integer(2)),
                      .note = {.note_id = row.text(3),
                               .patient_id = row.text(4),
                               .hospital = row.text(5),
                               .date = row.text(6),
                               .text = row.text(7),
                               .sex = row.text(8),
                               .age = row.is_null(9) ? std::nullopt : std::optional<int>(row.integer(9)),
                               .identifiers = identifiers_from(row.view(11)),
                               .origin = row.text(10),
                               .person = {row.text(15), row.text(16), static_cast<int>(row.integer(17))},
                               .is_restricted = row.integer(13) != 0,
                               .is_from_ocr = row.integer(14) != 0},
                      .is_person_opted_out = row.integer(18) != 0,
                      .import = row.integer(19)};
    if (concept_count > 0) {
        stored.annotation = unpack(row.view(12), stored.note.text.size(), concept_count);
    }
    auto labels = workspace.query("SELECT name, 1 FROM note_labels JOIN labels ON id = label WHERE note = ?1"
                                  " UNION ALL SELECT label, 0 FROM note_outcomes WHERE note = ?1 AND NOT is_known",
                                  stored.key);
    while (labels.next()) {
        (labels.integer(1) != 0 ? stored.note.labels : stored.note.unknown_labels).push_back(labels.text(0));
    }
    return stored;
}

} // namespace

StoredNote load_note(Workspace& workspace, NoteKey key, std::size_t concept_count) {
    auto rows = workspace.query(select_notes_from, key);
    if (!rows.next() || rows.integer(0) != key) {
        throw Error("That note is no longer in the workspace.");
    }
    return read_note(workspace, rows, concept_count);
}

std::vector<StoredNote> load_notes_after(Workspace& workspace, NoteKey after, std::size_t concept_count) {
    constexpr std::size_t step_bytes = 1U << 21U;
    std::vector<StoredNote> notes;
    auto rows = workspace.query(select_notes_from, after + 1);
    for (std::size_t bytes = 0; bytes < step_bytes && rows.next();) {
        notes.push_back(read_note(workspace, rows, concept_count));
        bytes += notes.back().note.text.size() + sizeof(StoredNote);
    }
    return notes;
}

std::string content_hash_of(const Note& note) {
    // The same export saved on Windows holds the same notes.
    std::string text = note.text;
    if (text.contains('\r')) {
        std::erase(text, '\r');
    }
    return short_digest({note.note_id, note.patient_id, note.date, text});
}

std::vector<KnownIdentifier> identifiers_from(std::string_view stored) {
    std::vector<KnownIdentifier> identifiers;
    for (const auto& entry : stored.empty() ? nlohmann::json() : nlohmann::json::parse(stored)) {
        identifiers.push_back({entry.at(0), entry.at(1)});
    }
    return identifiers;
}

void save_annotation(Workspace& workspace, NoteKey key, const Annotation& annotation) {
    const auto packed = pack(annotation);
    // For an upsert, SQLite would first copy each page that it changes.
    if (workspace.run("INSERT OR IGNORE INTO annotations VALUES (?, ?)", key, Blob{packed}) == 0) {
        workspace.run("UPDATE annotations SET spans = ? WHERE id = ?", Blob{packed}, key);
    }
}

void save_standing(Workspace& workspace, NoteKey key, NoteStatus status, int doubt) {
    workspace.run("UPDATE notes SET status = ?2, doubt = ?3 WHERE id = ?1 AND (status != ?2 OR doubt != ?3)", key,
                  status, doubt);
}

} // namespace fcm
