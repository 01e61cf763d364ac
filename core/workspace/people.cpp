#include "core/workspace/people.h"

#include "core/base/digest.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/records/patients/patient_index.h"
#include "core/workspace/notes.h"

namespace fcm {
namespace {

using nlohmann::json;

std::string facts_of(const Subject& subject) {
    json facts{subject.family_name, subject.birth_date};
    for (const PatientId& id : subject.ids) {
        facts.push_back({id.value, id.authority, id.reach});
    }
    return facts.dump(-1, ' ', false, json::error_handler_t::replace);
}

Subject subject_from(std::string_view text) {
    const auto facts = json::parse(text);
    Subject subject{.family_name = facts.at(0), .birth_date = facts.at(1)};
    for (const auto& id : facts | std::views::drop(2)) {
        subject.ids.push_back({id.at(0), id.at(1), id.at(2)});
    }
    return subject;
}

PersonKey new_person(Workspace& workspace, SubjectKey subject) {
    auto row = workspace.query(
        "SELECT hospital, main_id, key FROM subjects JOIN subject_ids ON subject = id AND position = 0 WHERE id = ?",
        subject);
    if (!row.next()) {
        workspace.refuse_damaged();
    }
    constexpr std::string_view insert =
        "INSERT OR IGNORE INTO people (hospital, patient_id, key, namesake) VALUES (?, ?, ?, ?)";
    for (int namesake = 0; workspace.run(insert, row.integer(0), row.view(1), row.view(2), namesake) == 0; ++namesake) {
    }
    return workspace.last_id();
}

/// The hashes of a patient who opted out stay, or erasing their records would let later ones in under their other ids.
void forget_unused_subjects(Workspace& workspace) {
    workspace.run("UPDATE subjects SET main_id = '', name = '' WHERE main_id != '' AND fact_count = 0 AND id NOT IN"
                  " (SELECT subject FROM notes WHERE subject NOT NULL UNION ALL SELECT subject FROM images WHERE "
                  "subject NOT NULL)");
    workspace.run("DELETE FROM subjects WHERE main_id = '' AND merged_by IS NULL"
                  " AND NOT EXISTS (SELECT 1 FROM people WHERE id = person AND is_opted_out)");
}

/// A person has a readable id for as long as they have a record.
void name_people(Workspace& workspace) {
    workspace.run("UPDATE people SET patient_id = ifnull("
                  "(SELECT main_id FROM subjects WHERE person = people.id AND main_id != '' ORDER BY id), '')"
                  " WHERE patient_id = '' OR id NOT IN (SELECT person FROM subjects WHERE main_id != '')");
}

PatientCounts count_in(Workspace& workspace, std::string_view records) {
    auto row = workspace.query(fmt::format(
        "SELECT count(DISTINCT person) + total(iif(person IS NULL, n, 0)), total(n), total(iif(person IS NULL, n, 0)),"
        " count(person) - count(DISTINCT key), count(person) - count(DISTINCT person) FROM"
        " (SELECT person, count(*) n FROM ({}) r LEFT JOIN subjects s ON s.id = subject GROUP BY person, r.hospital)"
        " LEFT JOIN people ON id = person",
        records));
    row.next();
    return {row.integer(0), row.integer(1), row.integer(2), row.integer(3), row.integer(4)};
}

} // namespace

std::string IdHasher::key_of(std::string_view id) const {
    const auto key = patient_key(id);
    return key.empty() ? key : to_hex(short_digest({"image patient", key}, secret_));
}

std::string IdHasher::spelling_of(std::string_view id) const {
    return patient_key(id).empty() ? "" : to_hex(short_digest({"image patient", patient_spelling(id)}, secret_));
}

Subject IdHasher::hashed(Subject subject) const {
    for (PatientId& id : subject.ids) {
        id.value = key_of(id.value);
    }
    for (std::string* trait : {&subject.family_name, &subject.birth_date}) {
        *trait = trait->empty() ? "" : to_hex(short_digest({"trait", folded(*trait)}, secret_));
    }
    return subject;
}

std::optional<SubjectKey> store_subject(Workspace& workspace, std::int64_t hospital, const Subject& hashed,
                                        std::string_view main_id) {
    if (hashed.ids.empty()) {
        return std::nullopt;
    }
    const auto facts = facts_of(hashed);
    const auto name = main_id.empty() ? "" : without_controls(hashed.name);
    if (const auto known =
            workspace.integer("SELECT id FROM subjects WHERE facts = ? AND hospital = ?", facts, hospital)) {
        workspace.run("UPDATE subjects SET main_id = ? WHERE id = ? AND main_id = ''", main_id, known);
        workspace.run("UPDATE subjects SET name = ?1, named_by = (SELECT max(id) FROM imports)"
                      " WHERE id = ?2 AND ?1 NOT IN ('', name)",
                      name, known);
        return known;
    }
    workspace.run("INSERT INTO subjects (hospital, facts, main_id, name, named_by)"
                  " VALUES (?, ?, ?, ?, (SELECT ifnull(max(id), 0) FROM imports))",
                  hospital, facts, main_id, name);
    const SubjectKey key = workspace.last_id();
    for (const auto [position, id] : std::views::enumerate(hashed.ids)) {
        workspace.run("INSERT INTO subject_ids VALUES (?, ?, ?, ?, ?)", id.value, key, position, id.authority,
                      id.authority == "uuid" || id.authority == "nhs" || id.authority == "ssn");
    }
    return key;
}

std::vector<std::int64_t> hospitals_of_subject(Workspace& workspace, const Subject& hashed) {
    auto hospitals = workspace.integers("SELECT DISTINCT hospital FROM subjects WHERE id IN (SELECT min(id) FROM "
                                        "subjects WHERE facts = ? GROUP BY person)",
                                        facts_of(hashed));
    // An id that means one person everywhere says more than the main one.
    const auto worldwide = std::ranges::find(hashed.ids, PatientId::Reach::world, &PatientId::reach);
    for (const auto id : {worldwide, hashed.ids.begin()}) {
        if (hospitals.empty() && id != hashed.ids.end()) {
            hospitals = workspace.integers(
                "SELECT DISTINCT hospital FROM subjects WHERE id IN (SELECT min(subject) FROM subject_ids JOIN subjects"
                " ON id = subject WHERE key = ? AND (NOT ? OR authority = ?) GROUP BY person)",
                id->value, id == worldwide, id->authority);
        }
    }
    return hospitals;
}

std::optional<SubjectKey> store_image_subject(Workspace& workspace, const IdHasher& hasher, std::int64_t hospital,
                                              const std::string& listed_id, std::vector<PatientId> hashed_dicom_ids) {
    Subject subject{std::move(hashed_dicom_ids)};
    const auto listed = hasher.key_of(listed_id);
    if (listed.empty()) {
        return store_subject(workspace, hospital, subject, subject.ids.empty() ? "" : subject.ids.front().value);
    }
    // A tool that anonymises files may have given them all one id, so it cannot join patients whom the list tells
    // apart.
    for (PatientId& id : subject.ids) {
        id = {std::move(id.value), "dicom " + id.authority, PatientId::Reach::provisional};
    }
    subject.ids.insert(subject.ids.begin(), {listed, "image list"});
    return store_subject(workspace, hospital, subject, listed_id);
}

void link_people(Workspace& workspace) {
    struct Member {
        SubjectKey subject;
        std::optional<PersonKey> was;
    };
    forget_unused_subjects(workspace);
    PatientIndex index;
    std::vector<Member> members;
    // A subject that shares neither an id nor a person with another needs no thought, and most are so.
    for (auto rows = workspace.query(
             "SELECT id, person, hospital, facts FROM subjects WHERE id IN (SELECT subject FROM subject_ids WHERE key "
             "IN"
             " (SELECT key FROM subject_ids GROUP BY key HAVING min(subject) < max(subject)))"
             " OR person IN (SELECT person FROM subjects GROUP BY person HAVING count(*) > 1) ORDER BY id");
         rows.next();) {
        members.push_back({rows.integer(0), rows.is_null(1) ? std::nullopt : std::optional(rows.integer(1))});
        index.add(rows.view(2), subject_from(rows.view(3)));
    }
    std::map<std::size_t, std::vector<Member>> groups;
    for (const auto [number, member] : std::views::enumerate(members)) {
        groups[index.first_of(number)].push_back(member);
    }
    std::unordered_set<PersonKey> taken;
    for (const auto& group : groups | std::views::values) {
        std::optional<PersonKey> kept;
        for (const auto& [subject, was] : group) {
            kept = was && !taken.contains(*was) ? std::min(*was, kept.value_or(*was)) : kept;
        }
        const PersonKey person = kept ? *kept : new_person(workspace, group.front().subject);
        taken.insert(person);
        for (const auto& [subject, was] : group) {
            if (was != person) {
                workspace.run("UPDATE subjects SET person = ? WHERE id = ?", person, subject);
            }
        }
    }
    for (const SubjectKey subject : workspace.integers("SELECT id FROM subjects WHERE person IS NULL ORDER BY id")) {
        workspace.run("UPDATE subjects SET person = ? WHERE id = ?", new_person(workspace, subject), subject);
    }
    workspace.run("DELETE FROM people WHERE id NOT IN (SELECT person FROM subjects)");
    name_people(workspace);
}

void give_older_records_subjects(Workspace& workspace) {
    const IdHasher hasher(workspace);
    for (const NoteKey key : workspace.integers("SELECT id FROM notes ORDER BY id")) {
        auto row = workspace.query("SELECT hospital, patient_id FROM notes WHERE id = ?", key);
        row.next();
        const auto id = row.text(1);
        workspace.run("UPDATE notes SET subject = ? WHERE id = ?",
                      store_subject(workspace, row.integer(0), hasher.hashed(subject_of({.patient_id = id})), id), key);
    }
    for (const auto key : workspace.integers("SELECT id FROM images ORDER BY id")) {
        auto row = workspace.query("SELECT hospital, patient_id, dicom_patient FROM images WHERE id = ?", key);
        row.next();
        const std::vector<PatientId> dicom(row.view(2).empty() ? 0 : 1, {row.text(2)});
        workspace.run("UPDATE images SET subject = ? WHERE id = ?",
                      store_image_subject(workspace, hasher, row.integer(0), row.text(1), dicom), key);
    }
    link_people(workspace);
}

std::vector<IdHolder> holders_of(Workspace& workspace, const IdHasher& hasher, std::string_view id) {
    std::vector<IdHolder> holders;
    for (auto rows = workspace.query(
             "SELECT person, hospital, authority, min(position) = 0 FROM subject_ids JOIN subjects ON id = subject"
             " WHERE key IN (?, ?) AND (SELECT patient_id != '' FROM people WHERE id = person) GROUP BY 1, 2, 3",
             hasher.key_of(id), hasher.spelling_of(id));
         rows.next();) {
        holders.push_back({rows.integer(0), rows.integer(1), rows.text(2), rows.integer(3) != 0});
    }
    return holders;
}

std::vector<std::pair<NoteKey, std::int64_t>> notes_of(Workspace& workspace, PersonKey person) {
    std::vector<std::pair<NoteKey, std::int64_t>> notes;
    for (auto rows = workspace.query(
             "SELECT n.id, n.hospital FROM subjects s JOIN notes n ON subject = s.id WHERE person = ? ORDER BY 1",
             person);
         rows.next();) {
        notes.emplace_back(rows.integer(0), rows.integer(1));
    }
    return notes;
}

std::vector<std::int64_t> images_of(Workspace& workspace, PersonKey person) {
    return workspace.integers("SELECT i.id FROM subjects s JOIN images i ON subject = s.id WHERE person = ? ORDER BY 1",
                              person);
}

std::map<Person, std::string> names_of_people(Workspace& workspace) {
    std::map<Person, std::string> names;
    for (auto rows = workspace.query(
             "SELECT h.name, p.patient_id, p.namesake, s.name FROM subjects s JOIN people p ON p.id = s.person"
             " JOIN hospitals h ON h.id = p.hospital WHERE s.name != '' ORDER BY s.id");
         rows.next();) {
        names[{rows.text(0), rows.text(1), static_cast<int>(rows.integer(2))}] = rows.text(3);
    }
    return names;
}

std::vector<std::string> names_of_patient(Workspace& workspace, NoteKey note) {
    std::vector<std::string> names;
    for (auto rows =
             workspace.query("SELECT DISTINCT named.name FROM notes n JOIN subjects s ON s.id = n.subject"
                             " JOIN subjects named ON named.person = s.person WHERE n.id = ? AND named.name != ''",
                             note);
         rows.next();) {
        names.push_back(rows.text(0));
    }
    return names;
}

std::vector<NoteKey> notes_newly_named(Workspace& workspace, std::int64_t import) {
    return workspace.integers(
        "SELECT DISTINCT n.id FROM subjects named JOIN subjects s ON s.person = named.person"
        " JOIN notes n ON n.subject = s.id WHERE named.name != '' AND ?1 IN (named.named_by, n.import) ORDER BY 1",
        import);
}

std::optional<PersonKey> person_of_note(Workspace& workspace, NoteKey note) {
    return workspace.integer("SELECT person FROM notes n JOIN subjects s ON s.id = subject WHERE n.id = ?", note);
}

std::optional<PersonKey> person_of_image(Workspace& workspace, std::int64_t image) {
    return workspace.integer("SELECT person FROM images i JOIN subjects s ON s.id = subject WHERE i.id = ?", image);
}

PatientCounts count_patients(Workspace& workspace) {
    return count_in(workspace, fmt::format("SELECT subject, hospital FROM notes WHERE status != {}",
                                           std::to_underlying(NoteStatus::opted_out)));
}

PatientCounts count_image_patients(Workspace& workspace) {
    return count_in(workspace, "SELECT subject, hospital FROM images WHERE NOT is_opted_out");
}

} // namespace fcm
