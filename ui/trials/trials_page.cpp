#include "ui/trials/trials_page.h"

#include "core/base/files.h"
#include "core/base/output_file.h"
#include "ui/trials/candidates_tab.h"
#include "ui/trials/criteria_tab.h"
#include "ui/trials/feasibility_tab.h"
#include "ui/trials/funnel_tab.h"
#include "ui/trials/masking_cost_tab.h"
#include "ui/trials/model_tab.h"
#include "ui/trials/trial_dialogs.h"

#include <QStackedWidget>
#include <QUndoStack>

namespace fcm::ui {
namespace {

constexpr int criteria_tab = 1;

} // namespace

TrialsPage::TrialsPage(Session& session)
    : Page(session, "trials", tr("Trials")), desk_(new TrialDesk(session, this)),
      trials_(make_combo("trial", tr("Trial"))), title_(make_label({}, "muted")), stack_(new QStackedWidget),
      tabs_(new QTabWidget) {
    // New rules are to be read before the candidates are.
    const TrialAdded added = [this](TrialKey key) {
        open_trial(key);
        tabs_->setCurrentIndex(criteria_tab);
    };
    QAction* import = add_action("import_trials", tr("Add trials from files…"), {},
                                 [=, this] { ask_for_trial_files(this->session(), this, added); });
    QAction* paste = add_action("paste_trial", tr("Paste a trial's criteria…"), {Qt::CTRL | Qt::Key_T},
                                [=, this] { ask_for_pasted_trial(this->session(), this, added); });
    title_->setObjectName("trial_heading");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    trials_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    trials_->setMinimumContentsLength(14);
    header()->insertSpacing(1, 8);
    header()->insertWidget(2, trials_);
    header()->insertWidget(3, title_, 1);
    add_action("show_candidates", tr("Show the candidates"), {}, [this] { tabs_->setCurrentWidget(candidates_); });
    header()->addWidget(make_menu_button(tr("Add a trial"), {import, paste}));
    add_trial_actions();
    add_tabs();
    stack_->addWidget(make_invitation(import, paste));
    stack_->addWidget(tabs_);
    body()->addWidget(stack_, 1);

    connect(trials_, &QComboBox::activated, this,
            [this] { this->session().attempt([this] { open_trial(trials_->currentData().toLongLong()); }); });
    connect(desk_, &TrialDesk::trial_changed, this, &TrialsPage::show_trial);
    connect(&session, &Session::review_changed, this, &TrialsPage::mark_stale);
}

QAction* TrialsPage::add_trial_action(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                                      const std::function<void()>& action) {
    trial_actions_ << add_action(name, text, keys, action);
    return trial_actions_.back();
}

void TrialsPage::add_trial_actions() {
    QAction* rename = add_trial_action("rename_trial", tr("Rename the trial…"), {Qt::Key_F2},
                                       [this] { ask_to_rename_trial(*desk_, this); });
    QAction* save = add_trial_action("save_trial", tr("Save the trial for another hospital…"), {}, [this] {
        pick_new_file(this, tr("Save the criteria and their rules"), "trial", tr("JSON (*.json)"),
                      [this](const std::filesystem::path& file) {
                          session().attempt([&] {
                              write_file(file, trial_to_json(desk_->trial()) + '\n',
                                         {"a saved trial", "{", "fedclimask_trial"});
                          });
                      });
    });
    QAction* remove = add_trial_action("remove_trial", tr("Remove the trial…"), {}, [this] {
        confirm(this, tr("Remove the trial?"),
                tr("%1 goes, with its rules, its counts and every decision on its candidates.")
                    .arg(qt(desk_->trial().name)),
                tr("Remove"), [this] {
                    session().attempt([this] {
                        remove_trial(session().project().workspace(), desk_->key());
                        open_trial(0);
                    });
                });
    });
    QAction* export_list =
        add_trial_action("export_candidates", tr("Export the list…"), {Qt::CTRL | Qt::Key_E},
                         [this] { ask_to_export_candidates(*desk_, this, candidates_->hospital()); });
    QUndoStack* history = desk_->history();
    QAction* undo = add_action("undo_trial", tr("Undo"), {QKeySequence::Undo}, [history] { history->undo(); });
    QAction* redo = add_action("redo_trial", tr("Redo"), QKeySequence::keyBindings(QKeySequence::Redo),
                               [history] { history->redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    header()->addWidget(make_menu_button(tr("More"), {undo, redo, rename, save, remove}));
    header()->addWidget(make_button(export_list));
}

void TrialsPage::add_tabs() {
    QAction* confirm = add_action("confirm_candidate", tr("Confirm the patient"), {Qt::Key_C},
                                  [this] { candidates_->choose(Choice::confirmed); });
    QAction* reject = add_action("reject_candidate", tr("Reject the patient…"), {Qt::Key_X},
                                 [this] { candidates_->choose(Choice::rejected); });
    QAction* timeline = add_trial_action("candidate_timeline", tr("Show the patient's timeline…"),
                                         {Qt::CTRL | Qt::Key_L}, [this] { candidates_->show_timeline(); });
    QAction* seen = add_trial_action("mark_seen", tr("Mark as seen"), {}, [this] { desk_->mark_seen(); });
    candidates_ = new CandidatesTab(*desk_, confirm, reject, timeline, seen);
    QAction* edit = add_trial_action("edit_criterion", tr("Edit the criterion…"), {Qt::Key_E},
                                     [this] { criteria_->edit_criterion(); });
    QAction* add = add_trial_action("add_criterion", tr("Add a criterion…"), {}, [this] {
        tabs_->setCurrentIndex(criteria_tab);
        criteria_->add_criterion();
    });
    QAction* remove =
        add_trial_action("remove_criterion", tr("Remove the criterion"), {}, [this] { criteria_->remove_criterion(); });
    criteria_ = new CriteriaTab(*desk_, edit, add, remove);
    const auto padded = [](QWidget* card) {
        auto* tab = new QWidget;
        (new QVBoxLayout(tab))->addWidget(card);
        tab->layout()->setContentsMargins(0, 8, 0, 0);
        return tab;
    };
    auto* model = new ModelTab(*desk_);

    tabs_->setObjectName("trial_tabs");
    tabs_->addTab(candidates_, tr("Candidates"));
    tabs_->addTab(padded(criteria_), tr("Criteria"));
    tabs_->addTab(padded(new FunnelTab(*desk_)), tr("Funnel"));
    tabs_->addTab(new MaskingCostTab(*desk_), tr("What masking costs"));
    tabs_->addTab(new FeasibilityTab(*desk_), tr("Feasibility"));
    tabs_->addTab(model, tr("Eligibility model"));
    setFocusProxy(candidates_);
    connect(model, &ModelTab::ranking_requested, this, [this](const QString& hospital) {
        tabs_->setCurrentWidget(candidates_);
        candidates_->rank_by_model(hospital);
    });
}

QWidget* TrialsPage::make_invitation(QAction* import, QAction* paste) {
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(make_button(paste, "primary"));
    buttons->addWidget(make_button(import));
    buttons->addStretch();
    auto* card = new Card;
    card->setObjectName("no_trials");
    card->body()->setSpacing(12);
    card->body()->addStretch();
    for (QLabel* line :
         {make_paragraph(tr("Who may be eligible for your trial?"), "title"),
          make_paragraph(tr("Paste its criteria, or add a study as ClinicalTrials.gov saves it in JSON.\n"
                            "Each criterion becomes a rule that you can read and change."),
                         "muted")}) {
        line->setAlignment(Qt::AlignCenter);
        card->body()->addWidget(line);
    }
    card->body()->addLayout(buttons);
    card->body()->addStretch();
    return card;
}

void TrialsPage::refresh() {
    const bool may_read = has_duty(session().user(), Duty::read_notes);
    // The first and the last list patients.
    for (const int tab : {0, tabs_->count() - 1}) {
        tabs_->setTabVisible(tab, may_read);
    }
    findChild<QAction*>("show_candidates")->setVisible(may_read);
    open_trial(desk_->key());
}

void TrialsPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    // The Training page may have saved a model meanwhile.
    session().attempt([this] { desk_->follow_model(); });
}

void TrialsPage::open_trial(TrialKey key) {
    const auto all = list_trials(session().project().workspace());
    const TrialKey first = all.empty() ? 0 : all.front().key;
    desk_->open(std::ranges::contains(all, key, &TrialRecord::key) ? key : first);
}

void TrialsPage::show_trial() {
    const bool has_trial = desk_->key() != 0;
    if (has_trial && has_duty(session().user(), Duty::read_notes)) {
        session().attempt([this] { session().note_reading("candidates", desk_->key()); });
    }
    trials_->clear();
    for (const auto& [key, name, title] :
         has_trial ? list_trials(session().project().workspace()) : std::vector<TrialRecord>()) {
        trials_->addItem(qt(name), qlonglong{key});
        trials_->setItemData(trials_->count() - 1, plain_tooltip(qt(title)), Qt::ToolTipRole);
    }
    trials_->setCurrentIndex(trials_->findData(qlonglong{desk_->key()}));
    trials_->setVisible(has_trial);
    title_->setText(qt(desk_->trial().title).simplified());
    title_->setToolTip(plain_tooltip(title_->text()));
    stack_->setCurrentIndex(has_trial ? 1 : 0);
    for (QAction* action : std::as_const(trial_actions_)) {
        action->setEnabled(has_trial);
    }
}

} // namespace fcm::ui
