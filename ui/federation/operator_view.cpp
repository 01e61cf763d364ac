#include "ui/federation/operator_view.h"

#include "ui/federation/enrolment_dialogs.h"
#include "ui/federation/live_table.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/language.h"
#include "ui/shared/theme.h"

namespace fcm::ui {
namespace {

constexpr int state_column = 3;

QStringList member_row(const MemberStatus& member) {
    const QStringList states{OperatorView::tr("○ Offline"), OperatorView::tr("● Online"), OperatorView::tr("Invited"),
                             OperatorView::tr("Expired"), OperatorView::tr("Revoked")};
    const bool is_measured = member.state == MemberState::online && member.latency_ms > 0;
    return {qt(member.name),
            member.role == Role::site ? OperatorView::tr("Site") : OperatorView::tr("Operator"),
            shown_country(member.country),
            states.at(std::to_underlying(member.state)),
            qt(member.device).toUpper().replace(':', ' '),
            is_measured ? OperatorView::tr("%1 ms").arg(number(std::llround(std::ceil(member.latency_ms)))) : ""};
}

QStringList run_row(const RunStatus& run) {
    const QStringList states{OperatorView::tr("Failed"),
                             OperatorView::tr("Waiting for sites"),
                             OperatorView::tr("Running, %1").arg(percent(run.progress)),
                             OperatorView::tr("Stopping"),
                             OperatorView::tr("Finished"),
                             OperatorView::tr("Stopped")};
    return {QString("%1 · %2").arg(run.id).arg(qt(run.title)), qt(run.launched_by), shown_moment(run.launched_at),
            states.at(std::to_underlying(run.state))};
}

} // namespace

QString run_news(const RunStatus& run) {
    QStringList news{from_core(printable(run.note))};
    for (const SiteStatus& site : run.sites) {
        if (!site.reason.empty()) {
            news << QString("%1: %2").arg(qt(site.name), from_core(printable(site.reason)));
        }
    }
    return news.join(' ').trimmed();
}

OperatorView::OperatorView(Session& session)
    : session_(&session), link_(&HubLink::of(session)), job_(session.make_job(this)),
      tiles_{new Tile("sites_online", tr("Sites online"), tr("Heard from in the last 15 seconds")),
             new Tile("countries", tr("Countries"), tr("Of the sites that have joined")),
             new Tile("gpu_sites", tr("Sites with CUDA"),
                      tr("A study can use their GPUs, even if this computer has none")),
             new Tile("open_runs", tr("Open runs"), {})},
      fault_(make_paragraph({}, "warning")), members_(new QTableWidget), runs_(new QTableWidget),
      run_note_(make_paragraph({}, "muted")), fingerprint_(make_paragraph({}, "muted")) {
    fault_->setObjectName("hub_fault");
    run_note_->setObjectName("run_note");
    style_table(members_, "members", tr("Members"));
    style_table(runs_, "hub_runs", tr("Runs on the hub"));
    auto* tiles = new QHBoxLayout;
    for (Tile* tile : tiles_) {
        tiles->addWidget(tile);
    }

    auto* member_buttons = new QHBoxLayout;
    fingerprint_->setObjectName("hub_fingerprint");
    fingerprint_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    fingerprint_->setToolTip(tr("Read it to each member by telephone. They see it before they join."));
    member_buttons->addWidget(fingerprint_, 1);
    revoke_ = add_button(member_buttons, "revoke", tr("Revoke…"), [this] {
        const std::string name = shown_.members.at(members_->currentRow()).name;
        confirm(this, tr("Revoke %1?").arg(qt(name)),
                tr("It is shut out at once, and needs a new invitation to return."), tr("Revoke"),
                [=, this] { order([=](Operator& hub) { hub.revoke(name); }, tr("%1 is revoked.").arg(qt(name))); });
    });
    add_button(member_buttons, "invite_member", tr("Invite…"), [this] { ask_to_invite(*session_, this, job_); });
    auto* members = new Card(tr("Members"));
    members->body()->addWidget(members_, 1);
    members->body()->addLayout(member_buttons);

    auto* run_buttons = new QHBoxLayout;
    run_buttons->addWidget(run_note_, 1);
    start_ = add_button(run_buttons, "start_run", tr("Start with those ready"), [this] {
        order([id = selected_run()->id](Operator& hub) { hub.start(id); },
              tr("The run starts. Other sites may still join it."));
    });
    stop_ = add_button(run_buttons, "stop_run", tr("Stop…"), [this] {
        confirm(this, tr("Stop the run?"), tr("The model so far is kept. Each site pays for what it has released."),
                tr("Stop"), [this, id = selected_run()->id] {
                    order([=](Operator& hub) { hub.stop(id); }, tr("The run is stopping."));
                });
    });
    follow_ = add_button(run_buttons, "follow_run", tr("Follow"),
                         [this] { Q_EMIT link_->follow_requested(selected_run()->id); });
    follow_->setProperty("role", "primary");
    auto* runs = new Card(tr("Runs on the hub"));
    runs->body()->addWidget(runs_, 1);
    runs->body()->addLayout(run_buttons);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(10);
    column->addWidget(fault_);
    column->addLayout(tiles);
    column->addWidget(members, 1);
    column->addWidget(runs, 1);
    connect(link_, &HubLink::status_changed, this, &OperatorView::show_status);
    connect(members_, &QTableWidget::currentCellChanged, this, &OperatorView::show_choices);
    connect(runs_, &QTableWidget::currentCellChanged, this, &OperatorView::show_choices);
    connect(runs_, &QTableWidget::activated, follow_, &QPushButton::click);
    show_status();
}

QPushButton* OperatorView::add_button(QBoxLayout* row, const QString& name, const QString& text,
                                      const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [=, this] { session_->attempt(action); });
    row->addWidget(button);
    return button;
}

void OperatorView::order(const std::function<void(Operator&)>& work, const QString& done) {
    link_->operate(
        job_,
        [=](Operator& hub, Project&, const Progress&) {
            work(hub);
            return done;
        },
        [this](const QString& message) { Q_EMIT session_->told(message); });
}

const RunStatus* OperatorView::selected_run() const {
    const int row = runs_->currentRow();
    return row >= 0 && row < std::ssize(shown_.runs) ? &shown_.runs[row] : nullptr;
}

void OperatorView::show_status() {
    const FederationStatus& status = link_->status();
    const int member_row_now = same_row(members_, shown_.members, status.members, &MemberStatus::name, -1);
    const int run_row_now = same_row(runs_, shown_.runs, status.runs, &RunStatus::id, 0);
    shown_ = status;
    if (const auto& member = link_->membership(Role::run_operator)) {
        fingerprint_->setText(
            tr("The hub's fingerprint: %1").arg(qt(show_fingerprint(read_certificate(member->authority).fingerprint))));
    }
    tiles_[3]->setToolTip(plain_tooltip(link_->after_closing()));
    fault_->setText(link_->fault());
    fault_->setVisible(!link_->fault().isEmpty());

    const auto sites = link_->enrolled_sites();
    tiles_[0]->set(QString("%1 / %2").arg(number(std::ranges::count(sites, MemberState::online, &MemberStatus::state)),
                                          number(std::ssize(sites))));
    tiles_[1]->set(
        number(std::ssize(sites | std::views::transform(&MemberStatus::country) | std::ranges::to<std::set>())));
    tiles_[2]->set(
        number(std::ranges::count_if(sites, [](const MemberStatus& site) { return site.device.starts_with("cuda"); })));
    tiles_[3]->set(number(std::ranges::count_if(status.runs, &RunStatus::is_open)));

    QList<QStringList> rows{{tr("Member"), tr("Role"), tr("Country"), tr("State"), tr("Device"), tr("Round trip")}};
    std::ranges::transform(status.members, std::back_inserter(rows), member_row);
    update_table(members_, rows, 5, member_row_now);
    for (const auto [row, member] : std::views::enumerate(status.members)) {
        members_->item(static_cast<int>(row), state_column)
            ->setForeground(member.state == MemberState::online ? colors().accent : colors().muted);
    }
    rows = {{tr("Run"), tr("Launched by"), tr("When"), tr("State")}};
    std::ranges::transform(status.runs, std::back_inserter(rows), run_row);
    update_table(runs_, rows, 4, run_row_now);
    show_choices();
}

void OperatorView::show_choices() {
    const int member = members_->currentRow();
    revoke_->setEnabled(member >= 0 && member < std::ssize(shown_.members) &&
                        shown_.members[member].state != MemberState::revoked);
    const RunStatus* run = selected_run();
    start_->setEnabled(run != nullptr && run->state == RunState::gathering);
    stop_->setEnabled(run != nullptr && run->is_open());
    follow_->setEnabled(run != nullptr && (run->kind == OfferKind::evaluation ||
                                           (run->kind == OfferKind::train && (run->is_open() || run->has_model()))));
    run_note_->setText(run != nullptr ? run_news(*run) : tr("Launch a study from the Training page."));
}

} // namespace fcm::ui
