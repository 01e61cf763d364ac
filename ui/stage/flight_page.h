#pragma once

#include "ui/shared/page.h"
#include "ui/shared/widgets.h"
#include "ui/stage/world_map.h"

class QVariantAnimation;

namespace fcm::ui {

/// Rehearses the study, and replays its messages on a map.
class FlightPage : public Page {
    Q_OBJECT

public:
    explicit FlightPage(Session& session);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void show_moment(double share);

    Job* job_;
    WorldMap* map_;
    Tile* round_;
    Tile* score_;
    Tile* epsilon_;
    Tile* traffic_;
    QVariantAnimation* clock_;
    RunResult run_;
};

} // namespace fcm::ui
