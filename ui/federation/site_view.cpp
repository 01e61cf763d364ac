#include "ui/federation/site_view.h"

#include "core/base/text.h"
#include "ui/federation/live_table.h"
#include "ui/federation/site_dialogs.h"
#include "ui/shared/language.h"

#include <QPlainTextEdit>

namespace fcm::ui {
namespace {

constexpr int reload_ms = 2000;
constexpr int most_log_lines = 500;

QString shown_standing(const OfferReview& review) {
    const std::map<std::string, QString> standings{{"Ended", SiteView::tr("Ended")},
                                                   {"Declined", SiteView::tr("Declined")},
                                                   {"Cannot run here", SiteView::tr("Cannot run here")},
                                                   {"Running", SiteView::tr("Running")},
                                                   {"Accepted", SiteView::tr("Accepted")},
                                                   {"Blocked", SiteView::tr("Blocked")},
                                                   {"Needs approval", SiteView::tr("Needs approval")}};
    return standings.at(review.standing());
}

QString shown_policy(const SitePolicy& policy) {
    if (policy.largest_epsilon == 0 && !policy.answers_questions) {
        return SiteView::tr("Nothing. Every study waits for the privacy officer.");
    }
    const auto listed = [](const std::vector<std::string>& items, auto shown) {
        return items.empty() ? SiteView::tr("none")
                             : (items | std::views::transform(shown) | std::ranges::to<QStringList>()).join(", ");
    };
    return QStringList{
        policy.largest_epsilon > 0 ? SiteView::tr("Training with ε up to %1. Labels: %2")
                                         .arg(shown_epsilon(policy.largest_epsilon), listed(policy.labels, qt))
                                   : SiteView::tr("Training waits for the privacy officer."),
        policy.answers_questions ? SiteView::tr("Counts and profiles with ε up to %1. Topics: %2")
                                       .arg(shown_epsilon(policy.largest_question_epsilon), listed(policy.topics, qt))
                                 : SiteView::tr("Counts and profiles wait for the privacy officer."),
        SiteView::tr("Masking level %1 or above. Countries: %2")
            .arg(number(policy.lowest_level), listed(policy.countries, shown_country))}
        .join('\n');
}

} // namespace

SiteView::SiteView(Session& session)
    : session_(&session), link_(&HubLink::of(session)), loader_(new Job(this)), job_(session.make_job(this)),
      name_(make_label({}, "strong")), facts_(make_paragraph({}, "muted")), state_(make_paragraph()),
      policy_(make_paragraph()), remarks_(make_paragraph({}, "muted")), serve_(new QPushButton),
      review_(new QPushButton(tr("Review…"))), requests_(new QTableWidget), log_(new QPlainTextEdit) {
    const auto with_buttons =
        [&](QWidget* text,
            std::initializer_list<std::tuple<QPushButton*, const char*, std::function<void()>>> buttons) {
            auto* row = new QHBoxLayout;
            row->addWidget(text, 1);
            for (const auto& [button, name, action] : buttons) {
                button->setObjectName(name);
                connect(button, &QPushButton::clicked, this, [=, this] { session_->attempt(action); });
                row->addWidget(button, 0, Qt::AlignBottom);
            }
            return row;
        };
    state_->setObjectName("site_state");
    policy_->setObjectName("site_policy");
    facts_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* site = new Card(tr("This site"));
    site->body()->addWidget(name_);
    site->body()->addWidget(facts_);
    site->body()->addStretch();
    site->body()->addLayout(
        with_buttons(state_, {{serve_, "serve", [this] { link_->set_serving(!link_->is_serving()); }}}));

    auto* policy = new Card(tr("What runs without asking"));
    policy->body()->addWidget(policy_);
    policy->body()->addStretch();
    policy->body()->addLayout(with_buttons(
        make_label(), {{new QPushButton(tr("Pin a site…")), "pin", [this] { ask_to_pin(*session_, this); }},
                       {new QPushButton(tr("Change the policy…")), "change_policy",
                        [this] { ask_to_set_policy(*session_, this); }}}));

    style_table(requests_, "requests", tr("Studies offered to this hospital"));
    review_->setProperty("role", "primary");
    auto* requests = new Card(requests_->accessibleName());
    requests->body()->addWidget(requests_, 1);
    requests->body()->addLayout(with_buttons(remarks_, {{review_, "review_request", [this] { review(); }}}));

    log_->setReadOnly(true);
    log_->setMaximumBlockCount(most_log_lines);
    log_->setAccessibleName(tr("Log"));
    log_->setFrameShape(QFrame::NoFrame);
    auto* log = new Card(tr("Log"));
    log->body()->addWidget(log_);

    auto* top = new QHBoxLayout;
    top->addWidget(site, 1);
    top->addWidget(policy, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(requests, 5);
    column->addWidget(log, 2);

    // Another process may be the site, so the journal is the only news.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &SiteView::load);
    timer->start(reload_ms);
    connect(&session, &Session::ledger_changed, this, &SiteView::load);
    connect(&session, &Session::about_to_open, loader_, &Job::abandon);
    connect(link_, &HubLink::changed, this, &SiteView::show_site);
    connect(link_, &HubLink::logged, this, [this](const QString& line) {
        log_->appendPlainText(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat) + "  " + line);
    });
    connect(loader_, &Job::failed, remarks_, &QLabel::setText);
    connect(requests_, &QTableWidget::activated, review_, &QPushButton::click);
    connect(requests_, &QTableWidget::currentCellChanged, this, [this](int row) {
        const bool is_chosen = row >= 0 && row < std::ssize(reviews_);
        remarks_->setText(is_chosen && reviews_[row].is_open ? from_core(join(reviews_[row].remarks(), " ")) : "");
        review_->setEnabled(is_chosen);
    });
    show_requests({});
    show_site();
}

void SiteView::show_site() {
    const auto& site = link_->membership(Role::site);
    if (!site) {
        show_requests({});
        return;
    }
    name_->setText(qt(with_country(site->self())));
    facts_->setText(tr("In %1, whose hub is run by %2.\nFingerprint: %3")
                        .arg(qt(site->federation()), qt(with_country(site->hub())),
                             qt(show_fingerprint(read_certificate(site->credentials.certificate).fingerprint))));
    state_->setText(link_->is_serving() ? link_->site_state() : tr("This window is not serving the hub."));
    serve_->setText(link_->is_serving() ? tr("Stop serving") : tr("Serve the hub"));
    load();
}

void SiteView::load() {
    if (!link_->membership(Role::site) || session_->is_writing() || loader_->is_running()) {
        return;
    }
    session_->read(
        loader_,
        [](Project& project, const Progress&) {
            return std::pair(load_site_policy(project.workspace()), list_offers(project));
        },
        [this](std::pair<SitePolicy, std::vector<OfferReview>> loaded) {
            policy_->setText(shown_policy(loaded.first));
            show_requests(std::move(loaded.second));
        });
}

void SiteView::show_requests(std::vector<OfferReview> reviews) {
    const auto hash_of = [](const OfferReview& review) { return review.offer.hash; };
    const int row = same_row(requests_, reviews_, reviews, hash_of, 0);
    const bool is_newly_charged = std::ranges::count(reviews, true, &OfferReview::is_charged) >
                                  std::ranges::count(reviews_, true, &OfferReview::is_charged);
    reviews_ = std::move(reviews);
    QList<QStringList> rows{{tr("Study"), tr("Asked by"), tr("When"), tr("State"), tr("ε"), tr("Steps")}};
    for (const OfferReview& review : reviews_) {
        rows << QStringList{
            qt(review.offer.title()), qt(with_country(review.offer.launched_by)), local_time(review.time),
            shown_standing(review),   shown_epsilon(review.price().epsilon),      number(review.steps)};
    }
    update_table(requests_, rows, 4, row);
    Q_EMIT requests_->currentCellChanged(requests_->currentRow(), 0, 0, 0);
    Q_EMIT waiting_changed(static_cast<int>(std::ranges::count_if(reviews_, [](const OfferReview& review) {
        return review.is_open && review.response().verdict == OfferResponse::Verdict::waiting;
    })));
    if (is_newly_charged) {
        Q_EMIT session_->ledger_changed();
    }
}

void SiteView::review() {
    session_->read(
        job_,
        [hash = reviews_.at(requests_->currentRow()).offer.hash](Project& project, const Progress& progress) {
            OfferReview found = find_offer(project, hash);
            OfferEvidence evidence = gather_evidence(project, found.offer, progress);
            return std::pair(std::move(found), std::move(evidence));
        },
        [this](const std::pair<OfferReview, OfferEvidence>& read) {
            open_offer(*session_, this, read.first, read.second);
        });
}

} // namespace fcm::ui
