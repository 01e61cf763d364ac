#pragma once

#include "ui/shared/page.h"

namespace fcm::ui {

/// What the tour sets out to predict, and what each hospital has to learn it from.
class QuestionPage : public Page {
    Q_OBJECT

public:
    explicit QuestionPage(Session& session);

protected:
    void refresh() override;

private:
    Job* job_;
    QHBoxLayout* cards_;
};

} // namespace fcm::ui
