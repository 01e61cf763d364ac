#pragma once

#include "ui/shared/form_dialog.h"
#include "ui/shared/widgets.h"
#include "ui/trials/trial_desk.h"

#include <QPlainTextEdit>

namespace fcm::ui {

QPlainTextEdit* make_text_box(const QString& name, const QString& accessible_name, const QString& text = {});

using TrialAdded = std::function<void(TrialKey first)>;

void ask_for_trial_files(Session& session, QWidget* parent, const TrialAdded& added);
void ask_for_pasted_trial(Session& session, QWidget* parent, const TrialAdded& added);
void ask_to_rename_trial(TrialDesk& desk, QWidget* parent);
/// `hospital` is empty for all.
void ask_to_export_candidates(TrialDesk& desk, QWidget* parent, const std::string& hospital);

/// Offers the criteria that are open or against the patient, and the usual reasons. Any other can be typed.
void ask_why_rejected(const Trial& trial, const ScreenedPatient& patient, QWidget* parent,
                      const std::function<void(const std::string&)>& reject);

} // namespace fcm::ui
