#pragma once

#include "core/records/demo/demo_cohort.h"

#include "ui/shared/session.h"

namespace fcm::ui {

inline constexpr std::string_view workspace_ending = ".fcm";

/// Where the demo, and workspaces that the user has not placed, are kept. It is made on demand.
std::filesystem::path workspace_folder();
/// A name in that folder that no file has yet.
std::filesystem::path unused_workspace_path();

/// The latest first, and only those that still exist.
QStringList recent_workspaces();
void remember_workspace(const QString& path);

void open_demo(Session& session, Demo demo);
void ask_to_open_workspace(Session& session, QWidget* parent);
void ask_for_new_workspace(Session& session, QWidget* parent);

/// One workspace is opened, and anything else is offered for import.
void open_or_import(Session& session, QWidget* parent, const std::vector<std::filesystem::path>& paths);

} // namespace fcm::ui
