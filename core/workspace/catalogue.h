#pragma once

#include "core/workspace/notes.h"
#include "core/workspace/people.h"

// What a workspace holds, and finding notes in it.

namespace fcm {

inline constexpr std::string_view default_hospital = "My hospital";

struct HospitalRecord {
    std::int64_t key = 0;
    std::string uid; ///< Permanent
    std::string name;
    std::int64_t notes = 0;
};

struct LabelRecord {
    std::int64_t key = 0;
    std::string name;
    std::int64_t notes = 0;
};

/// Those that have notes, in the order of their first import.
std::vector<HospitalRecord> list_hospitals(Workspace& workspace);
/// The same, with those that have only coded facts.
std::vector<HospitalRecord> list_screened_hospitals(Workspace& workspace);
/// Of every hospital, by name.
std::map<std::string, std::string> hospital_uids(Workspace& workspace);
/// The commonest first.
std::vector<LabelRecord> list_labels(Workspace& workspace);
/// Throws Error if no hospital has that name.
std::int64_t find_hospital(Workspace& workspace, std::string_view name);
void rename_hospital(Workspace& workspace, std::string_view name, std::string_view new_name);

std::int64_t count_notes(Workspace& workspace);
/// Indexed by NoteStatus.
std::array<std::int64_t, note_status_names.size()> count_by_status(Workspace& workspace);

struct NoteFilter {
    /// Words that must all occur. "Quoted words" are a phrase, and a final * is any ending. A whole note or patient
    /// id matches too.
    std::string search;
    std::optional<std::int64_t> hospital;
    std::optional<std::int64_t> label;
    std::optional<NoteStatus> status;
    bool is_in_sample = false;
};

/// Up to `limit` matching notes that follow `after`, in the order of import.
std::vector<NoteKey> find_notes(Workspace& workspace, const NoteFilter& filter, NoteKey after, std::int64_t limit);

enum class NoteOrder : std::uint8_t { note_id, patient, hospital, date, status, doubt };

/// The first `limit` matching notes; all of them for a negative limit.
std::vector<NoteKey> sort_notes(Workspace& workspace, const NoteFilter& filter, NoteOrder order, bool is_descending,
                                std::int64_t limit = -1);

struct NoteWithoutPatient {
    NoteKey key = 0;
    std::string hospital;
    std::string id; ///< Or else where it came from
};
/// At one hospital, or with 0 at all.
std::vector<NoteWithoutPatient> notes_without_patient(Workspace& workspace, std::int64_t hospital = 0);

std::vector<std::string> hospitals_of_person(Workspace& workspace, std::int64_t person);

/// Of the notes whose patients have not opted out.
std::int64_t note_text_bytes(Workspace& workspace);

} // namespace fcm
