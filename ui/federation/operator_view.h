#pragma once

#include "ui/federation/hub_link.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

/// The federation's members and runs, as its hub tells an operator.
class OperatorView : public QWidget {
    Q_OBJECT
public:
    explicit OperatorView(Session& session);

private:
    QPushButton* add_button(QBoxLayout* row, const QString& name, const QString& text,
                            const std::function<void()>& action);
    void show_status();
    void show_choices();
    [[nodiscard]] const RunStatus* selected_run() const;
    /// Then says `done` in the status bar.
    void order(const std::function<void(Operator&)>& work, const QString& done);

    Session* session_;
    HubLink* link_;
    Job* job_;
    FederationStatus shown_;
    std::array<Tile*, 4> tiles_;
    QLabel* fault_;
    QTableWidget* members_;
    QTableWidget* runs_;
    QLabel* run_note_;
    QLabel* fingerprint_;
    QPushButton* revoke_ = nullptr;
    QPushButton* follow_ = nullptr;
    QPushButton* start_ = nullptr;
    QPushButton* stop_ = nullptr;
};

/// Whom a run waits for, and each site's reason.
QString run_news(const RunStatus& run);

} // namespace fcm::ui
