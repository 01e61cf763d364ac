#include "ui/federation/enrolment_dialogs.h"

#include "core/base/private_files.h"
#include "core/network/member/connection_check.h"
#include "ui/shared/form_dialog.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"
#include "ui/shell/workspaces.h"

namespace fcm::ui {
namespace {

struct Enrolment {
    Q_DECLARE_TR_FUNCTIONS(Enrolment)
};

QString invitation_filter() { return Enrolment::tr("Invitations (*.invitation);;All files (*)"); }

/// Those that the workspace has.
std::vector<Role> roles_of(const HubLink& link) {
    std::vector roles{Role::site, Role::run_operator};
    std::erase_if(roles, [&](Role role) { return !link.membership(role); });
    return roles;
}

QLineEdit* add_country(FormDialog* dialog, const QString& name = "country",
                       const QString& title = Enrolment::tr("Country")) {
    QLineEdit* edit = dialog->add_text(name, title, Enrolment::tr("An English name, or a code such as DE"));
    edit->setText(QLocale::territoryToCode(QLocale::system().territory()));
    return edit;
}

QLineEdit* add_proxy(FormDialog* dialog) {
    return dialog->add_text("proxy", Enrolment::tr("HTTP proxy"), Enrolment::tr("None"));
}

void confirm_joining(Session& session, QWidget* parent, const Invitation& invitation) {
    const CertificateFacts hub = read_certificate(invitation.authority);
    const bool is_site = invitation.role == Role::site;
    auto* dialog = new FormDialog(
        parent, "join", Enrolment::tr("Join %1").arg(qt(printable(hub.subject.name))),
        is_site
            ? Enrolment::tr(
                  "This workspace becomes the site %1. No study runs on its notes until the privacy officer allows it.")
                  .arg(qt(printable(invitation.name)))
            : Enrolment::tr("You become the operator %1, who may ask the sites for studies.")
                  .arg(qt(printable(invitation.name))),
        Enrolment::tr("Join"));
    dialog->form()->addRow(Enrolment::tr("Hub run by"),
                           make_label(qt(printable(with_country({hub.subject.organisation, hub.subject.country})))));
    dialog->form()->addRow(Enrolment::tr("Hub's fingerprint"),
                           make_paragraph(qt(show_fingerprint(hub.fingerprint)), "muted"));
    QLineEdit* address = dialog->add_text("address", Enrolment::tr("Address"), qt(printable(invitation.address)));
    QLineEdit* proxy = add_proxy(dialog);
    QComboBox* hospital = dialog->add_choice("site_hospital", Enrolment::tr("Hospital"), {});
    for (const auto& one : session.hospital_names()) {
        hospital->addItem(one);
    }
    dialog->form()->setRowVisible(hospital, is_site);
    dialog->on_accept([=, &session] {
        const Detour detour{text_in(address), parse_proxy(text_in(proxy))};
        session.write(
            [=, name = hospital->currentText().toStdString()](Project& project, const Progress& progress) {
                progress.report("Joining");
                return enrol(project.workspace(), invitation, name, detour, progress.stop_token());
            },
            [&session, is_site](const Membership& joined) {
                HubLink& link = HubLink::of(session);
                link.reload();
                link.set_serving(is_site || link.is_serving());
                Q_EMIT session.page_requested("federation");
                Q_EMIT session.told(Enrolment::tr("Joined %1.").arg(qt(joined.federation())));
            });
    });
    dialog->open();
}

/// From the start page, where no workspace is open yet. An operator needs only a desk, and a site needs its notes.
void open_and_join(Session& session, QWidget* parent, const Invitation& invitation) {
    const auto join_once_open = [=, &session] {
        QObject::connect(
            &session, &Session::opened, parent,
            [=, &session] {
                QTimer::singleShot(0, parent, [=, &session] {
                    session.attempt([&] { confirm_joining(session, parent, invitation); });
                });
            },
            Qt::SingleShotConnection);
    };
    if (invitation.role == Role::run_operator) {
        join_once_open();
        const auto desk = unused_workspace_path();
        session.open(desk, [desk](const Progress&) {
            Workspace::create(desk);
            return QString();
        });
        return;
    }
    pick_paths(parent, Enrolment::tr("Choose this hospital's workspace, or its notes"), Pick::files, {},
               [=, &session](const Paths& paths) {
                   join_once_open();
                   open_or_import(session, parent, paths);
               });
}

std::string name_in(const QLineEdit* edit) { return checked_name(edit->accessibleName().toStdString(), text_in(edit)); }

/// Each name can be one member's only.
void require_distinct(const HubLink::Founding& founding) {
    std::set names{folded_name(founding.operator_name)};
    for (const std::string& name : {founding.own_hospital, founding.partner.value_or(Party()).name}) {
        if (!name.empty() && !names.insert(folded_name(name)).second) {
            throw SettingError(Enrolment::tr("You and the two hospitals each need a name of your own.").toStdString());
        }
    }
}

void found_federation(Session& session, QWidget* parent, const HubLink::Founding& founding) {
    if (!founding.partner) {
        HubLink::of(session).create_hub(founding);
        return;
    }
    pick_new_file(
        parent, Enrolment::tr("Save the invitation"), qt(founding.partner->name).replace('/', ' ') + ".invitation",
        invitation_filter(), [=, &session](const std::filesystem::path& file) {
            HubLink::Founding with_file = founding;
            with_file.invitation = file;
            session.attempt([&] {
                HubLink::of(session).create_hub(with_file);
                Q_EMIT session.told(
                    Enrolment::tr("Send %1 to %2.").arg(qt(file.filename().string()), qt(founding.partner->name)));
            });
        });
}

} // namespace

void ask_to_join(Session& session, QWidget* parent) {
    pick_paths(parent, Enrolment::tr("Open the invitation"), Pick::file, invitation_filter(),
               [=, &session](const Paths& paths) {
                   const auto join = session.is_open() ? confirm_joining : open_and_join;
                   session.attempt([&] { join(session, parent, read_invitation(paths.front())); });
               });
}

void ask_to_host(Session& session, QWidget* parent) {
    auto* dialog = new FormDialog(
        parent, "host", Enrolment::tr("Create a federation"),
        Enrolment::tr("This window becomes its hub, and you its first operator. The hub sees no notes. It runs "
                      "whenever this workspace is open. An administrator can set up one that is always on."),
        Enrolment::tr("Create"));
    QLineEdit* name = dialog->add_text("federation_name", Enrolment::tr("Federation"));
    QLineEdit* organisation =
        dialog->add_text("organisation", Enrolment::tr("Run by"), Enrolment::tr("Privacy officers see this"));
    QLineEdit* country = add_country(dialog);
    QLineEdit* launcher = dialog->add_text("operator_name", Enrolment::tr("Your name"));
    if (session.project().workspace().is_encrypted()) {
        launcher->setText(qt(session.user().name));
    }
    const QStringList hospitals =
        HubLink::of(session).membership(Role::site) ? QStringList() : session.hospital_names();
    QComboBox* own = dialog->add_choice("own_hospital", Enrolment::tr("Your hospital"),
                                        hospitals + QStringList{Enrolment::tr("None: I only lead")});
    dialog->form()->setRowVisible(own, !hospitals.isEmpty());
    QLineEdit* partner = dialog->add_text("partner_name", Enrolment::tr("Hospital to invite"),
                                          Enrolment::tr("You can invite more later"));
    QLineEdit* partner_country = add_country(dialog, "partner_country", Enrolment::tr("Its country"));
    QLineEdit* address = dialog->add_text("address", Enrolment::tr("Members dial"));
    const QString loopback = qt(Address{"127.0.0.1"}.text());
    address->setText(loopback);
    auto* others = new QCheckBox(Enrolment::tr("Accept connections from other computers"));
    dialog->form()->addRow(QString(), others);
    QObject::connect(others, &QCheckBox::toggled, address, [=](bool accepts) {
        if (accepts && address->text() == loopback) {
            address->setText(qt(Address{QSysInfo::machineHostName().toStdString()}.text()));
        }
    });
    dialog->on_accept([=, &session] {
        HubLink::Founding founding{
            .plan = {name_in(name), name_in(organisation), country_code(text_in(country)),
                     parse_address(address->accessibleName().toStdString(), text_in(address)).text()},
            .operator_name = name_in(launcher),
            .accepts_others = others->isChecked(),
            .own_hospital = hospitals.value(own->currentIndex()).toStdString()};
        if (!text_in(partner).empty()) {
            founding.partner = Party{name_in(partner), country_code(text_in(partner_country))};
        }
        require_distinct(founding);
        found_federation(session, parent, founding);
    });
    dialog->open();
}

void ask_to_invite(Session& session, QWidget* parent, Job* job) {
    auto* dialog =
        new FormDialog(parent, "invite", Enrolment::tr("Invite a member"),
                       Enrolment::tr("You get a file to send privately. Whoever has it can join, once, within %1 days.")
                           .arg(invitation_days),
                       Enrolment::tr("Save the invitation…"));
    QLineEdit* name = dialog->add_text("member_name", Enrolment::tr("Name"));
    QLineEdit* country = add_country(dialog);
    QComboBox* role =
        dialog->add_choice("member_role", Enrolment::tr("Role"),
                           {Enrolment::tr("A hospital's site"), Enrolment::tr("An operator, who launches studies")});
    dialog->on_accept([=, &session] {
        const Party party{name_in(name), country_code(text_in(country))};
        const auto invite = [=, &session,
                             as = static_cast<Role>(role->currentIndex())](const std::filesystem::path& file) {
            HubLink::of(session).operate(
                job,
                [=](Operator& hub, Project&, const Progress&) {
                    require_replaceable(file, invitation_file);
                    write_private_file(file, write_invitation(hub.invite(party, as, invitation_days)));
                    return Enrolment::tr("Send %1 to %2.").arg(qt(file.filename().string()), qt(party.name));
                },
                [&session](const QString& message) { Q_EMIT session.told(message); });
        };
        pick_new_file(parent, Enrolment::tr("Save the invitation"), qt(party.name).replace('/', ' ') + ".invitation",
                      invitation_filter(), invite);
    });
    dialog->open();
}

void open_connection(Session& session, QWidget* parent) {
    HubLink& link = HubLink::of(session);
    const auto roles = roles_of(link);
    const Route route = link.membership(roles.at(0)).value_or(Membership()).route;
    auto* dialog = new FormDialog(parent, "connection", Enrolment::tr("Connection to the hub"),
                                  Enrolment::tr("This computer only dials out. It needs no open port."), {});
    QLineEdit* address = dialog->add_text("address", Enrolment::tr("Address"), qt(route.name.text()));
    address->setText(qt(route.address.text()));
    QLineEdit* proxy = add_proxy(dialog);
    proxy->setText(qt(route.proxy));
    proxy->setEchoMode(route.proxy.contains('@') ? QLineEdit::PasswordEchoOnEdit : QLineEdit::Normal);
    QLabel* steps = make_paragraph();
    steps->setObjectName("connection_steps");
    steps->setMinimumHeight(static_cast<int>(2 + (6 * roles.size())) * steps->fontMetrics().lineSpacing());
    steps->setAlignment(Qt::AlignTop);
    auto* card = new Card;
    card->body()->addWidget(steps);
    dialog->body()->addWidget(card);

    Job* job = session.make_job(dialog);
    const auto check = [=, &session, &link](const Detour& detour, bool renews) {
        steps->setText(Enrolment::tr("Checking…"));
        session.read(
            job,
            [=](Project& project, const Progress& progress) {
                QStringList lines;
                for (const Role role : roles) {
                    const auto folder = member_folder(project.workspace(), role);
                    Membership member = require_membership(project.workspace(), role);
                    reroute(member.route, detour);
                    save_membership(folder, member);
                    member = renews ? renew_membership(folder, member, progress.stop_token()) : member;
                    lines << qt(member.self().name);
                    for (const CheckStep& step : check_connection(member, progress.stop_token())) {
                        lines << (step.is_passed ? "✓  " : "✗  ") + from_core(step.text);
                    }
                }
                return lines.join('\n');
            },
            [=, &link](const QString& text) {
                steps->setText(detour.proxy && link.is_serving()
                                   ? text + '\n' + Enrolment::tr("Stop and start the site for it to take a new way.")
                                   : text);
                link.reload();
            });
    };
    QObject::connect(job, &Job::failed, steps, &QLabel::setText);
    const auto add_button = [&](const char* name, const QString& text, const std::function<void()>& action) {
        QPushButton* button = dialog->buttons()->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        QObject::connect(button, &QPushButton::clicked, dialog, action);
    };
    add_button("check_again", Enrolment::tr("Save and check"),
               [=] { check({text_in(address), text_in(proxy)}, false); });
    add_button("renew", Enrolment::tr("Renew the certificate"), [=] { check({}, true); });
    check({}, false);
    dialog->open();
}

void ask_to_leave(Session& session, QWidget* parent) {
    confirm(parent, Enrolment::tr("Leave the federation?"),
            Enrolment::tr("This workspace's keys are deleted, and it needs a new invitation to return. What it has "
                          "spent stays spent."),
            Enrolment::tr("Leave"), [&session] {
                session.attempt([&] {
                    HubLink& link = HubLink::of(session);
                    for (const Role role : roles_of(link)) {
                        leave(session.project().workspace(), role);
                    }
                    link.reload();
                });
            });
}

} // namespace fcm::ui
