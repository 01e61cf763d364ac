#include "core/workspace/confirmations.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"

namespace fcm {
namespace {

constexpr std::string_view separate_ids_key = "separate_ids_until";

std::string some_of(const std::vector<std::string>& names) {
    constexpr std::size_t most_listed = 8;
    return join(names | std::views::take(most_listed), ", ") +
           (names.size() > most_listed ? fmt::format(" and {} more", names.size() - most_listed) : "");
}

std::vector<std::string> texts_of(Rows rows) {
    std::vector<std::string> texts;
    while (rows.next()) {
        texts.push_back(rows.text(0));
    }
    return texts;
}

} // namespace

std::vector<std::string> imports_without_ids(Workspace& workspace, Records records,
                                             std::span<const std::int64_t> hospitals) {
    return texts_of(workspace.query("SELECT iif(?3, source, 'import ' || id) FROM imports WHERE holds_images = ?1 AND "
                                    "added > 0 AND id IN (SELECT import FROM unidentified"
                                    " WHERE ?2 = '[]' OR hospital IN (SELECT value FROM json_each(?2))) ORDER BY id",
                                    records == Records::images, nlohmann::json(hospitals).dump(),
                                    has_duty(workspace.user(), Duty::read_notes)));
}

void require_whole_patients(Workspace& workspace, Records records, std::span<const std::int64_t> hospitals) {
    if (const auto sources = imports_without_ids(workspace, records, hospitals); !sources.empty()) {
        throw Error(fmt::format(
            "Some {0}s from {1} have no patient id, so ε would protect a {0} and not a person. Erase that import and "
            "import it again, naming the column of patient ids. Or, if no two of them are of the same person, confirm "
            "that on the Privacy page. The command is `fedclimask confirm WORKSPACE --each-{0}-a-patient`. Nothing was "
            "spent.",
            records == Records::images ? "image" : "note", some_of(sources)));
    }
}

void confirm_a_patient_each(Workspace& workspace, Records records) {
    require_officer(workspace, "stating that each record is of another patient");
    Transaction transaction(workspace);
    if (workspace.run("DELETE FROM unidentified WHERE import IN (SELECT id FROM imports WHERE holds_images = ?)",
                      records == Records::images) > 0) {
        record_event(workspace, "confirmation",
                     {{"that", records == Records::images ? "each image without an id is of another patient"
                                                          : "each note without an id is of another patient"}});
    }
    transaction.commit();
}

std::vector<std::string> unconfirmed_names(Workspace& workspace) {
    return texts_of(workspace.query(
        "SELECT name FROM hospitals h WHERE NOT is_confirmed AND note_count + image_count + fact_count > 0"
        " AND (name != ?2 OR (SELECT count(*) FROM hospitals WHERE note_count + image_count + fact_count > 0) > 1)"
        " AND (SELECT count(*) FROM (SELECT DISTINCT ifnull(person, -n.id) FROM notes n LEFT JOIN "
        "subjects s ON s.id = subject"
        " WHERE n.hospital = h.id LIMIT ?1)) < ?1"
        " AND (SELECT count(*) FROM (SELECT DISTINCT ifnull(person, -i.id) FROM images i LEFT JOIN "
        "subjects s ON s.id = subject"
        " WHERE i.hospital = h.id LIMIT ?1)) < ?1"
        " AND (SELECT count(*) FROM (SELECT DISTINCT person FROM subjects s"
        " WHERE s.hospital = h.id AND s.fact_count > 0 LIMIT ?1)) < ?1 ORDER BY id",
        patients_behind_a_name, default_hospital));
}

void require_confirmed_names(Workspace& workspace) {
    if (const auto names = unconfirmed_names(workspace); !names.empty()) {
        throw Error(fmt::format(
            "Hospitals' names leave with the results, and these came from the records of fewer than {} patients: {}. "
            "If they are not hospitals, erase that import and import it again, naming the hospital. If they are, "
            "confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing "
            "was released.",
            patients_behind_a_name, some_of(names)));
    }
}

void confirm_names(Workspace& workspace) {
    require_officer(workspace, "stating that the hospitals' names may be shared");
    Transaction transaction(workspace);
    if (workspace.run("UPDATE hospitals SET is_confirmed = 1 WHERE NOT is_confirmed AND note_count + image_count + "
                      "fact_count > 0") > 0) {
        record_event(workspace, "confirmation", {{"that", "the hospitals' names are those of hospitals"}});
    }
    transaction.commit();
}

SharedIds shared_ids(Workspace& workspace) {
    const bool is_confirmed =
        workspace
            .integer("SELECT 1 FROM settings WHERE key = ? AND value >= (SELECT max(id) FROM hospitals)",
                     separate_ids_key)
            .has_value();
    return is_confirmed ? SharedIds::other_people : SharedIds::one_person;
}

bool are_shared_ids_settled(Workspace& workspace) {
    return shared_ids(workspace) == SharedIds::other_people ||
           workspace.integer("SELECT 1 FROM settings WHERE key = ? AND CAST(value AS INTEGER) = 0", separate_ids_key);
}

void confirm_shared_ids(Workspace& workspace, SharedIds meaning) {
    if (meaning == SharedIds::other_people) {
        require_officer(workspace, "stating that a shared id is of other people");
    }
    store_shared_ids(workspace, meaning);
}

void store_shared_ids(Workspace& workspace, SharedIds meaning) {
    const bool are_separate = meaning == SharedIds::other_people;
    Transaction transaction(workspace);
    workspace.run("INSERT OR REPLACE INTO settings SELECT ?, iif(?, ifnull(max(id), 0), 0) FROM hospitals",
                  separate_ids_key, are_separate);
    workspace.run("DELETE FROM settings WHERE key = 'separate_budgets_until' AND NOT ?", are_separate);
    record_event(workspace, "confirmation",
                 {{"that", are_separate ? "an id at several hospitals is of several people"
                                        : "an id at several hospitals is of one person"}});
    transaction.commit();
}

} // namespace fcm
