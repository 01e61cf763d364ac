#pragma once

#include "core/workflows/opening/project.h"
#include "core/workspace/images.h"

namespace fcm {

/// All that a workspace has of one person.
struct Patient {
    std::string hospital; ///< Or several, with "and"
    std::vector<NoteKey> notes;
    std::vector<ImageKey> images;
    std::vector<std::int64_t> charts;
};

/// By any of their ids. If nobody has it, by the id of a note without a patient. Throws Error if it is nobody's, or if
/// `hospital` and `authority`, which may be empty, leave more than one person.
Patient find_patient(Workspace& workspace, std::string_view id, std::string_view hospital,
                     std::string_view authority = {});

Patient patient_of_note(Workspace& workspace, NoteKey key);
Patient patient_of_image(Workspace& workspace, ImageKey key);

struct Erasure {
    std::int64_t notes = 0;
    std::int64_t images = 0;
    std::int64_t facts = 0;
    std::int64_t rehearsals = 0;
    /// Notes without a patient id, such as letters, that mention one of the patient's. They may be a relative's, so
    /// they stay.
    std::int64_t mentions_left = 0;
    /// Why the file could not be rewritten afterwards, so that traces may remain. Empty if it was.
    std::string unfinished;
};

/// Both erase the notes, the images, the coded facts and what was derived from them, saved rehearsals included, and
/// then rewrite the file so that no freed page keeps a trace. What the ledger has charged stays.
Erasure erase_patient(Project& project, const Patient& patient, const Progress& progress = {});
Erasure erase_import(Project& project, std::int64_t import_key, const Progress& progress = {});

/// Rewrites the file if an erasure still calls for that. Returns why it cannot, or nothing.
std::string finish_erasure(Workspace& workspace);

} // namespace fcm
