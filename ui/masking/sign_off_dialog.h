#pragma once

#include "core/workflows/reviewing/review.h"
#include "ui/shared/session.h"

namespace fcm::ui {

struct SignOffSteps {
    /// The sample is ready to be read at this level.
    std::function<void(int level)> read_sample;
    /// With the edit that undoes it.
    std::function<void(ReviewEdit)> signed_off;
};

/// Draws a sample or, if there is one, shows what it proves and offers to sign the batch off.
void open_sign_off_dialog(Session& session, QWidget* parent, int level, const SignOffSteps& steps);

} // namespace fcm::ui
