#pragma once

#include "core/workflows/charts/timeline.h"
#include "ui/shared/session.h"
#include "ui/shared/widgets.h"

class QCheckBox;
class QLineEdit;

namespace fcm::ui {

/// The coded facts' codes, with what each has linked to.
class CodesView : public Card {
    Q_OBJECT

public:
    explicit CodesView(Session& session);

    /// It reads them again when it is next shown.
    void mark_stale();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void list_codes();

    Session* session_;
    Job* job_;
    bool is_stale_ = true;
    std::vector<CodeUse> uses_;
    QLineEdit* search_;
    QCheckBox* only_unlinked_;
    QTableWidget* table_;
    QLabel* count_;
};

} // namespace fcm::ui
