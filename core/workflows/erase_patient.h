#pragma once

#include "core/workflows/project.h"
#include "core/workspace/images.h"

namespace fcm {

struct Patient {
    std::string hospital;
    std::vector<NoteKey> notes;
    std::vector<ImageKey> images;
};

/// By patient id, in any letter case and without leading zeros. A note that has none is a patient, under its own id.
/// Throws Error if nobody has the id, or if `hospital` is empty and several hospitals use it.
Patient find_patient(Workspace& workspace, std::string_view id, std::string_view hospital);

/// Also serves where the id was only in a DICOM file, and so cannot be shown.
Patient patient_of_image(Workspace& workspace, ImageKey key);

struct Erasure {
    std::int64_t notes = 0;
    std::int64_t images = 0;
    std::int64_t rehearsals = 0;
};

/// Erases the notes, the images and what was derived from them, saved rehearsals included, and then rewrites the file
/// so that no freed page keeps a trace. What the ledger has charged stays.
Erasure erase_patient(Project& project, const Patient& patient, const Progress& progress = {});

} // namespace fcm
