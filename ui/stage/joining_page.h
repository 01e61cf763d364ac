#pragma once

#include "ui/shared/page.h"
#include "ui/shared/widgets.h"
#include "ui/stage/pair_grid.h"

namespace fcm::ui {

/// The small hospital's model before and after it joins.
class JoiningPage : public Page {
    Q_OBJECT

public:
    explicit JoiningPage(Session& session);

protected:
    void refresh() override;

private:
    Job* job_;
    Tile* alone_;
    Tile* joined_;
    QLabel* gain_;
    PairGrid* alone_pairs_;
    PairGrid* joined_pairs_;
};

} // namespace fcm::ui
