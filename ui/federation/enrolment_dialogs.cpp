#include "ui/federation/enrolment_dialogs.h"

#include "core/base/private_files.h"
#include "core/network/member/connection_check.h"
#include "ui/shared/form_dialog.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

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

QLineEdit* add_country(FormDialog* dialog) {
    QLineEdit* edit =
        dialog->add_text("country", Enrolment::tr("Country"), Enrolment::tr("An English name, or a code such as DE"));
    edit->setText(QLocale::territoryToCode(QLocale::system().territory()));
    return edit;
}

QLineEdit* add_proxy(FormDialog* dialog) {
    return dialog->add_text("proxy", Enrolment::tr("HTTP proxy"), Enrolment::tr("None"));
}

void confirm_joining(Session& session, QWidget* parent, Job* job, const Invitation& invitation) {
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
        session.read(
            job,
            [=, name = hospital->currentText().toStdString()](Project& project, const Progress& progress) {
                progress.report("Joining");
                return enrol(project.workspace(), invitation, name, detour, progress.stop_token());
            },
            [&session, is_site](const Membership& joined) {
                HubLink& link = HubLink::of(session);
                link.reload();
                link.set_serving(is_site || link.is_serving());
                Q_EMIT session.told(Enrolment::tr("Joined %1.").arg(qt(joined.federation())));
            });
    });
    dialog->open();
}

} // namespace

void ask_to_join(Session& session, QWidget* parent, Job* job) {
    pick_paths(parent, Enrolment::tr("Open the invitation"), Pick::file, invitation_filter(),
               [=, &session](const Paths& paths) {
                   session.attempt([&] { confirm_joining(session, parent, job, read_invitation(paths.front())); });
               });
}

void ask_to_host(Session& session, QWidget* parent) {
    auto* dialog = new FormDialog(
        parent, "host", Enrolment::tr("Create a federation"),
        Enrolment::tr(
            "This window becomes its hub, and you its first operator. The hub sees no notes. It runs while this "
            "workspace is open; for one that is always on, use the command fedclimask hub."),
        Enrolment::tr("Create"));
    QLineEdit* name = dialog->add_text("federation_name", Enrolment::tr("Federation"));
    QLineEdit* organisation =
        dialog->add_text("organisation", Enrolment::tr("Run by"), Enrolment::tr("Privacy officers see this"));
    QLineEdit* country = add_country(dialog);
    QLineEdit* launcher = dialog->add_text("operator_name", Enrolment::tr("Your name"));
    QLineEdit* address = dialog->add_text("address", Enrolment::tr("Members dial"));
    address->setText(qt(Address{"127.0.0.1"}.text()));
    auto* others = new QCheckBox(Enrolment::tr("Accept connections from other computers"));
    dialog->form()->addRow(QString(), others);
    dialog->on_accept([=, &session] {
        const auto named = [](const QLineEdit* edit) {
            return checked_name(edit->accessibleName().toStdString(), text_in(edit));
        };
        HubLink::of(session).create_hub(
            {named(name), named(organisation), text_in(country),
             parse_address(address->accessibleName().toStdString(), text_in(address)).text()},
            text_in(launcher), others->isChecked());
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
        const Party party{checked_name(name->accessibleName().toStdString(), text_in(name)),
                          country_code(text_in(country))};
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
