#include "core/workflows/erase_patient.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/study/study.h"
#include "core/workflows/masking_policy.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/imports.h"
#include "core/workspace/review_store.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

/// Whether the words that a decision on every occurrence is filed under are among a note's. `words` is wording_of it.
bool mentions(std::string_view words, std::string_view wording) {
    return words.contains(std::string(wording.substr(wording.find(':') + 1)) + ' ');
}

std::string words_of(const Note& note) { return wording_of(note.text, false) + ' '; }

/// Such a decision spells out its words, which may be a name. It stays only if another note needs it.
void forget_wordings(Project& project, const std::vector<Note>& erased, const Progress& progress) {
    auto wordings = load_term_decisions(project.workspace()) | std::views::keys | std::ranges::to<std::vector>();
    const auto texts = erased | std::views::transform(words_of) | std::ranges::to<std::vector>();
    std::erase_if(wordings, [&](const std::string& wording) {
        return std::ranges::none_of(texts, [&](const std::string& words) { return mentions(words, wording); });
    });
    if (wordings.empty()) {
        return;
    }
    project.for_each_note("Reading notes", progress, [&](const StoredNote& stored) {
        const auto words = wordings.empty() ? "" : words_of(stored.note);
        std::erase_if(wordings, [&](const std::string& wording) { return mentions(words, wording); });
    });
    for (const auto& wording : wordings) {
        save_term_decision(project.workspace(), wording, std::nullopt);
    }
}

/// A file that held this patient's notes alone is often named after them.
void forget_file_names(Workspace& workspace, const std::vector<Note>& erased) {
    std::set<std::string> files;
    for (const Note& note : erased) {
        files.insert(note.origin.substr(0, note.origin.rfind(':')));
    }
    for (const auto& file : files) {
        if (!workspace.integer("SELECT 1 FROM notes WHERE instr(origin, ? || ':') = 1", file)) {
            workspace.run("DELETE FROM skipped WHERE instr(origin || ':', ? || ':') = 1", file);
            workspace.run("UPDATE imports SET source = '…' || substr(source, length(?1) + 1)"
                          " WHERE instr(source || ' and ', ?1 || ' and ') = 1",
                          std::filesystem::path(file).filename().string());
        }
    }
}

/// Their models and exact scores were learnt from the patient, and ε covers none of it.
std::int64_t erase_rehearsals(Workspace& workspace) {
    std::int64_t erased = 0;
    for (const RunRecord& run : list_runs(workspace)) {
        if (!study_from_toml(run.study, workspace.path().string()).real) {
            erased += workspace.run("DELETE FROM runs WHERE id = ?", run.key);
        }
    }
    return erased;
}

} // namespace

Patient find_patient(Workspace& workspace, std::string_view id, std::string_view hospital) {
    const auto wanted = patient_key(id);
    const auto hospital_key = hospital.empty() ? 0 : find_hospital(workspace, hospital);
    std::map<std::string, Patient> found;
    auto rows = workspace.query("SELECT n.id, h.name, coalesce(nullif(patient_id, ''), nullif(note_id, ''), origin)"
                                " FROM notes n JOIN hospitals h ON h.id = n.hospital WHERE ?1 IN (0, h.id)",
                                hospital_key);
    while (rows.next()) {
        if (patient_key(rows.view(2)) == wanted) {
            found.try_emplace(rows.text(1), rows.text(1)).first->second.notes.push_back(rows.integer(0));
        }
    }
    // The id may be that of the DICOM files, where the table of images has a pseudonym.
    auto images = workspace.query(
        "SELECT i.id, h.name FROM images i JOIN hospitals h ON h.id = i.hospital WHERE ?1 IN (0, h.id) AND ?2 != '' AND"
        " patient IN (SELECT ?2 UNION SELECT patient FROM images WHERE dicom_patient = ?2 AND hospital = h.id)",
        hospital_key, patient_digest(id, workspace.pseudonym_key()));
    while (images.next()) {
        found.try_emplace(images.text(1), images.text(1)).first->second.images.push_back(images.integer(0));
    }
    if (found.empty()) {
        throw Error("No patient has that id, so nothing was erased.");
    }
    if (found.size() > 1) {
        throw Error(fmt::format("That id is in use at {}, perhaps for different people. Name the hospital.",
                                join(found | std::views::keys, " and at ")));
    }
    return found.begin()->second;
}

Patient patient_of_image(Workspace& workspace, ImageKey key) {
    const StoredImage image = load_image(workspace, key);
    if (image.patient.empty()) {
        return {.hospital = image.hospital, .images = {key}};
    }
    const auto hospital = find_hospital(workspace, image.hospital);
    Patient patient{.hospital = image.hospital,
                    .images = workspace.integers("SELECT id FROM images WHERE patient = ? AND hospital = ?",
                                                 image.patient, hospital)};
    const auto pseudonym_key = workspace.pseudonym_key();
    for (auto notes = workspace.query("SELECT id, patient_id FROM notes WHERE hospital = ?", hospital); notes.next();) {
        if (patient_digest(notes.view(1), pseudonym_key) == image.patient) {
            patient.notes.push_back(notes.integer(0));
        }
    }
    return patient;
}

Erasure erase_patient(Project& project, const Patient& patient, const Progress& progress) {
    Workspace& workspace = project.workspace();
    progress.report("Erasing notes");
    Transaction transaction(workspace);
    std::vector<Note> notes;
    for (const NoteKey key : patient.notes) {
        notes.push_back(load_note(workspace, key, 0).note);
        workspace.run("UPDATE imports SET added = added - 1 WHERE id = (SELECT import FROM notes WHERE id = ?)", key);
        workspace.run("DELETE FROM notes WHERE id = ?", key);
    }
    for (const ImageKey key : patient.images) {
        workspace.run("UPDATE imports SET added = added - 1 WHERE id = (SELECT import FROM images WHERE id = ?)", key);
        workspace.run("DELETE FROM images WHERE id = ?", key);
    }
    recount(workspace);
    forget_wordings(project, notes, progress);
    forget_file_names(workspace, notes);
    const Erasure erasure{
        .notes = std::ssize(notes), .images = std::ssize(patient.images), .rehearsals = erase_rehearsals(workspace)};
    progress.report("Indexing for search");
    workspace.run("INSERT INTO search (search) VALUES ('rebuild')");
    update_mask_rules(project, progress, Recheck::if_rules_changed);
    record_event(workspace, "erase patient",
                 {{"notes", erasure.notes}, {"images", erasure.images}, {"rehearsals", erasure.rehearsals}});
    progress.report("Rewriting the file");
    transaction.commit();
    // secure_delete clears what is deleted, but not the copies that a row leaves behind when pages are rebalanced.
    workspace.run_script("VACUUM main");
    return erasure;
}

} // namespace fcm
