#pragma once

#include "ui/shared/dialogs.h"
#include "ui/shared/session.h"

class QTableWidget;

namespace fcm::ui {

/// Who can open an encrypted workspace. Each change asks for an officer's passphrase.
class PeopleDialog : public Dialog {
    Q_OBJECT

public:
    PeopleDialog(Session& session, QWidget* parent);

private:
    void show_people();
    [[nodiscard]] const StaffMember& selected() const;
    void ask_to_add();
    void ask_for_role();
    void ask_to_reset();
    void ask_to_remove();
    void ask_for_idle_time();
    void ask_to_renew_code();

    Session* session_;
    QTableWidget* table_;
    std::vector<StaffMember> people_;
    QList<QPushButton*> for_one_person_;
    /// Set off the window's thread by a renewal, and shown once that has ended.
    std::shared_ptr<std::string> new_code_ = std::make_shared<std::string>();
};

QString role_name(StaffRole role);

} // namespace fcm::ui
