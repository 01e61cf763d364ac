#include "ui/trials/feasibility_tab.h"

#include "core/workflows/remote/remote_count.h"
#include "ui/federation/launch_dialog.h"
#include "ui/privacy/confirmations.h"
#include "ui/shared/language.h"

namespace fcm::ui {
namespace {

QString caption_of(const Feasibility& count) {
    if (count.sites.empty()) {
        return FeasibilityTab::tr("A rehearsal shows how close the noised counts come, and spends nothing.");
    }
    if (!count.total()) {
        return FeasibilityTab::tr("No site has answered yet.");
    }
    if (count.is_real) {
        return FeasibilityTab::tr(
                   "A real count of %1, at ε = %2 and level %3, by the rules as they were then. It may be shared.")
            .arg(local_time(count.time))
            .arg(shown_epsilon(count.epsilon))
            .arg(count.level);
    }
    return FeasibilityTab::tr(
               "A rehearsal at ε = %1: it spent nothing, and must stay on this computer. The tick is the exact count.")
        .arg(shown_epsilon(count.epsilon));
}

} // namespace

FeasibilityTab::FeasibilityTab(TrialDesk& desk)
    : desk_(&desk), job_(desk.session().make_job(this)), launch_job_(desk.session().make_job(this)),
      follow_job_(desk.session().make_job(this)),
      slider_(new ValueSlider("count_epsilon", tr("Each hospital spends ε = %1"),
                              {0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2},
                              tr("A smaller ε hides each patient better, and makes the counts less exact."))),
      meaning_(make_paragraph({}, "muted")),
      level_(make_combo("count_level", tr("Masking level of the notes that are counted"),
                        {tr("0 · Original"), tr("1 · Parent"), tr("2 · Category"), tr("3 · Placeholder")})),
      rehearse_(new QPushButton(tr("Rehearse"))), count_(new QPushButton(tr("Count here, for real…"))),
      ask_(new QPushButton(tr("Count through the hub…"))),
      past_(make_combo("past_counts", tr("Counts that were paid for"))),
      total_(new Tile("count_total", tr("Likely, in all"),
                      tr("The sum of the noised counts of those who meet every rule that can be checked."))),
      interval_(new Tile("count_interval", tr("95% interval"),
                         tr("It allows for the noise, and not for mistakes in screening."))),
      possible_(new Tile("count_possible", tr("Possible, in all"),
                         tr("Those of whom something is unknown. They are counted apart."))),
      answered_(new Tile("count_answered", tr("Hospitals that answered"),
                         tr("A hospital answers only if its ledger and its policy allow it."))),
      caption_(make_paragraph({}, "muted")), bars_(new Bars("count_bars", tr("Likely candidates at each hospital"))),
      table_(new QTableWidget) {
    rehearse_->setObjectName("rehearse_count");
    count_->setObjectName("real_count");
    count_->setProperty("role", "primary");
    ask_->setObjectName("hub_count");
    ask_->setToolTip(
        tr("Asks the federation's sites. This workspace must have joined as an operator, on the Federation page."));
    caption_->setObjectName("count_caption");
    past_->setPlaceholderText(tr("Earlier counts"));
    past_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    style_table(table_, "counts", bars_->accessibleName());

    auto* question = new Card(tr("How many candidates does the federation have?"));
    question->setFixedWidth(300);
    question->body()->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{slider_, meaning_, make_label(tr("Masking level")), level_,
                                                         rehearse_, count_, ask_}) {
        question->body()->addWidget(part);
    }
    question->body()->addStretch();
    question->body()->addWidget(past_);

    auto* tiles = new QHBoxLayout;
    for (Tile* tile : {total_, interval_, possible_, answered_}) {
        tiles->addWidget(tile, 1);
    }

    auto* answers = new Card(bars_->accessibleName());
    answers->body()->addWidget(caption_);
    answers->body()->addWidget(bars_);
    answers->body()->addWidget(table_, 1);
    auto* right = new QVBoxLayout;
    right->addLayout(tiles);
    right->addWidget(answers, 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 8, 0, 0);
    columns->setSpacing(10);
    columns->addWidget(question);
    columns->addLayout(right, 1);

    Session& session = desk.session();
    connect(slider_, &ValueSlider::moved, this, &FeasibilityTab::set_epsilon);
    connect(rehearse_, &QPushButton::clicked, this, [this, &session] { session.attempt([this] { rehearse(); }); });
    connect(count_, &QPushButton::clicked, this, [this, &session] {
        session.attempt(
            [this] { when_confirmed(desk_->session(), this, Records::notes, [this] { ask_for_real_count(); }); });
    });
    connect(ask_, &QPushButton::clicked, this, [this, &session] { session.attempt([this] { ask_the_sites(); }); });
    connect(&HubLink::of(session), &HubLink::status_changed, this,
            [this, &session] { session.attempt([this] { follow_if_due(); }); });
    connect(past_, &QComboBox::activated, this, [this](int index) { show_count(past_counts_.at(index)); });
    connect(&desk, &TrialDesk::trial_changed, this, [this] {
        job_->abandon();
        follow_job_->abandon();
        followed_ = 0;
        show_count({});
        list_past_counts();
    });
    set_epsilon(epsilon_);
}

void FeasibilityTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    desk_->session().attempt([this] {
        list_past_counts();
        follow_if_due();
    });
}

CountRequest FeasibilityTab::request() const { return {.epsilon = epsilon_, .level = level_->currentIndex()}; }

void FeasibilityTab::set_epsilon(double epsilon) {
    epsilon_ = epsilon;
    slider_->set_value(epsilon);
    meaning_->setText(
        tr("19 times in 20, a hospital's count is then within %1 of the exact one. Only that noised count leaves it.")
            .arg(count_margin(question_study(epsilon))));
}

void FeasibilityTab::rehearse() {
    follow_job_->abandon();
    CountRequest rehearsal = request();
    rehearsal.seed = rehearsals_++;
    desk_->session().read(
        job_,
        [rehearsal, key = desk_->key()](Project& project, const Progress& progress) {
            return count_candidates(project, key, rehearsal, progress);
        },
        [this](const Feasibility& count) {
            past_->setCurrentIndex(-1);
            show_count(count);
        });
}

void FeasibilityTab::ask_for_real_count() {
    CountRequest real = request();
    real.is_real = true;
    confirm(this, tr("Spend privacy budget?"),
            tr("Each hospital that can pay is charged ε = %1, which is never refunded. The counts may then be shared.")
                .arg(shown_epsilon(epsilon_)),
            tr("Count"), [this, real, key = desk_->key()] {
                job_->abandon();
                desk_->session().write(
                    [real, key](Project& project, const Progress& progress) {
                        return count_candidates(project, key, real, progress);
                    },
                    [this](const Feasibility& count) { show_paid_count(count); });
            });
}

void FeasibilityTab::show_paid_count(const Feasibility& count) {
    show_count(count);
    desk_->session().attempt([this] { list_past_counts(); });
    past_->setCurrentIndex(count.total() ? 0 : -1);
    Q_EMIT desk_->session().ledger_changed();
}

void FeasibilityTab::ask_the_sites() {
    auto* dialog = new LaunchDialog(
        desk_->session(), this, tr("Count through the hub"),
        tr("Each site that accepts spends ε = %1 of its own budget. The hub and the sites see the trial's criteria and "
           "rules. A site whose policy does not allow this waits for its privacy officer.")
            .arg(shown_epsilon(epsilon_)));
    const TrialKey key = desk_->key();
    const auto draft = [key, asked = request()](Project& project) {
        return draft_count(project, key, {.epsilon = asked.epsilon, .level = asked.level});
    };
    dialog->open_for(
        launch_job_, [draft] { return LaunchDialog::Draft(draft); },
        [this, key](std::int64_t run) {
            if (desk_->key() == key) {
                follow(run);
            }
        });
}

void FeasibilityTab::follow(std::int64_t run) {
    followed_ = run;
    const auto seen = [this, post = follow_job_->post_for_next()](const Operator::WatchedRun& watched) {
        post([this, count = read_remote_count(watched.status)] { show_count(count); });
    };
    HubLink::of(desk_->session())
        .operate(
            follow_job_,
            [run, seen](Operator& hub, Project& project, const Progress& progress) {
                const RunStatus ended = follow_run(hub, run, seen, progress).status;
                keep_remote_count(project.workspace(), ended);
                return read_remote_count(ended);
            },
            [this](const Feasibility& count) { show_paid_count(count); });
}

/// A count goes on at the hub while this window is closed.
void FeasibilityTab::follow_if_due() {
    if (isVisible() && desk_->key() != 0 && !follow_job_->is_running()) {
        const auto run = count_to_follow(desk_->session().project().workspace(), HubLink::of(desk_->session()).status(),
                                         desk_->trial().name);
        if (run > followed_) {
            follow(*run);
        }
    }
}

void FeasibilityTab::list_past_counts() {
    ask_->setEnabled(HubLink::of(desk_->session()).is_operator());
    past_counts_ = desk_->key() == 0 ? std::vector<Feasibility>()
                                     : past_counts(desk_->session().project().workspace(), desk_->key());
    past_->clear();
    for (const Feasibility& count : past_counts_) {
        past_->addItem(QString("%1 · ε = %2").arg(local_time(count.time)).arg(shown_epsilon(count.epsilon)));
    }
    past_->setVisible(!past_counts_.empty());
    if (!has_count_ && !past_counts_.empty()) {
        past_->setCurrentIndex(0);
        show_count(past_counts_.front());
    }
}

void FeasibilityTab::show_count(const Feasibility& count) {
    has_count_ = !count.sites.empty();
    const auto range = [](const CountEstimate& estimate) {
        return tr("%1 to %2").arg(number(estimate.low), number(estimate.high));
    };
    const auto total = count.total();
    total_->set(total ? number(total->count) : "–");
    interval_->set(total ? range(*total) : "–");
    const auto possible = count.total(&SiteCount::noised_unknown);
    possible_->set(possible ? number(possible->count) : "–");
    caption_->setText(caption_of(count));

    double longest = 1;
    for (const SiteCount& site : count.sites) {
        longest =
            std::max(longest, 1.05 * static_cast<double>(std::max(site.noised.value_or(0), site.exact.value_or(0))));
    }
    QList<QStringList> rows{
        {tr("Hospital"), tr("Likely"), tr("95% interval"), count.is_real ? QString() : tr("Exact"), tr("Possible")}};
    QList<Bar> bars;
    for (const SiteCount& site : count.sites) {
        const auto estimate = count.estimate(site);
        if (!estimate) {
            rows.append({qt(site.site), "–", "–", site.reason.empty() ? tr("No answer yet") : from_core(site.reason)});
            continue;
        }
        const auto unknown = count.estimate(site, &SiteCount::noised_unknown);
        rows.append({qt(site.site), number(estimate->count), range(*estimate),
                     site.exact ? number(*site.exact) : QString(),
                     unknown ? QString("%1 (%2)").arg(number(unknown->count), range(*unknown)) : "–"});
        bars << Bar{qt(site.site), static_cast<double>(estimate->count) / longest, number(estimate->count),
                    site.exact.transform([&](std::int64_t exact) { return static_cast<double>(exact) / longest; })};
    }
    answered_->set(has_count_ ? tr("%1 of %2").arg(bars.size()).arg(count.sites.size()) : "–");
    // The table has room for any number.
    constexpr qsizetype most_bars = 8;
    bars_->set_bars(bars.size() <= most_bars ? bars : QList<Bar>());
    fill_table(table_, rows);
    if (std::cmp_less(bars.size(), count.sites.size())) {
        // A reason takes the spare width.
        table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        table_->horizontalHeader()->setSectionResizeMode(3, QHeaderView::Stretch);
    }
}

} // namespace fcm::ui
