#pragma once

#include "ui/masking/level_panes.h"
#include "ui/shared/page.h"

class QTableWidget;

namespace fcm::ui {

/// The same facts in three languages, masked, and the concepts that they share.
class OneFactPage : public Page {
    Q_OBJECT

public:
    explicit OneFactPage(Session& session);

protected:
    void refresh() override;

private:
    Job* job_;
    LevelPanes* panes_;
    QTableWidget* concepts_;
};

} // namespace fcm::ui
