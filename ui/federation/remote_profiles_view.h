#pragma once

#include "ui/federation/hub_link.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

/// The noised profiles that the federation's sites have paid for.
class RemoteProfilesView : public QWidget {
    Q_OBJECT
public:
    explicit RemoteProfilesView(Session& session);

private:
    void show_profiles();
    void ask_for_profiles();

    Session* session_;
    Job* job_;
    QTableWidget* table_;
};

} // namespace fcm::ui
