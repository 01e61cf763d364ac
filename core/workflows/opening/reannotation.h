#pragma once

#include "core/annotation/annotator.h"
#include "core/base/pipeline.h"
#include "core/base/progress.h"
#include "core/workspace/notes.h"

namespace fcm {

/// Finds the spans of stored notes again, and saves them. The caller brings the notes' statuses up to date.
class Reannotation {
public:
    /// All three must outlive it.
    Reannotation(Workspace& workspace, const Annotator& annotator, const Progress& progress);

    void push(StoredNote stored);
    void finish() { pipeline_.finish(); }

private:
    Pipeline<StoredNote, Annotation> pipeline_;
};

/// Makes known to the note what other records call its patient, such as a table of patients. False if that is no news.
bool add_patient_names(Workspace& workspace, StoredNote& stored);

} // namespace fcm
