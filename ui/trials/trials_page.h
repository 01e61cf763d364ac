#pragma once

#include "ui/shared/page.h"
#include "ui/trials/trial_desk.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabWidget;

namespace fcm::ui {

class CandidatesTab;
class CriteriaTab;

/// Who may be eligible for a trial, and on what evidence.
class TrialsPage : public Page {
    Q_OBJECT

public:
    explicit TrialsPage(Session& session);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_invitation(QAction* import, QAction* paste);
    void add_tabs();
    void add_trial_actions();
    /// An action that needs a trial in hand.
    QAction* add_trial_action(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                              const std::function<void()>& action);
    /// The first trial, if there is none with that key.
    void open_trial(TrialKey key);
    void show_trial();

    TrialDesk* desk_;
    QComboBox* trials_;
    QLabel* title_;
    QStackedWidget* stack_;
    QTabWidget* tabs_;
    CandidatesTab* candidates_ = nullptr;
    CriteriaTab* criteria_ = nullptr;
    QList<QAction*> trial_actions_;
};

} // namespace fcm::ui
