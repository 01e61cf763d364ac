#pragma once

#include "core/records/note.h"
#include "core/workspace/workspace.h"

// Whom a workspace's notes, images and coded facts are about. Whatever changes it needs a transaction.

namespace fcm {

using SubjectKey = std::int64_t;
using PersonKey = std::int64_t;

/// Keyed hashes of ids, by which the workspace knows them.
class IdHasher {
public:
    explicit IdHasher(Workspace& workspace) : secret_(workspace.pseudonym_key()) {}

    /// Of patient_key. Empty for what stands for no id.
    [[nodiscard]] std::string key_of(std::string_view id) const;
    /// Of patient_spelling: all that release 0.1.0 kept of an id in a DICOM file.
    [[nodiscard]] std::string spelling_of(std::string_view id) const;
    /// With a hash for each id, the name and the birth date.
    [[nodiscard]] Subject hashed(Subject subject) const;

private:
    std::string secret_;
};

/// `hashed` is from IdHasher. `main_id` names the person, if this turns out to be their first record. None without ids.
std::optional<SubjectKey> store_subject(Workspace& workspace, std::int64_t hospital, const Subject& hashed,
                                        std::string_view main_id);
/// The first hospital of each person whom a record with no hospital may be about: those whose records say just the
/// same, or else those who have its id.
std::vector<std::int64_t> hospitals_of_subject(Workspace& workspace, const Subject& hashed);
/// Of an image, from the id in its list and the hashed ones in its file.
std::optional<SubjectKey> store_image_subject(Workspace& workspace, const IdHasher& hasher, std::int64_t hospital,
                                              const std::string& listed_id, std::vector<PatientId> hashed_dicom_ids);

/// After records have come or gone: forgets the ids that no record has, and works out who is one person. People keep
/// their names, and so their pseudonyms. Where two turn out to be one, the earlier's stays.
void link_people(Workspace& workspace);

/// For a workspace from before version 3.
void give_older_records_subjects(Workspace& workspace);

struct IdHolder {
    PersonKey person = 0;
    std::int64_t hospital = 0; ///< Of the records that have the id
    std::string authority;     ///< Empty for the hospital's own
    bool is_main_id = false;
};

/// Everyone who has the id, from whichever authority, with an entry for each hospital and authority.
std::vector<IdHolder> holders_of(Workspace& workspace, const IdHasher& hasher, std::string_view id);

/// Each with its hospital's key.
std::vector<std::pair<NoteKey, std::int64_t>> notes_of(Workspace& workspace, PersonKey person);
std::vector<std::int64_t> images_of(Workspace& workspace, PersonKey person);
/// As their latest record that has one gives it.
std::map<Person, std::string> names_of_people(Workspace& workspace);
/// All that any record gives for the patient of a note.
std::vector<std::string> names_of_patient(Workspace& workspace, NoteKey note);
/// Those of patients with a name, where the note or the name is of that import.
std::vector<NoteKey> notes_newly_named(Workspace& workspace, std::int64_t import);
std::optional<PersonKey> person_of_note(Workspace& workspace, NoteKey note);
std::optional<PersonKey> person_of_image(Workspace& workspace, std::int64_t image);

/// Without those who opted out. A record without a patient id counts as a patient.
struct PatientCounts {
    std::int64_t patients = 0;
    std::int64_t notes = 0; ///< Or images
    std::int64_t notes_without_id = 0;
    std::int64_t repeated_ids = 0;    ///< Uses of an id beyond its first, at another hospital or by another person
    std::int64_t repeated_people = 0; ///< Those of them that are known to be of one person
};
PatientCounts count_patients(Workspace& workspace);
PatientCounts count_image_patients(Workspace& workspace);

} // namespace fcm
