#include "ui/cohorts/cohorts_page.h"

#include "core/workflows/cohorts/table_output.h"
#include "core/workflows/remote/remote_runs.h"
#include "core/workflows/remote/remote_table.h"
#include "ui/federation/launch_dialog.h"
#include "ui/privacy/confirmations.h"
#include "ui/shared/language.h"

namespace fcm::ui {

namespace {

QString margins_in_words(const TableQuestion& question, double epsilon, std::size_t hospitals) {
    const TableMargins margins = table_margins(question, table_deviation(question, epsilon), hospitals);
    QStringList parts{
        CohortsPage::tr("Hospitals: %1. The 95% intervals will be ±%2 for the patients and ±%3 for a row.")
            .arg(number(static_cast<std::int64_t>(hospitals)), number(margins.patients), number(margins.row))};
    if (question.by != TableGrouping::none) {
        parts << CohortsPage::tr("Within a group: ±%1.").arg(number(margins.row_in_group));
    }
    if (question.has_curve()) {
        parts << CohortsPage::tr("At the curve's end, for 1,000 patients: ±%1 or more.")
                     .arg(decimal(margins.curve_per_thousand, 2));
    }
    return parts.join(' ');
}

} // namespace

CohortsPage::CohortsPage(Session& session)
    : Page(session, "cohorts", tr("Cohorts")), job_(session.make_job(this)), launch_job_(session.make_job(this)),
      follow_job_(session.make_job(this)), form_(new QuestionForm(session)), view_(new CohortTableView) {
    keep_for(Duty::run_studies);
    add_header_actions();
    auto* right = new QVBoxLayout;
    right->addWidget(view_, 1);
    right->addWidget(make_sharing_card());
    auto* columns = new QHBoxLayout;
    columns->setSpacing(10);
    columns->addWidget(form_);
    columns->addLayout(right, 1);
    body()->addLayout(columns, 1);

    connect(form_, &QuestionForm::changed, this, [this, &session] { session.attempt([this] { take_question(); }); });
    connect(&session, &Session::review_changed, this, &CohortsPage::mark_stale);
    connect(&session, &Session::about_to_open, this, [this] { followed_ = 0; });
    connect(&HubLink::of(session), &HubLink::status_changed, this,
            [this, &session] { session.attempt([this] { follow_if_due(); }); });
}

void CohortsPage::add_header_actions() {
    past_ = make_combo("past_tables", tr("Tables that were paid for"));
    past_->setPlaceholderText(tr("Earlier tables"));
    past_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    past_->setMinimumContentsLength(22);
    header()->addWidget(past_);
    header()->addWidget(make_menu_button(
        tr("Save"),
        {add_action("save_table", tr("Save the table…"), {Qt::CTRL | Qt::Key_E}, [this] { ask_to_save_table(); }),
         add_action("save_cohort_figure", tr("Save the figure…"), {},
                    [this] { view_->ask_to_save_chart(session()); })}));
    QAction* train = add_action("train_on_cohort", tr("Train on this cohort"), {}, [this] { train_on_cohort(); });
    header()->addWidget(make_button(train));
    connect(past_, &QComboBox::activated, this, [this](int index) {
        session().attempt([=, this] {
            job_->abandon();
            CohortTable table = past_tables_.at(index);
            table.estimate();
            form_->set_question(table.question);
            view_->show_table(std::move(table));
            show_margins();
        });
    });
}

Card* CohortsPage::make_sharing_card() {
    slider_ =
        new ValueSlider("table_epsilon", tr("Each hospital spends ε = %1"), {0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5},
                        tr("One charge pays for the whole table. Fewer rows and groups make its intervals narrower."));
    slider_->set_value(epsilon_);
    slider_->setFixedWidth(250);
    margins_ = make_paragraph({}, "muted");
    margins_->setObjectName("table_margins");
    level_ = make_combo("table_level", tr("Masking level of the records that are counted"),
                        {tr("0 · Original"), tr("1 · Parent"), tr("2 · Category"), tr("3 · Placeholder")});
    level_->setToolTip(level_->accessibleName());
    ask_ = add_action("hub_table", tr("Through the hub…"), {}, [this] { ask_the_sites(); });
    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(slider_);
    top->addWidget(margins_, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(level_);
    buttons->addStretch();
    buttons->addWidget(make_button(add_action("exact_table", tr("Exact"), {}, [this] { count(TableKind::exact); })));
    buttons->addWidget(
        make_button(add_action("rehearse_table", tr("Rehearse"), {}, [this] { count(TableKind::rehearsal); })));
    buttons->addWidget(make_button(ask_));
    const auto for_real = [this] {
        when_confirmed(session(), this, Records::notes,
                       [this] { session().attempt([this] { ask_for_real_table(); }); });
    };
    buttons->addWidget(make_button(add_action("real_table", tr("Here, for real…"), {}, for_real), "primary"));
    auto* card = new Card;
    card->body()->addLayout(top);
    card->body()->addLayout(buttons);
    connect(slider_, &ValueSlider::moved, this, [this](double epsilon) {
        epsilon_ = epsilon;
        slider_->set_value(epsilon);
        show_margins();
    });
    connect(level_, &QComboBox::activated, this, [this] { session().attempt([this] { count(TableKind::exact); }); });
    return card;
}

void CohortsPage::refresh() {
    Workspace& workspace = session().project().workspace();
    hospitals_ = list_screened_hospitals(workspace).size();
    form_->set_question(question_in_hand(workspace));
    list_past_tables();
    count(TableKind::exact);
    follow_if_due();
}

TableRequest CohortsPage::request(TableKind kind) const {
    TableRequest asked{
        .question = form_->question(), .kind = kind, .epsilon = epsilon_, .level = level_->currentIndex()};
    validate(asked.question);
    return asked;
}

void CohortsPage::take_question() {
    job_->abandon();
    try {
        keep_question_in_hand(session().project().workspace(), request(TableKind::exact).question);
    } catch (const SettingError& unfinished) {
        view_->show_message(from_core(unfinished.what()));
        margins_->clear();
        return;
    }
    count(TableKind::exact);
}

void CohortsPage::count(TableKind kind) {
    follow_job_->abandon();
    past_->setCurrentIndex(-1);
    show_margins();
    if (hospitals_ == 0) {
        view_->show_message(
            tr("This workspace has no records. Import some, or ask the federation's sites through the hub."));
        return;
    }
    view_->show_message(tr("Counting…"));
    session().read(
        job_,
        [asked = request(kind)](Project& project, const Progress& progress) {
            return describe_cohort(project, asked, progress);
        },
        [this](CohortTable table) { view_->show_table(std::move(table)); });
}

void CohortsPage::show_margins() try {
    const HubLink& link = HubLink::of(session());
    ask_->setEnabled(link.is_operator());
    const TableQuestion question = request(TableKind::rehearsal).question;
    const auto hospitals = std::max<std::size_t>(
        1,
        link.is_operator() ? std::ranges::count(link.status().members, Role::site, &MemberStatus::role) : hospitals_);
    margins_->setText(margins_in_words(question, epsilon_, hospitals));
} catch (const SettingError&) {
    margins_->clear();
}

void CohortsPage::ask_for_real_table() {
    const TableRequest real = request(TableKind::real);
    confirm(this, tr("Spend privacy budget?"),
            tr("Each hospital that can pay is charged ε = %1, which is never refunded. The table may then be shared.")
                    .arg(shown_epsilon(epsilon_)) +
                ' ' + margins_in_words(real.question, epsilon_, hospitals_),
            tr("Count"), [this, real] {
                job_->abandon();
                session().write([real](Project& project,
                                       const Progress& progress) { return describe_cohort(project, real, progress); },
                                [this](const CohortTable& table) { show_paid_table(table); });
            });
}

void CohortsPage::show_paid_table(const CohortTable& table) {
    job_->abandon();
    form_->set_question(table.question);
    view_->show_table(table);
    session().attempt([this] { list_past_tables(); });
    past_->setCurrentIndex(table.sums.empty() ? -1 : 0);
    Q_EMIT session().ledger_changed();
}

void CohortsPage::ask_the_sites() {
    const TableRequest asked = request(TableKind::real);
    auto* dialog = new LaunchDialog(
        session(), this, tr("A table through the hub"),
        tr("Each site that accepts spends ε = %1 of its own budget, once. The hub and the sites see the rules. "
           "A site whose policy does not allow this waits for its privacy officer.")
                .arg(shown_epsilon(epsilon_)) +
            ' ' + margins_->text());
    const auto draft = [asked](Project& project) {
        return draft_table(project, asked.question, {.epsilon = asked.epsilon, .level = asked.level});
    };
    dialog->open_for(
        launch_job_, [draft] { return LaunchDialog::Draft(draft); }, [this](std::int64_t run) { follow(run); });
}

void CohortsPage::follow(std::int64_t run) {
    followed_ = run;
    job_->abandon();
    const auto show = [this, post = follow_job_->post_for_next()](const CohortTable& table) {
        post([=, this] { view_->show_table(table); });
    };
    HubLink::of(session()).operate(
        follow_job_,
        [run, show](Operator& hub, Project& project, const Progress& progress) {
            const auto seen = [&](const Operator::WatchedRun& watched) {
                show(read_remote_table(offer_of_run(project.workspace(), watched.status), watched.status));
            };
            return keep_remote_table(project.workspace(), follow_run(hub, run, seen, progress).status);
        },
        [this](const CohortTable& table) { show_paid_table(table); });
}

/// A table goes on at the hub while this window is closed.
void CohortsPage::follow_if_due() {
    if (!isVisible() || !session().is_open()) {
        return;
    }
    show_margins();
    const auto run = follow_job_->is_running()
                         ? std::nullopt
                         : table_to_follow(session().project().workspace(), HubLink::of(session()).status());
    if (run > followed_) {
        follow(*run);
    }
}

void CohortsPage::list_past_tables() {
    past_tables_ = past_tables(session().project().workspace());
    past_->clear();
    for (const CohortTable& table : past_tables_) {
        past_->addItem(QString("%1 · ε = %2").arg(local_time(table.time), shown_epsilon(table.epsilon)));
        past_->setItemData(past_->count() - 1, plain_tooltip(qt(table.question.title())), Qt::ToolTipRole);
    }
    past_->setVisible(!past_tables_.empty());
}

void CohortsPage::ask_to_save_table() {
    if (!view_->table()) {
        throw Error(tr("There is no table to save yet.").toStdString());
    }
    pick_new_file(this, tr("Save the table"), "table",
                  tr("For a word processor (*.html);;Every figure (*.csv);;JSON (*.json)"),
                  [this, table = *view_->table()](const std::filesystem::path& file) {
                      session().attempt([&] {
                          save_table(session().project().workspace(), table, file);
                          Q_EMIT session().told(table.kind == TableKind::real ? tr("Saved. It may be shared.")
                                                                              : tr("Saved. It is not covered by ε."));
                      });
                  });
}

void CohortsPage::train_on_cohort() {
    const CohortWords words = request(TableKind::exact).question.words;
    Study study =
        session().study().uses_images() ? study_of(FeatureKind::concepts, session().study()) : session().study();
    std::tie(study.cohort, study.index, study.outcome, study.horizon, study.as_of) =
        std::tie(words.cohort, words.index, words.outcome, words.horizon, words.as_of);
    if (!study.outcome.empty()) {
        study.labels.clear();
    }
    session().set_study(study);
    Q_EMIT session().page_requested("training");
}

} // namespace fcm::ui
