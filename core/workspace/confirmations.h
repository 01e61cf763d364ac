#pragma once

#include "core/federation/cohort.h"
#include "core/workspace/workspace.h"

// What a release rests on, and only a person can know. Each confirmation is logged.

namespace fcm {

enum class Records : bool { notes, images };

inline Records records_of(const Study& study) { return study.uses_images() ? Records::images : Records::notes; }

/// The sources of the imports that have records without a patient id. ε would protect each such record, and not its
/// patient. `hospitals` are keys; none stands for all.
std::vector<std::string> imports_without_ids(Workspace& workspace, Records records,
                                             std::span<const std::int64_t> hospitals = {});
/// Throws Error, saying what to do, if there are any.
void require_whole_patients(Workspace& workspace, Records records, std::span<const std::int64_t> hospitals = {});
/// That no two of those records are of the same person. It holds for the imports so far.
void confirm_a_patient_each(Workspace& workspace, Records records);

/// A name that came from the records of fewer patients than this may be something else about them: "left breast".
inline constexpr int patients_behind_a_name = 10;

/// Of such hospitals, unless someone has typed or confirmed them.
std::vector<std::string> unconfirmed_names(Workspace& workspace);
/// Throws Error, saying what to do, if there are any.
void require_confirmed_names(Workspace& workspace);
void confirm_names(Workspace& workspace);

SharedIds shared_ids(Workspace& workspace);
/// Whether someone has said which it is.
bool are_shared_ids_settled(Workspace& workspace);
/// It holds until another hospital is imported.
void confirm_shared_ids(Workspace& workspace, SharedIds meaning);

/// The same for an officer who has been checked already.
void store_shared_ids(Workspace& workspace, SharedIds meaning);

} // namespace fcm
