#include "ui/privacy/privacy_page.h"

#include "core/workspace/audit_log.h"
#include "ui/privacy/confirmations.h"
#include "ui/privacy/officer_dialogs.h"
#include "ui/privacy/report_dialog.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/figure.h"
#include "ui/shared/language.h"

namespace fcm::ui {
namespace {

constexpr int listed_events = 500;

/// Gives the spare width to the column of prose.
void stretch_column(QTableWidget* table, int column) {
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

/// "from epsilon: 10, to epsilon: 6". Hashes and permanent ids are left to `log show`.
QString in_words(const std::string& details) {
    const auto json = nlohmann::json::parse(details, nullptr, false);
    if (!json.is_object()) {
        return qt(details);
    }
    QStringList parts;
    for (const auto flat = json.flatten(); const auto& [path, value] : flat.items()) {
        if (!path.starts_with("/sha256") && !path.starts_with("/hospital") && !value.is_null()) {
            parts << qt(path).replace('/', ' ').replace('_', ' ').trimmed() + ": " +
                         qt(value.is_string() ? value.get<std::string>() : value.dump());
        }
    }
    return parts.join(", ");
}

} // namespace

PrivacyPage::PrivacyPage(Session& session)
    : Page(session, "privacy", tr("Privacy")), plan_job_(session.make_job(this)), records_job_(session.make_job(this)),
      verify_job_(session.make_job(this)), report_job_(session.make_job(this)), guarantee_(new GuaranteeCard(session)),
      attack_(new LineChart("attack_chart", tr("The most that a membership attack could achieve"))),
      cost_(new CostCard(session)), risk_(new RiskTab(session)), tabs_(new QTabWidget), budgets_(new QTableWidget),
      charges_(new QTableWidget), events_(new QTableWidget), verdict_(make_paragraph()) {
    add_actions();
    auto* attack_card = new Card(tr("The most that an attack could do"));
    attack_card->body()->addWidget(attack_, 1);
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    grid->addWidget(guarantee_, 0, 0, 2, 1);
    grid->addWidget(attack_card, 0, 1);
    grid->addWidget(cost_, 0, 2);
    QWidget* records = make_records();
    grid->addWidget(records, 1, 1, 1, 2);
    // The charts keep their size, whatever the tables and the advice hold.
    for (QWidget* card : std::initializer_list<QWidget*>{attack_card, cost_, records}) {
        card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    }
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(2, 5);
    grid->setRowStretch(0, 4);
    grid->setRowStretch(1, 3);
    body()->addLayout(grid, 1);

    connect(&session, &Session::study_changed, this, &PrivacyPage::mark_stale);
    for (const auto signal : {&Session::opened, &Session::ledger_changed, &Session::review_changed}) {
        connect(&session, signal, this, [this] {
            verdict_->clear();
            mark_stale();
        });
    }
    connect(tabs_, &QTabWidget::currentChanged, this, &PrivacyPage::mark_stale);
}

void PrivacyPage::add_actions() {
    const auto officer = [this](const QString& name, const QString& text, auto ask) {
        return add_action(name, text, {}, [this, ask] { ask(session(), this); });
    };
    header()->addWidget(make_menu_button(
        tr("Officer"), {officer("set_budget", tr("Change a budget…"), ask_to_set_budget),
                        officer("approve_run", tr("Approve a real run…"), ask_to_approve_run),
                        officer("reconcile", tr("Reconcile the ledger…"), ask_to_reconcile),
                        officer("separate_patients", tr("Same ids, other people…"), ask_to_separate_patients),
                        officer("confirm_records", tr("Confirm patients and names…"), ask_to_confirm),
                        officer("set_passphrase", tr("Set the passphrase…"), ask_to_change_passphrase),
                        add_action("masking_policy", tr("Masking policy…"), {}, [this] { risk_->edit_policy(); })}));
    const auto save = [this](const QString& name, const QString& text, LineChart* chart) {
        return add_action("save_" + name, text, {},
                          [=, this] { ask_to_save_figure(session(), chart, chart->rows(), name); });
    };
    header()->addWidget(make_menu_button(tr("Save figure"), {save("attack", tr("The attack curve…"), attack_),
                                                             save("cost", tr("What privacy costs…"), cost_->chart())}));
    add_action("sweep", tr("Measure what privacy costs"), {Qt::CTRL | Qt::Key_R}, [this] { cost_->measure(); });
    header()->addWidget(make_button(add_action("audit", tr("Audit…"), {}, [this] { ask_to_audit(); })));
    header()->addWidget(
        make_button(add_action("report", tr("Report…"), {}, [this] { ask_for_report(session(), this, report_job_); })));
}

QWidget* PrivacyPage::make_records() {
    style_table(budgets_, "budgets", tr("Each hospital's budget"));
    style_table(charges_, "charges", tr("What has been spent"));
    style_table(events_, "events", tr("The newest events of the audit log"));
    verdict_->setObjectName("log_verdict");
    auto* log = new QWidget;
    auto* top = new QHBoxLayout;
    top->addWidget(verdict_, 1);
    top->addWidget(make_button(add_action("verify_log", tr("Verify the audit log"), {}, [this] { verify(); })));
    auto* column = new QVBoxLayout(log);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(top);
    column->addWidget(events_, 1);
    tabs_->setObjectName("privacy_tabs");
    tabs_->addTab(budgets_, tr("Budgets"));
    tabs_->addTab(charges_, tr("Ledger"));
    tabs_->addTab(risk_, tr("Residual risk"));
    tabs_->addTab(log, tr("Audit log"));
    auto* card = new Card;
    card->body()->addWidget(tabs_);
    return card;
}

void PrivacyPage::showEvent(QShowEvent* event) {
    // Other pages and programs spend budget and add to the log.
    mark_stale();
    Page::showEvent(event);
}

void PrivacyPage::refresh() {
    const Study study = session().study();
    session().read(
        plan_job_,
        [study, cohort = session().cohort()](Project& project, const Progress&) {
            try {
                return std::pair(plan_study(project.workspace(), cohort, study), QString());
            } catch (const SettingError& error) {
                return std::pair(StudyPlan(), from_core(error.what()));
            }
        },
        [this, study](const std::pair<StudyPlan, QString>& result) {
            const auto& [plan, fault] = result;
            if (fault.isEmpty()) {
                guarantee_->show_plan(study, plan);
            } else {
                guarantee_->show_fault(fault);
            }
            attack_->set_content(attack_chart(plan.guarantee.attack));
            show_budgets(plan);
        });
    if (charges_->isVisible() || events_->isVisible()) {
        load_records();
    }
}

void PrivacyPage::show_budgets(const StudyPlan& plan) {
    QList<QStringList> rows{{tr("Hospital"), tr("ε together"), tr("Largest ε that fits"),
                             tr("Best attack: now → after"), tr("Such studies that fit")}};
    for (const auto& [account, left, fit, recall, refusal] : plan.hospitals) {
        const QString fitting = fit < Spending::most_counted ? number(fit) : "∞";
        rows.append(
            {qt(account.name) + (account.has_carried_over ? tr(" (with its patients' earlier spending)") : QString()),
             (account.is_conditional ? tr("%1 of %2, conditional") : tr("%1 of %2"))
                 .arg(shown_epsilon(account.spent().epsilon), shown_epsilon(account.budget.epsilon)),
             decimal(show_epsilon_at_least(account.epsilon_left())),
             decimal(percent_at_most(account.spending.best_recall(quoted_false_alarms)) + " → " +
                     percent_at_most(recall)),
             refusal.empty() && plan.standing == Standing::current ? fitting : tr("Refused")});
    }
    fill_table(budgets_, rows);
    if (!plan.hospitals.empty()) {
        budgets_->setToolTip(plain_tooltip(tr("Studies are composed at the budget's δ (%1), so they come to less than "
                                              "the sum of their ε. The best attack on them all recognises that share "
                                              "of patients, while it wrongly accuses one outsider in a hundred.")
                                               .arg(decimal(plan.hospitals.front().account.budget.delta))));
    }
}

void PrivacyPage::load_records() {
    session().read(
        records_job_,
        [](Project& project, const Progress&) {
            return std::pair(list_charges(project.workspace()), list_events(project.workspace(), listed_events));
        },
        [this](const std::pair<std::vector<ChargeRecord>, std::vector<LoggedEvent>>& records) {
            QList<QStringList> charges{{tr("Date"), tr("Release"), tr("Hospitals"), tr("By"), tr("ε"), tr("δ")}};
            for (const auto& [id, charge, payers, time, user, was_approved] : records.first) {
                charges.append(
                    {local_time(time), qt(charge.description),
                     charge.hospitals.size() == 1 ? qt(charge.hospitals.front()) : number(std::ssize(charge.hospitals)),
                     was_approved ? tr("%1, with the officer's approval").arg(qt(user)) : qt(user),
                     (charge.is_conditional ? tr("%1, conditional") : "%1").arg(shown_epsilon(charge.price.epsilon)),
                     decimal(charge.price.delta)});
            }
            fill_table(charges_, charges, 4);
            stretch_column(charges_, 1);
            QList<QStringList> events{{tr("No."), tr("Date"), tr("By"), tr("Event"), tr("Details")}};
            for (const LoggedEvent& event : records.second) {
                events.append({number(event.number), local_time(event.time), qt(event.user), qt(event.event),
                               in_words(event.details)});
            }
            fill_table(events_, events, 5);
            stretch_column(events_, 4);
        });
}

void PrivacyPage::verify() {
    tabs_->setCurrentWidget(events_->parentWidget());
    session().read(
        verify_job_, [](Project& project, const Progress&) { return verify_log(project.workspace()); },
        [this](const LogCheck& check) {
            verdict_->setText(from_core(check.verdict));
            if (!check.is_intact) {
                Q_EMIT session().failed(from_core(check.verdict));
            }
        });
}

void PrivacyPage::ask_to_audit() {
    validate(session().study());
    auto* dialog = new Dialog(this, "audit_dialog", tr("Audit this study"));
    dialog->body()->addWidget(
        make_paragraph(tr("Invented patients join a rehearsal by the toss of a coin, and a dishonest hub guesses which "
                          "did: from the updates, the scores, and the last digits of every kind of release. If it "
                          "guesses better than ε allows, the claim is false. No budget is spent."),
                       "muted"));
    QLabel* result = make_paragraph(tr("Attacking…"), "strong");
    result->setObjectName("audit_result");
    result->setMinimumHeight(90);
    result->setAlignment(Qt::AlignTop);
    dialog->body()->addWidget(result);
    // The job belongs to the page, so closing the dialog never waits for it.
    Job* job = session().make_job(this);
    connect(dialog, &QDialog::finished, job, &Job::abandon);
    connect(job, &Job::failed, result, &QLabel::setText);
    session().read(
        job,
        [study = session().study()](Project& project, const Progress& progress) {
            return audit_study(project, study, {.progress = progress});
        },
        [result](const AuditResult& audit) { result->setText(from_core(describe(audit))); });
    dialog->open();
}

} // namespace fcm::ui
