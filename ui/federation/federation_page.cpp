#include "ui/federation/federation_page.h"

#include "ui/federation/enrolment_dialogs.h"
#include "ui/federation/operator_view.h"
#include "ui/federation/site_view.h"

namespace fcm::ui {
namespace {

constexpr int operator_tab = 0;
constexpr int site_tab = 1;

} // namespace

FederationPage::FederationPage(Session& session)
    : Page(session, "federation", tr("Federation")), link_(&HubLink::of(session)), subtitle_(make_label({}, "muted")),
      tabs_(new QTabWidget) {
    join_ = add_action("join", tr("Join with an invitation…"), {}, [this] { ask_to_join(this->session(), this); });
    create_ =
        add_action("create_federation", tr("Create a federation…"), {}, [this] { ask_to_host(this->session(), this); });
    hosting_ = add_action("hosting", tr("Start the hub"), {}, [this] { link_->set_hosting(!link_->is_hosting()); });
    member_actions_ = {
        add_action("check_connection", tr("Check the connection…"), {},
                   [this] { open_connection(this->session(), this); }),
        add_action("leave", tr("Leave the federation…"), {}, [this] { ask_to_leave(this->session(), this); })};
    hosting_button_ = make_button(hosting_);
    subtitle_->setObjectName("federation_name_shown");
    header()->addWidget(subtitle_);
    header()->addWidget(hosting_button_);
    header()->addWidget(make_menu_button(tr("Membership"), QList{join_, create_} + member_actions_));

    auto* site = new SiteView(session);
    tabs_->setObjectName("federation_tabs");
    tabs_->addTab(new OperatorView(session), tr("Members and runs"));
    tabs_->addTab(site, tr("This hospital's site"));
    introduction_ = make_introduction();
    body()->addWidget(introduction_, 1);
    body()->addWidget(tabs_, 1);
    tabs_->hide();
    connect(site, &SiteView::waiting_changed, this, [this](int studies) {
        Q_EMIT waiting_changed(studies);
        tabs_->setTabText(site_tab, studies > 0 ? tr("This hospital's site (%1 waiting)").arg(studies)
                                                : tr("This hospital's site"));
    });
    connect(link_, &HubLink::changed, this, &FederationPage::mark_stale);
}

QWidget* FederationPage::make_introduction() {
    auto* choices = new QHBoxLayout;
    choices->setSpacing(10);
    const auto add = [&](const QString& heading, const QString& text, QAction* action, const char* role) {
        auto* card = new Card;
        card->body()->setContentsMargins(20, 18, 20, 18);
        card->body()->setSpacing(12);
        card->body()->addWidget(make_label(heading, "strong"));
        card->body()->addWidget(make_paragraph(text), 1, Qt::AlignTop);
        card->body()->addWidget(make_button(action, role), 0, Qt::AlignLeft);
        card->setMaximumWidth(400);
        choices->addWidget(card, 10);
    };
    choices->addStretch(1);
    add(tr("I have an invitation"),
        tr("As a site, this hospital trains on its own notes and sends only noised updates, under its own policy and "
           "budget. "
           "As an operator, you launch studies and follow them."),
        join_, "primary");
    add(tr("I am bringing hospitals together"),
        tr("Create a federation with its hub on this computer, and invite each hospital with a file. Keys and "
           "certificates are made for you."),
        create_, "");
    choices->addStretch(1);

    auto* introduction = new QWidget;
    auto* column = new QVBoxLayout(introduction);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(make_label(tr("Learn together, across borders"), "hero"), 0, Qt::AlignHCenter);
    column->addWidget(
        make_label(tr("No note leaves its hospital. Every connection is TLS 1.3, with a certificate at both ends."),
                   "muted"),
        0, Qt::AlignHCenter);
    column->addSpacing(12);
    column->addLayout(choices);
    column->addStretch(3);
    return introduction;
}

void FederationPage::refresh() {
    const auto& site = link_->membership(Role::site);
    const auto& member = site ? site : link_->membership(Role::run_operator);
    introduction_->setVisible(!member);
    tabs_->setVisible(member.has_value());
    tabs_->setTabVisible(operator_tab, link_->is_operator());
    tabs_->setTabVisible(site_tab, site.has_value());
    if (!tabs_->isTabVisible(tabs_->currentIndex())) {
        tabs_->setCurrentIndex(site ? site_tab : operator_tab);
    }
    subtitle_->setText(member ? tr("%1, at %2").arg(qt(member->federation()), qt(member->route.name.text())) : "");
    create_->setEnabled(!link_->is_operator() && !link_->is_hosting());
    hosting_->setText(link_->is_hosting() ? tr("Stop the hub") : tr("Start the hub"));
    hosting_->setEnabled(link_->has_hub());
    hosting_button_->setVisible(link_->has_hub());
    for (QAction* action : std::as_const(member_actions_)) {
        action->setEnabled(member.has_value());
    }
}

} // namespace fcm::ui
