#pragma once

#include "ui/shared/session.h"

#include <QTemporaryDir>

// Presenting is a program run of its own. So it can scale the whole window, and has no way to a real workspace.

namespace fcm::ui {

/// A new demo, which goes with this object, and leaves nothing behind.
class StageDemo {
public:
    StageDemo() = default;
    StageDemo(const StageDemo&) = delete;
    StageDemo& operator=(const StageDemo&) = delete;
    ~StageDemo();

    void open_in(Session& session);

private:
    QTemporaryDir folder_;
    std::shared_ptr<std::filesystem::path> anchor_ = std::make_shared<std::filesystem::path>();
};

/// The scale at which a window that was laid out for 1280×720 fills a screen of this size.
double stage_scale(const QSize& screen);

/// Starts presenting on the screen of `window`, which it takes out of the audience's sight.
void start_presenting(QWidget* window);

} // namespace fcm::ui
