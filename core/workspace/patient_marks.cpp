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

} // namespace

void mark_patients(Workspace& workspace, Marking marking) {
    if (marking == Marking::if_ledger_in_use && !workspace.integer("SELECT 1 FROM patient_marks")) {
        return;
    }
    const auto key = workspace.pseudonym_key();
    const auto marked = marking == Marking::all_notes
                            ? 0
                            : workspace.integer("SELECT value FROM settings WHERE key = 'marked_until'").value_or(0);
    auto rows =
        workspace.query("SELECT n.id, h.uid, n.content_hash, n.patient_id, t.text FROM notes n CROSS JOIN texts t"
                        " USING (id) JOIN hospitals h ON h.id = n.hospital WHERE n.id > ? ORDER BY n.id",
                        marked);
    NoteKey last = marked;
    while (rows.next()) {
        const auto mark = [&](std::string_view kind, std::string_view value) {
            std::int64_t number = 0;
            std::memcpy(&number, short_digest({kind, value}, key).data(), sizeof number);
            workspace.run("INSERT OR IGNORE INTO patient_marks VALUES (?, ?)", number, rows.view(1));
        };
        last = rows.integer(0);
        if (rows.view(3).empty()) {
            mark("note", rows.view(2));
        } else {
            mark("patient", essence(rows.view(3)));
        }
        if (rows.view(4).size() >= distinctive_bytes) {
            mark("text", essence(rows.view(4)));
        }
    }
    if (last != marked) {
        workspace.run("INSERT OR REPLACE INTO settings VALUES ('marked_until', ?)", last);
        workspace.run("INSERT OR IGNORE INTO shared_patients SELECT a.hospital, b.hospital"
                      " FROM patient_marks a JOIN patient_marks b ON a.mark = b.mark AND a.hospital != b.hospital");
    }
}

std::vector<std::pair<std::int64_t, std::int64_t>> hospitals_with_same_notes(Workspace& workspace) {
    std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
    auto rows = workspace.query("SELECT DISTINCT a.hospital, b.hospital FROM notes a JOIN notes b"
                                " ON a.content_hash = b.content_hash AND a.hospital < b.hospital WHERE a.status != ?1"
                                " AND (b.patient_id != '' OR (SELECT length(text) FROM texts WHERE id = b.id) >= ?2)",
                                NoteStatus::opted_out, distinctive_bytes);
    while (rows.next()) {
        pairs.emplace_back(rows.integer(0), rows.integer(1));
    }
    return pairs;
}

} // namespace fcm
