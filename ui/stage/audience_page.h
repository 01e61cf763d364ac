#pragma once

#include "ui/masking/level_panes.h"
#include "ui/shared/page.h"

class QPlainTextEdit;

namespace fcm::ui {

/// Someone types a note, and sees the four levels as they type. The note is only ever in memory, and is forgotten
/// when the page goes out of view.
class AudiencePage : public Page {
    Q_OBJECT

public:
    explicit AudiencePage(Session& session);

protected:
    void refresh() override { mask(); }
    void hideEvent(QHideEvent* event) override;

private:
    void mask();

    Job* job_;
    QPlainTextEdit* editor_;
    LevelPanes* panes_;
};

} // namespace fcm::ui
