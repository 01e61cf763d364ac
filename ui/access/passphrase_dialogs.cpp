#include "ui/access/passphrase_dialogs.h"

#include "core/base/system.h"
#include "core/workspace/access/recovery_code.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/access/staff.h"
#include "ui/shared/form_dialog.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

struct Access {
    Q_DECLARE_TR_FUNCTIONS(Access)
};

void ask_for_first_people(QWidget* parent, const QString& explanation, bool has_officer,
                          const std::function<void(const FirstPeople&)>& then) {
    auto* dialog =
        new FormDialog(parent, "protect", Access::tr("Protect the workspace"), explanation, Access::tr("Encrypt"));
    QLineEdit* name =
        dialog->add_text("officer_name", Access::tr("Privacy officer"), Access::tr("Their name, for the log"));
    QLineEdit* passphrase = has_officer ? dialog->add_secret("passphrase", Access::tr("Officer's passphrase"))
                                        : dialog->add_new_passphrase("passphrase");
    const std::string code = make_recovery_code();
    dialog->form()->addRow(make_recovery_card(code));
    auto* is_kept = new QCheckBox(Access::tr("I have written the recovery code down"));
    is_kept->setObjectName("code_is_kept");
    dialog->form()->addRow(is_kept);
    dialog->on_accept([=] {
        const FirstPeople people{.officer = staff_name(text_in(name)),
                                 .officer_passphrase = passphrase->text().toStdString(),
                                 .recovery_code = code};
        check_passphrase(people.officer_passphrase);
        if (!is_kept->isChecked()) {
            throw SettingError(Access::tr("Write the recovery code down first. It is not shown again.").toStdString());
        }
        then(people);
    });
    dialog->open();
}

} // namespace

QWidget* make_recovery_card(const std::string& code) {
    auto* card = new Card(Access::tr("Recovery code"));
    QLabel* shown = make_label(qt(code), "strong");
    shown->setObjectName("recovery_code");
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
    card->body()->addWidget(shown);
    card->body()->addWidget(make_paragraph(Access::tr("It opens the workspace as an officer. Keep it on paper, away "
                                                      "from this computer. Without it or a passphrase, nobody can."),
                                           "muted"));
    return card;
}

void with_first_people(QWidget* parent, const std::filesystem::path& workspace,
                       const std::function<void(const std::optional<FirstPeople>&)>& then) {
    if (!awaits_first_records(workspace)) {
        then(std::nullopt);
    } else if (const auto given = given_passphrase()) {
        then(FirstPeople{login_name(), *given});
    } else {
        ask_for_first_people(parent,
                             Access::tr("A workspace holds patients' names, so it is encrypted. Its privacy officer "
                                        "chooses a passphrase now, and can then let other people in, under File."),
                             false, then);
    }
}

void ask_to_encrypt(Session& session, QWidget* parent) {
    ask_for_first_people(
        parent,
        Access::tr("The workspace is rewritten, which needs as much free disk as its size. From then on it opens only "
                   "with a passphrase, for scripts too. Earlier backups stay as they are."),
        has_passphrase(session.project().workspace()), [&session, path = session.path()](const FirstPeople& people) {
            session.open(path, [=](const Progress& progress) {
                encrypt_workspace(path, people, progress);
                return Access::tr("The workspace is encrypted. Make a new backup, and then delete the earlier ones.");
            });
        });
}

void ask_to_sign_in(Session& session, QWidget* parent, const std::filesystem::path& workspace) {
    auto* dialog = new FormDialog(
        parent, "sign_in", Access::tr("Open %1").arg(qt(workspace.filename().string())),
        Access::tr("This workspace is encrypted. Your passphrase tells it who you are. The recovery code works too."),
        Access::tr("Open"));
    QLineEdit* passphrase = dialog->add_secret("passphrase", Access::tr("Passphrase"));
    auto* remembers = new QCheckBox(Access::tr("Remember it in this desktop's keychain"));
    remembers->setObjectName("remember");
    remembers->setToolTip(
        Access::tr("Whoever is logged in as you can then open the workspace. Do not choose this on a shared account."));
    dialog->form()->addRow(QString(), remembers);
    dialog->on_accept([=, &session] {
        const std::string typed = passphrase->text().toStdString();
        passphrase->selectAll();
        sign_in(workspace, typed);
        if (remembers->isChecked()) {
            remember_passphrase(workspace, typed);
        }
        session.open(workspace);
    });
    dialog->open();
}

void ask_to_change_own_passphrase(Session& session, QWidget* parent) {
    auto* dialog = new FormDialog(parent, "own_passphrase", Access::tr("Change your passphrase"),
                                  Access::tr("Earlier backups still open with the old one. The keychain forgets it."),
                                  Access::tr("Change"));
    QLineEdit* present = dialog->add_secret("passphrase", Access::tr("Present passphrase"));
    QLineEdit* chosen = dialog->add_new_passphrase("new_passphrase");
    dialog->on_accept([=, &session] {
        session.write(
            [old = present->text().toStdString(), typed = chosen->text().toStdString()](Project& project,
                                                                                        const Progress&) {
                const StaffMember person = change_passphrase(project.workspace(), old, typed);
                forget_passphrase(project.workspace().path());
                return Access::tr("The passphrase of %1 is changed.").arg(qt(person.name));
            },
            [&session](const QString& message) { Q_EMIT session.told(message); });
    });
    dialog->open();
}

} // namespace fcm::ui
