#pragma once

#include "ui/shared/session.h"

namespace fcm::ui {

/// Each import, what it skipped and why, and a way to erase it.
void open_sources_dialog(Session& session, QWidget* parent);

/// `hospital` is empty for all.
void ask_for_labels(Session& session, QWidget* parent, const QString& hospital);
void ask_for_opt_outs(Session& session, QWidget* parent);
/// By an id, for their timeline or to erase them. A patient may have coded facts and no note.
void ask_for_patient(Session& session, QWidget* parent);
/// The patient of this note.
void ask_to_erase_patient(Session& session, QWidget* parent, NoteKey key);
void ask_to_erase_patient_of_image(Session& session, QWidget* parent, std::int64_t key);

} // namespace fcm::ui
