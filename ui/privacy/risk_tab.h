#pragma once

#include "core/workflows/reviewing/masking_policy.h"
#include "ui/shared/session.h"
#include "ui/shared/widgets.h"

class QSpinBox;

namespace fcm::ui {

/// Residual risk at each level, with the riskiest notes. It is measured only while it is in sight.
class RiskTab : public QWidget {
    Q_OBJECT

public:
    explicit RiskTab(Session& session);

    void edit_policy();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Measured {
        ResidualRisk risk;
        std::map<NoteKey, std::string> note_ids;
    };

    void mark_stale();
    void measure_if_due();
    void show_levels();
    void show_notes();

    Session* session_;
    Job* job_;
    QSpinBox* known_facts_;
    QTableWidget* levels_;
    QTableWidget* notes_;
    Measured measured_;
    bool is_stale_ = true;
};

} // namespace fcm::ui
