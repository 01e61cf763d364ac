#include "core/workspace/imports.h"

#include "core/base/digest.h"
#include "core/base/phrase.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/charts.h"
#include "core/workspace/images.h"
#include "core/workspace/opt_outs.h"
#include "core/workspace/patient_marks.h"

namespace fcm {
namespace {

/// Adds the label if it is new. Callers bind its key, since for an INSERT from a SELECT SQLite first copies each page.
std::int64_t label_key(Workspace& workspace, const std::string& label) {
    const auto folded = folded_name(label);
    if (const auto known = workspace.integer("SELECT id FROM labels WHERE folded_name = ?", folded)) {
        return *known;
    }
    workspace.run("INSERT INTO labels (name, folded_name) VALUES (?, ?)", label, folded);
    return workspace.last_id();
}

} // namespace

ImportWriter::ImportWriter(Workspace& workspace, std::string source, bool is_synthetic, bool is_hospital_typed)
    : workspace_(workspace), transaction_(workspace),
      record_{.time = current_time(), .source = std::move(source), .is_synthetic = is_synthetic},
      is_hospital_typed_(is_hospital_typed),
      first_key_(1 + workspace.integer("SELECT seq FROM sqlite_sequence WHERE name = 'notes'").value_or(0)),
      hasher_(workspace), withdrawals_(workspace) {
    workspace_.run("INSERT INTO imports (time, user, source, is_synthetic) VALUES (?, ?, ?, ?)", record_.time,
                   workspace.user().name, record_.source, is_synthetic);
    record_.key = workspace_.last_id();
}

std::int64_t ImportWriter::hospital_key(const std::string& name) {
    constexpr std::size_t uid_bytes = 16;
    const auto [entry, is_new] = hospitals_.try_emplace(name);
    if (is_new) {
        const auto folded = folded_name(name);
        workspace_.run("INSERT OR IGNORE INTO hospitals (uid, name, folded_name) VALUES (?, ?, ?)",
                       to_hex(random_bytes(uid_bytes)), name, folded);
        entry->second = *workspace_.integer("SELECT id FROM hospitals WHERE folded_name = ?", folded);
        workspace_.run("UPDATE hospitals SET is_confirmed = 1 WHERE id = ? AND ?", entry->second, is_hospital_typed_);
    }
    return entry->second;
}

void ImportWriter::repeat(NoteKey known, const Note& note, std::optional<SubjectKey> subject) {
    add_labels(workspace_, known, note.labels);
    // An export with more of the patient's ids takes the place of one with fewer, and the person stays who they were.
    const auto before = workspace_.integer("SELECT subject FROM notes WHERE id = ?", known);
    const auto ids_of = [&](std::optional<SubjectKey> key) {
        return workspace_.integer("SELECT count(*) FROM subject_ids WHERE subject = ?", key);
    };
    if (subject != before && ids_of(subject) >= ids_of(before)) {
        workspace_.run(
            "UPDATE subjects SET person = (SELECT person FROM subjects WHERE id = ?) WHERE id = ? AND person IS NULL",
            before, subject);
        workspace_.run("UPDATE notes SET subject = ? WHERE id = ?", subject, known);
    }
    if (note.is_restricted &&
        workspace_.run("UPDATE notes SET is_restricted = 1, status = max(status, ?) WHERE id = ? AND NOT is_restricted",
                       NoteStatus::held_back, known) > 0) {
        workspace_.run("DELETE FROM verdicts WHERE note = ? AND is_approval", known);
        ++record_.restricted;
    }
    repeated_.insert(known);
    ++record_.repeated;
}

void ImportWriter::add(const Note& note, const Annotation& annotation, NoteStatus status, int doubt) {
    const auto hospital = hospital_key(note.hospital);
    const auto hash = content_hash_of(note);
    if (withdrawals_.refuses(note, hash)) {
        skip({note.origin, phrase("An earlier import withdrew it.")});
        return;
    }
    const Subject said = subject_of(note);
    const auto subject =
        store_subject(workspace_, hospital, hasher_.hashed(said), said.ids.empty() ? "" : said.ids.front().value);
    if (const auto known =
            workspace_.integer("SELECT id FROM notes WHERE content_hash = ? AND hospital = ?", Blob{hash}, hospital)) {
        repeat(*known, note, subject);
        return;
    }
    workspace_.run("INSERT INTO notes (content_hash, hospital, import, note_id, patient_id, date, sex, age, origin,"
                   " status, doubt, subject, is_restricted, is_from_ocr, order_hash) VALUES (?, ?, ?, ?, ?, ?, ?, ?, "
                   "?, ?, ?, ?, ?, ?, ?)",
                   Blob{hash}, hospital, record_.key, note.note_id, note.patient_id, note.date, note.sex, note.age,
                   note.origin, status, doubt, subject, note.is_restricted, note.is_from_ocr,
                   withdrawals_.order_hash(note));
    const NoteKey key = workspace_.last_id();
    if (!subject) {
        unidentified_.insert(hospital);
    }
    nlohmann::json identifiers;
    for (const auto& [kind, value] : note.identifiers) {
        identifiers.push_back({kind, value});
    }
    workspace_.run("INSERT INTO texts VALUES (?, ?, ?)", key, identifiers.is_null() ? "" : identifiers.dump(),
                   note.text);
    save_annotation(workspace_, key, annotation);
    add_labels(workspace_, key, note.labels);
    ++record_.added;
    record_.restricted += note.is_restricted ? 1 : 0;
    record_.from_ocr += note.is_from_ocr ? 1 : 0;
}

void ImportWriter::add(const NewImage& image, const std::vector<std::string>& known_labels) {
    const ListedImage& listed = image.listed;
    const auto hospital = hospital_key(listed.hospital);
    const auto listed_patient = hasher_.spelling_of(listed.patient_id);
    const auto dicom_patient = hasher_.spelling_of(image.dicom_ids.empty() ? "" : image.dicom_ids.front().value);
    auto dicom_ids = hasher_.hashed({image.dicom_ids}).ids;
    if (!dicom_ids.empty() && dicom_ids.front().value != dicom_patient) { // By which older images are known
        dicom_ids.push_back({dicom_patient, dicom_ids.front().authority, dicom_ids.front().reach});
    }
    const auto subject = store_image_subject(workspace_, hasher_, hospital, listed.patient_id, std::move(dicom_ids));
    const auto& patient = listed_patient.empty() ? dicom_patient : listed_patient;
    record_.holds_images = true;
    auto key = workspace_.integer("SELECT id FROM images WHERE pixel_hash = ? AND patient = ? AND hospital = ?",
                                  image.pixel_hash, patient, hospital);
    if (key) {
        for (const auto& label : known_labels) {
            workspace_.run(
                "DELETE FROM image_labels WHERE image = ? AND label = (SELECT id FROM labels WHERE folded_name = ?)",
                key, folded_name(label));
            workspace_.run("DELETE FROM unknown_findings WHERE image = ? AND label = ?", key, folded_name(label));
        }
        // Another list of the same images may say more of them.
        workspace_.run("UPDATE images SET sex = iif(sex = '', ?, sex), age = ifnull(age, ?) WHERE id = ?", listed.sex,
                       listed.age, key);
        ++record_.repeated;
    } else {
        workspace_.run(
            "INSERT INTO images (pixel_hash, hospital, import, patient_id, patient, dicom_patient, name, sex,"
            " age, aspect, file_bytes, subject) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            image.pixel_hash, hospital, record_.key, listed_patient.empty() ? "" : listed.patient_id, patient,
            dicom_patient, listed.path, listed.sex, listed.age, image.aspect, image.file_bytes, subject);
        key = workspace_.last_id();
        workspace_.run("INSERT INTO pixels VALUES (?, ?)", key, Blob{image.png});
        if (patient.empty()) {
            unidentified_.insert(hospital);
        }
        ++record_.added;
    }
    for (const auto& label : listed.unknown_labels) {
        workspace_.run("INSERT OR IGNORE INTO unknown_findings VALUES (?, ?)", key, folded_name(label));
    }
    for (const auto& label : listed.labels) {
        workspace_.run("INSERT OR IGNORE INTO image_labels VALUES (?, ?)", key, label_key(workspace_, label));
    }
}

std::int64_t ImportWriter::hospital_for(const Subject& hashed, std::span<const std::int64_t> usual) {
    auto hospitals = hospitals_of_subject(workspace_, hashed);
    if (hospitals.empty()) {
        return usual.size() == 1 ? usual.front() : hospital_key(std::string(default_hospital));
    }
    if (hospitals.size() > 1) {
        std::erase_if(hospitals, [&](std::int64_t key) { return !std::ranges::contains(usual, key); });
    }
    if (hospitals.size() != 1) {
        throw Error("Some coded facts name no hospital, and their patient's id is in use at several. Name the hospital "
                    "of this import, or give the table a column of hospitals.");
    }
    return hospitals.front();
}

void ImportWriter::add(CodedCharts& coded, const Progress& progress) {
    if (coded.fact_count() == 0) {
        return;
    }
    const auto code_keys = store_fact_codes(workspace_, coded.codes);
    std::vector<std::int64_t> usual;
    double done = 0;
    for (const bool names_hospital : {true, false}) {
        std::vector<std::pair<SubjectKey, CodedChart*>> placed;
        for (CodedChart& chart : coded.charts) {
            if (!chart.facts.empty() && chart.hospital.empty() != names_hospital) {
                progress.check();
                const Subject hashed = hasher_.hashed(chart.subject);
                const auto hospital = names_hospital ? hospital_key(chart.hospital) : hospital_for(hashed, usual);
                placed.emplace_back(*store_subject(workspace_, hospital, hashed, chart.subject.ids.front().value),
                                    &chart);
                // Or it would be forgotten before its facts are stored.
                workspace_.run("UPDATE subjects SET fact_count = fact_count + 1 WHERE id = ?", placed.back().first);
            }
        }
        link_people(workspace_);
        for (const auto& [subject, chart] : placed) {
            progress.report("Storing coded facts", (done += static_cast<double>(chart->facts.size())) /
                                                       static_cast<double>(coded.fact_count()));
            record_.facts += store_facts(workspace_, subject, chart->facts, code_keys, record_.key);
        }
        usual = hospitals_.empty() ? workspace_.integers("SELECT id FROM hospitals")
                                   : hospitals_ | std::views::values | std::ranges::to<std::vector>();
    }
    forget_unused_codes(workspace_);
}

void ImportWriter::skip(const Skipped& skipped) {
    workspace_.run("INSERT INTO skipped VALUES (?, ?, ?)", record_.key, skipped.origin, skipped.reason);
    ++record_.skipped;
}

ImportRecord ImportWriter::commit(const Progress& progress) {

    record_.withdrawn = withdrawals_.carry_out(record_.key, std::bind_front(&ImportWriter::has, this));
    progress.report("Telling patients apart");
    for (const auto& [hospital, hashed] : merges_) {
        if (const auto key =
                workspace_.integer("SELECT id FROM hospitals WHERE folded_name = ?", folded_name(hospital))) {
            workspace_.run("UPDATE subjects SET merged_by = ? WHERE id = ?", record_.key,
                           store_subject(workspace_, *key, hashed, ""));
        }
    }
    link_people(workspace_);
    apply_opt_outs(workspace_, repeated_.empty() ? first_key_ : 0);
    workspace_.run("UPDATE imports SET added = ?, repeated = ?, skipped = ?, holds_images = ?, facts = ? WHERE id = ?",
                   record_.added, record_.repeated, record_.skipped, record_.holds_images, record_.facts, record_.key);
    for (const auto hospital : unidentified_) {
        workspace_.run("INSERT INTO unidentified VALUES (?, ?)", record_.key, hospital);
    }
    recount(workspace_);
    mark_patients(workspace_, Marking::if_ledger_in_use);
    record_event(workspace_, "import",
                 {{"import", record_.key},
                  {"added", record_.added},
                  {"repeated", record_.repeated},
                  {"skipped", record_.skipped},
                  {"facts", record_.facts},
                  {"withdrawn", record_.withdrawn}});
    transaction_.commit();
    return record_;
}

std::int64_t add_labels(Workspace& workspace, NoteKey key, const std::vector<std::string>& labels) {
    std::int64_t added = 0;
    for (const auto& label : labels) {
        added += workspace.run("INSERT OR IGNORE INTO note_labels VALUES (?, ?)", key, label_key(workspace, label));
    }
    return added;
}

void recount(Workspace& workspace) {
    workspace.run("UPDATE hospitals SET note_count = (SELECT count(*) FROM notes WHERE hospital = hospitals.id)");
    workspace.run("UPDATE labels SET note_count = (SELECT count(*) FROM note_labels WHERE label = labels.id)");
    workspace.run("UPDATE hospitals SET image_count = (SELECT count(*) FROM images WHERE hospital = hospitals.id)");
    workspace.run("UPDATE labels SET image_count = (SELECT count(*) FROM image_labels WHERE label = labels.id)");
    workspace.run("UPDATE hospitals SET fact_count = 0");
    workspace.run("UPDATE hospitals SET fact_count = n FROM (SELECT hospital, sum(fact_count) n FROM subjects GROUP BY "
                  "1) WHERE id = hospital");
    workspace.run("DELETE FROM labels WHERE note_count + image_count = 0");
}

std::int64_t last_import(Workspace& workspace) { return workspace.integer("SELECT max(id) FROM imports").value_or(0); }

std::vector<ImportRecord> list_imports(Workspace& workspace) {
    std::vector<ImportRecord> imports;
    // A file may be named after its patient.
    auto rows = workspace.query(
        "SELECT id, time, iif(?, source, 'Import ' || id), is_synthetic, added, repeated, skipped, holds_images, facts "
        "FROM imports ORDER BY id",
        has_duty(workspace.user(), Duty::read_notes));
    while (rows.next()) {
        imports.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.integer(3) != 0, rows.integer(4),
                           rows.integer(5), rows.integer(6), rows.integer(7) != 0, rows.integer(8)});
    }
    return imports;
}

std::vector<Skipped> list_skipped(Workspace& workspace, std::int64_t import_key, std::int64_t limit) {
    std::vector<Skipped> skipped;
    auto rows = workspace.query("SELECT origin, reason FROM skipped WHERE import = ? ORDER BY rowid LIMIT ?",
                                import_key, limit);
    while (rows.next()) {
        skipped.push_back({rows.text(0), rows.text(1)});
    }
    return skipped;
}

std::pair<std::vector<NoteKey>, std::vector<std::int64_t>> records_of_import(Workspace& workspace,
                                                                             std::int64_t import_key) {
    if (!workspace.integer("SELECT 1 FROM imports WHERE id = ?", import_key)) {
        throw Error(fmt::format("There is no import {} in this workspace.", import_key));
    }
    return {workspace.integers("SELECT id FROM notes WHERE import = ?", import_key),
            workspace.integers("SELECT id FROM images WHERE import = ?", import_key)};
}

} // namespace fcm
