#include "core/workspace/patient_marks.h"

#include "core/base/digest.h"
#include "core/base/text.h"
#include "core/workspace/notes.h"

#include <cstring>

namespace fcm {
namespace {

/// A shorter text, such as "Did not attend", may well be written of two people.
constexpr std::size_t distinctive_bytes = 200;

/// Another export may change letter case, spacing, punctuation and leading zeros.
std::string essence(std::string_view text) {
    std::string kept;
    for (const char c : text) {
        const bool counts = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
        if (counts && (c != '0' || !kept.empty())) {
            kept += to_lower(c);
        }
    }
    return kept;
}

/// The kinds that start with "patient" are of an id that a hospital gave.
void put_mark(Workspace& workspace, std::string_view secret, std::string_view hospital, std::string_view kind,
              std::string_view value) {
    std::int64_t number = 0;
    std::memcpy(&number, short_digest({kind, value}, secret).data(), sizeof number);
    workspace.run("INSERT OR IGNORE INTO patient_marks VALUES (?, ?)", number, hospital);
    if (kind.starts_with("patient")) {
        workspace.run("INSERT OR IGNORE INTO id_marks VALUES (?)", number);
    }
}

/// A later import can show that people whom two hospitals have had all along are one.
void mark_linked_people(Workspace& workspace) {
    const auto secret = workspace.pseudonym_key();
    for (auto rows = workspace.query(
             "SELECT DISTINCT uid, person FROM subjects JOIN hospitals h ON h.id = hospital WHERE person IN"
             " (SELECT person FROM subjects GROUP BY person HAVING min(hospital) < max(hospital))");
         rows.next();) {
        put_mark(workspace, secret, rows.view(0), "person", rows.view(1));
    }
}

/// Calls `mark_row` for each row of `sql` past the one that the setting `marked` holds. A row starts with its id and
/// its hospital's uid. False if there were none.
bool mark_rows(Workspace& workspace, Marking marking, std::string_view marked, std::string_view sql, auto mark_row) {
    const auto key = workspace.pseudonym_key();
    const auto first = marking == Marking::all_notes
                           ? 0
                           : workspace.integer("SELECT value FROM settings WHERE key = ?", marked).value_or(0);
    auto last = first;
    for (auto rows = workspace.query(sql, first); rows.next();) {
        last = rows.integer(0);
        mark_row(rows, [&](std::string_view kind, std::string_view value) {
            put_mark(workspace, key, rows.view(1), kind, value);
        });
    }
    return last != first && workspace.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", marked, last) > 0;
}

} // namespace

void mark_patients(Workspace& workspace, Marking marking) {
    if (marking == Marking::if_ledger_in_use && !workspace.integer("SELECT 1 FROM patient_marks")) {
        return;
    }
    const bool has_new_notes =
        mark_rows(workspace, marking, "marked_until",
                  "SELECT n.id, h.uid, n.content_hash, n.patient_id, t.text FROM notes n CROSS JOIN texts t"
                  " USING (id) JOIN hospitals h ON h.id = n.hospital WHERE n.id > ? ORDER BY n.id",
                  [](const Rows& note, const auto& mark) {
                      mark("note", note.view(2));
                      if (!patient_key(note.view(3)).empty()) {
                          mark("patient", essence(note.view(3)));
                      }
                      if (note.view(4).size() >= distinctive_bytes) {
                          mark("text", essence(note.view(4)));
                      }
                  });
    const bool has_new_images =
        mark_rows(workspace, marking, "images_marked_until",
                  "SELECT i.id, h.uid, pixel_hash, patient_id, patient, dicom_patient FROM images i"
                  " JOIN hospitals h ON h.id = hospital WHERE i.id > ? ORDER BY i.id",
                  [](const Rows& image, const auto& mark) {
                      mark("image", image.view(2));
                      if (!image.view(3).empty()) {
                          mark("patient", essence(image.view(3)));
                      }
                      for (const auto digest : {image.view(4), image.view(5)}) {
                          if (!digest.empty()) {
                              mark("patient's digest", digest);
                          }
                      }
                  });
    const bool has_new_ids =
        mark_rows(workspace, marking, "subjects_marked_until",
                  "SELECT s.id, h.uid, key, is_worldwide FROM subjects s JOIN subject_ids ON subject = s.id"
                  " JOIN hospitals h ON h.id = hospital WHERE s.id > ? ORDER BY s.id",
                  [](const Rows& id, const auto& mark) {
                      mark("patient's digest", id.view(2));
                      if (id.integer(3) != 0) {
                          mark("national id", id.view(2));
                      }
                  });
    if (has_new_notes || has_new_images || has_new_ids) {
        mark_linked_people(workspace);
        workspace.run(
            "INSERT OR REPLACE INTO shared_patients SELECT a.hospital, b.hospital, min(a.mark IN id_marks)"
            " FROM patient_marks a JOIN patient_marks b ON a.mark = b.mark AND a.hospital != b.hospital GROUP BY 1, 2");
    }
}

std::vector<std::pair<std::int64_t, std::int64_t>> hospitals_with_same_notes(Workspace& workspace) {
    std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
    auto rows = workspace.query("SELECT DISTINCT a.hospital, b.hospital FROM notes a JOIN notes b"
                                " ON a.content_hash = b.content_hash AND a.hospital < b.hospital WHERE a.status != ?1"
                                " AND (b.subject NOT NULL OR (SELECT length(text) FROM texts WHERE id = b.id) >= ?2)"
                                " UNION SELECT a.hospital, b.hospital FROM images a JOIN images b"
                                " ON a.pixel_hash = b.pixel_hash AND a.hospital < b.hospital WHERE NOT a.is_opted_out",
                                NoteStatus::opted_out, distinctive_bytes);
    while (rows.next()) {
        pairs.emplace_back(rows.integer(0), rows.integer(1));
    }
    return pairs;
}

} // namespace fcm
