#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/workspace/trial_store.h"
#include "ui/shared/session.h"

class QWidget;

namespace fcm::ui {

/// One patient's notes, codes and values. `find` runs off the window's thread.
void open_timeline(Session& session, QWidget* parent, const std::function<PatientRecords(Workspace&)>& find);

QString name_of(FactKind kind);

} // namespace fcm::ui
