#include "ui/access/people_dialog.h"

#include "core/workspace/access/staff.h"
#include "ui/access/passphrase_dialogs.h"
#include "ui/privacy/officer_dialog.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

QStringList role_names() {
    return {PeopleDialog::tr("Reviewer"), PeopleDialog::tr("Researcher"), PeopleDialog::tr("Privacy officer")};
}

QString roles_in_words() {
    return PeopleDialog::tr("A reviewer reads and approves notes. A researcher runs studies, and sees no patient's "
                            "record. An officer does both, and alone can loosen privacy.");
}

} // namespace

QString role_name(StaffRole role) { return role_names().at(std::to_underlying(role)); }

PeopleDialog::PeopleDialog(Session& session, QWidget* parent)
    : Dialog(parent, "people", tr("People")), session_(&session), table_(new QTableWidget) {
    style_table(table_, "staff", tr("People"));
    auto* actions = new QVBoxLayout;
    const auto add = [&](const char* name, const QString& text, void (PeopleDialog::*ask)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [=, this] { session_->attempt([&] { (this->*ask)(); }); });
        actions->addWidget(button);
        return button;
    };
    add("add_person", tr("Add a person…"), &PeopleDialog::ask_to_add);
    for_one_person_ = {add("change_role", tr("Change the role…"), &PeopleDialog::ask_for_role),
                       add("reset_passphrase", tr("Reset the passphrase…"), &PeopleDialog::ask_to_reset),
                       add("remove_person", tr("Remove…"), &PeopleDialog::ask_to_remove)};
    actions->addStretch();
    add("idle_time", tr("Locking when idle…"), &PeopleDialog::ask_for_idle_time);
    add("renew_code", tr("New recovery code…"), &PeopleDialog::ask_to_renew_code);
    auto* row = new QHBoxLayout;
    row->addWidget(table_, 1);
    row->addLayout(actions);
    body()->addWidget(make_paragraph(roles_in_words()));
    body()->addLayout(row, 1);
    body()->addWidget(
        make_paragraph(tr("Roles bind this program, not the file: every passphrase opens the same key, so someone with "
                          "another program could read it all. Let in only those whom you would trust with the notes."),
                       "muted"));
    resize(680, 460);

    connect(&session, &Session::ledger_changed, this, &PeopleDialog::show_people);
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int chosen) {
        for (QPushButton* button : std::as_const(for_one_person_)) {
            button->setEnabled(chosen >= 0);
        }
    });
    show_people();
}

void PeopleDialog::show_people() {
    if (session_->is_writing()) {
        return;
    }
    people_ = list_staff(session_->project().workspace());
    QList<QStringList> rows{{tr("Name"), tr("Role")}};
    for (const StaffMember& person : people_) {
        rows << QStringList{qt(person.name), role_name(person.role)};
    }
    fill_table(table_, rows, 2);
    table_->setCurrentCell(0, 0);
    if (!new_code_->empty()) {
        auto* dialog = new Dialog(this, "new_code", tr("New recovery code"));
        dialog->body()->addWidget(make_recovery_card(std::exchange(*new_code_, {})));
        dialog->open();
    }
}

const StaffMember& PeopleDialog::selected() const { return people_.at(table_->currentRow()); }

void PeopleDialog::ask_to_add() {
    auto* dialog = new OfficerDialog(*session_, this, tr("Add a person"),
                                     roles_in_words() + ' ' + tr("Let them type their own passphrase."), tr("Add"));
    QLineEdit* name = dialog->add_text("person_name", tr("Name"));
    QComboBox* role = dialog->add_choice("person_role", tr("Role"), role_names());
    QLineEdit* passphrase = dialog->add_new_passphrase("new_passphrase");
    dialog->open_for([=] {
        return [person = staff_name(text_in(name)), as = static_cast<StaffRole>(role->currentIndex()),
                typed = passphrase->text().toStdString()](Officer& officer) {
            add_person(officer, person, as, typed);
            return tr("%1 can now open the workspace.").arg(qt(person));
        };
    });
}

void PeopleDialog::ask_for_role() {
    auto* dialog = new OfficerDialog(*session_, this, tr("The role of %1").arg(qt(selected().name)), roles_in_words(),
                                     tr("Change"));
    QComboBox* role = dialog->add_choice("person_role", tr("Role"), role_names());
    role->setCurrentIndex(std::to_underlying(selected().role));
    dialog->open_for([role, person = selected().name] {
        return [person, as = static_cast<StaffRole>(role->currentIndex())](Officer& officer) {
            change_role(officer, person, as);
            return tr("The role is changed.");
        };
    });
}

void PeopleDialog::ask_to_reset() {
    auto* dialog = new OfficerDialog(
        *session_, this, tr("A new passphrase for %1").arg(qt(selected().name)),
        tr("For someone who has forgotten theirs. The recovery code will do for the officer's passphrase."),
        tr("Change"));
    QLineEdit* passphrase = dialog->add_new_passphrase("new_passphrase");
    dialog->open_for([passphrase, person = selected().name] {
        return [person, typed = passphrase->text().toStdString()](Officer& officer) {
            reset_passphrase(officer, person, typed);
            return tr("The passphrase is set.");
        };
    });
}

void PeopleDialog::ask_to_remove() {
    auto* dialog = new OfficerDialog(
        *session_, this, tr("Remove %1").arg(qt(selected().name)),
        tr("Their passphrase stops working here. It still opens earlier backups, so keep those from them."),
        tr("Remove"));
    dialog->open_for([person = selected().name] {
        return [person](Officer& officer) {
            remove_person(officer, person);
            return tr("%1 is removed.").arg(qt(person));
        };
    });
}

void PeopleDialog::ask_for_idle_time() {
    auto* dialog = new OfficerDialog(
        *session_, this, tr("Locking when idle"),
        tr("The window hides everything until someone gives their passphrase. A run, a site or a hub goes on."),
        tr("Change"));
    QLineEdit* minutes = dialog->add_text("idle_minutes", tr("Minutes"));
    minutes->setText(QString::number(idle_minutes(session_->project().workspace())));
    dialog->open_for([=] {
        return [count = minutes->text().trimmed().toInt()](Officer& officer) {
            set_idle_minutes(officer, count);
            return tr("The idle time is changed.");
        };
    });
}

void PeopleDialog::ask_to_renew_code() {
    auto* dialog =
        new OfficerDialog(*session_, this, tr("New recovery code"),
                          tr("The present one stops working here. It still opens earlier backups."), tr("Renew"));
    dialog->open_for([code = new_code_] {
        return [code](Officer& officer) {
            *code = renew_recovery_code(officer);
            return tr("There is a new recovery code.");
        };
    });
}

} // namespace fcm::ui
