#include "ui/privacy/officer_dialogs.h"

#include "core/workspace/officer.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

/// Runs off the window's thread, and returns a sentence for the status bar.
using Act = std::function<QString(Officer&)>;

class OfficerDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(OfficerDialog)

public:
    OfficerDialog(Session& session, QWidget* parent, const QString& title, const QString& explanation,
                  const QString& accept_text)
        : Dialog(parent, "officer", title, accept_text), session_(&session), form_(new QFormLayout),
          is_first_(!has_passphrase(session.project().workspace())) {
        body()->addWidget(make_paragraph(explanation));
        body()->addLayout(form_);
    }

    [[nodiscard]] bool is_first() const { return is_first_; }

    QLineEdit* add_text(const QString& name, const QString& title, const QString& placeholder = {}) {
        auto* edit = new QLineEdit;
        edit->setObjectName(name);
        edit->setAccessibleName(title);
        edit->setPlaceholderText(placeholder);
        form_->addRow(title, edit);
        return edit;
    }

    QComboBox* add_choice(const QString& name, const QString& title, const QStringList& items) {
        QComboBox* combo = make_combo(name, title, items);
        form_->addRow(title, combo);
        return combo;
    }

    /// Its current data is the hospital's name, or empty for all.
    QComboBox* add_hospitals() {
        QComboBox* combo = add_choice("officer_hospital", tr("Hospital"), {tr("All hospitals")});
        for (const auto& hospital : session_->hospitals()) {
            combo->addItem(qt(hospital.name), qt(hospital.name));
        }
        return combo;
    }

    /// Typed twice. The dialog cannot be accepted until both agree.
    QLineEdit* add_new_passphrase(const QString& name) {
        QLineEdit* first = add_secret(name, tr("New passphrase"));
        QLineEdit* again = add_secret(name + "_again", tr("Once more"));
        first->setPlaceholderText(tr("At least %1 characters").arg(shortest_passphrase));
        const auto check = [=, this] {
            accept_button()->setEnabled(first->text().size() >= shortest_passphrase && first->text() == again->text());
        };
        connect(first, &QLineEdit::textChanged, this, check);
        connect(again, &QLineEdit::textChanged, this, check);
        check();
        return first;
    }

    /// `read` takes the fields once the dialog is accepted, and may throw SettingError.
    void open_for(const std::function<Act()>& read) {
        if (is_first_) {
            form_->addRow(make_paragraph(
                tr("The privacy officer has no passphrase yet. Choose one now: it cannot be recovered."), "muted"));
        }
        QLineEdit* passphrase =
            is_first_ ? add_new_passphrase("passphrase") : add_secret("passphrase", tr("Officer's passphrase"));
        connect(this, &QDialog::accepted, this, [=, session = session_, is_first = is_first_] {
            session->attempt([&] {
                session->write(
                    [is_first, act = read(), typed = passphrase->text().toStdString()](Project& project,
                                                                                       const Progress&) {
                        if (is_first) {
                            set_first_passphrase(project.workspace(), typed);
                        }
                        Officer officer(project.workspace(), typed);
                        return act(officer);
                    },
                    [session](const QString& message) {
                        Q_EMIT session->ledger_changed();
                        Q_EMIT session->told(message);
                    });
            });
        });
        findChild<QLineEdit*>()->setFocus();
        open();
    }

private:
    QLineEdit* add_secret(const QString& name, const QString& title) {
        QLineEdit* edit = add_text(name, title);
        edit->setEchoMode(QLineEdit::Password);
        return edit;
    }

    Session* session_;
    QFormLayout* form_;
    bool is_first_;
};

std::optional<double> number_in(const QLineEdit* edit) {
    const auto text = edit->text().trimmed().replace(',', '.').replace("∞", "inf");
    bool is_number = false;
    const double value = text.toDouble(&is_number);
    if (!is_number && !text.isEmpty()) {
        throw SettingError(
            OfficerDialog::tr("%1 must be a number, not \"%2\".").arg(edit->accessibleName(), text).toStdString());
    }
    return is_number ? std::optional(value) : std::nullopt;
}

std::string hospital_in(const QComboBox* combo) { return combo->currentData().toString().toStdString(); }

} // namespace

void ask_to_set_budget(Session& session, QWidget* parent) {
    auto* dialog = new OfficerDialog(
        session, parent, OfficerDialog::tr("Change a budget"),
        OfficerDialog::tr(
            "The most that all of a hospital's studies may spend together. What has been spent stays spent."),
        OfficerDialog::tr("Change"));
    QComboBox* hospital = dialog->add_hospitals();
    QLineEdit* epsilon = dialog->add_text("budget_epsilon", OfficerDialog::tr("ε"), OfficerDialog::tr("As it is"));
    QLineEdit* delta = dialog->add_text("budget_delta", OfficerDialog::tr("δ"), OfficerDialog::tr("As it is"));
    dialog->open_for([=] {
        return
            [name = hospital_in(hospital), epsilon = number_in(epsilon), delta = number_in(delta)](Officer& officer) {
                officer.set_budget(name, epsilon, delta);
                return OfficerDialog::tr("The budget is changed.");
            };
    });
}

void ask_to_approve_run(Session& session, QWidget* parent) {
    auto* dialog = new OfficerDialog(
        session, parent, OfficerDialog::tr("Approve a real run"),
        OfficerDialog::tr("With secure sum, ε holds only if the other sites add their noise. A run without privacy "
                          "is recorded as ε = ∞, which uses up any finite budget for good."),
        OfficerDialog::tr("Record"));
    QComboBox* hospital = dialog->add_hospitals();
    static constexpr auto choices =
        std::to_array<std::pair<Exception, Approval>>({{Exception::secure_sum, Approval::once},
                                                       {Exception::secure_sum, Approval::always},
                                                       {Exception::secure_sum, Approval::none},
                                                       {Exception::no_privacy, Approval::once},
                                                       {Exception::no_privacy, Approval::none}});
    QComboBox* kind =
        dialog->add_choice("approval", OfficerDialog::tr("Allow"),
                           {OfficerDialog::tr("One run with secure sum"),
                            OfficerDialog::tr("Every run with secure sum"), OfficerDialog::tr("No run with secure sum"),
                            OfficerDialog::tr("One run without privacy"), OfficerDialog::tr("No run without privacy")});
    dialog->open_for([=] {
        return [name = hospital_in(hospital), choice = choices.at(kind->currentIndex())](Officer& officer) {
            officer.approve(name, choice.first, choice.second);
            return OfficerDialog::tr("The decision is recorded.");
        };
    });
}

void ask_to_reconcile(Session& session, QWidget* parent) {
    auto* dialog = new OfficerDialog(
        session, parent, OfficerDialog::tr("Reconcile the ledger"),
        OfficerDialog::tr("This file takes over every charge that this computer knows of, and becomes the only copy "
                          "that may spend. Add anything that was spent from copies on other computers."),
        OfficerDialog::tr("Reconcile"));
    QLineEdit* epsilon = dialog->add_text("spent_epsilon", OfficerDialog::tr("ε spent elsewhere"), "0");
    QLineEdit* delta = dialog->add_text("spent_delta", OfficerDialog::tr("δ spent elsewhere"), "0");
    dialog->open_for([=] {
        return [epsilon = number_in(epsilon).value_or(0), delta = number_in(delta).value_or(0)](Officer& officer) {
            return OfficerDialog::tr("The ledger is reconciled. Charges that came back: %1.")
                .arg(officer.reconcile(epsilon, delta));
        };
    });
}

void ask_to_change_passphrase(Session& session, QWidget* parent) {
    auto* dialog =
        new OfficerDialog(session, parent, OfficerDialog::tr("The officer's passphrase"),
                          OfficerDialog::tr("It is needed to change a budget, approve a run or reconcile the ledger."),
                          OfficerDialog::tr("Set"));
    QLineEdit* changed = dialog->is_first() ? nullptr : dialog->add_new_passphrase("new_passphrase");
    dialog->open_for([=] {
        return [typed = changed != nullptr ? changed->text().toStdString() : std::string()](Officer& officer) {
            if (!typed.empty()) {
                officer.change_passphrase(typed);
            }
            return OfficerDialog::tr("The passphrase is set.");
        };
    });
}

} // namespace fcm::ui
