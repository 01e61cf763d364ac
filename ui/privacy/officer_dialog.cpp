#include "ui/privacy/officer_dialog.h"

#include "ui/shared/widgets.h"

namespace fcm::ui {

OfficerDialog::OfficerDialog(Session& session, QWidget* parent, const QString& title, const QString& explanation,
                             const QString& accept_text)
    : FormDialog(parent, "officer", title, explanation, accept_text), session_(&session),
      is_first_(!has_passphrase(session.project().workspace())) {}

QComboBox* OfficerDialog::add_hospitals() {
    QComboBox* combo = add_choice("officer_hospital", tr("Hospital"), {tr("All hospitals")});
    for (const QString& name : session_->hospital_names()) {
        combo->addItem(name, name);
    }
    return combo;
}

void OfficerDialog::add_signature(Signing signing) {
    signing_ = signing;
    by_ = add_text(
        "decided_by", tr("Your name"),
        signing == Signing::optional && session_->user().role == StaffRole::officer ? qt(session_->user().name) : "");
    reason_ = add_text("decision_reason", tr("Reason"), tr("For the record. It stays in this workspace."));
}

Signature OfficerDialog::signature() const {
    Signature signature = by_ == nullptr ? Signature() : Signature{text_in(by_), text_in(reason_)};
    if (signing_ == Signing::required && (signature.by.empty() || signature.reason.empty())) {
        throw SettingError(tr("Give your name and a reason, for the record.").toStdString());
    }
    return signature;
}

void OfficerDialog::open_for(const std::function<Act()>& read) {
    if (is_first_) {
        form()->addRow(make_paragraph(
            tr("The privacy officer has no passphrase yet. Choose one now: it cannot be recovered."), "muted"));
    }
    QLineEdit* passphrase =
        is_first_ ? add_new_passphrase("passphrase") : add_secret("passphrase", tr("Officer's passphrase"));
    on_accept([=, this, session = session_, is_first = is_first_] {
        const Act act = read();
        session->write(
            [is_first, act, signed_as = signature(), typed = passphrase->text().toStdString()](Project& project,
                                                                                               const Progress&) {
                if (is_first) {
                    set_first_passphrase(project.workspace(), typed);
                }
                Officer officer(project.workspace(), typed, signed_as);
                return act(officer);
            },
            [session](const QString& message) {
                Q_EMIT session->ledger_changed();
                Q_EMIT session->told(message);
            });
    });
    findChild<QLineEdit*>()->setFocus();
    open();
}

} // namespace fcm::ui
